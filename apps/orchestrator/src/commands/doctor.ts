import type { CommandModule } from "yargs";
import { pluginFlag } from "./flags.ts";

export const doctor: CommandModule<object, { plugin?: string[] }> = {
  command: "doctor",
  describe: "Show the machine, the backends and the plugins, and how to get a faster backend",
  builder: { plugin: pluginFlag },
  async handler({ plugin }) {
    const { diagnose } = await import("../doctor.ts");
    console.log(await diagnose(plugin));
  },
};
