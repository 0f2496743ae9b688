import type { CommandModule, InferredOptionTypes } from "yargs";
import { pluginFlag, text, workersFlag } from "./flags.ts";

const flags = {
  queue: { ...text("Such as redis://host:6379"), demandOption: true },
  workers: workersFlag,
  plugin: pluginFlag,
} as const;

export const worker: CommandModule<object, InferredOptionTypes<typeof flags>> = {
  command: "worker",
  describe: "Run trials for the sweeps on a queue, until interrupted",
  builder: flags,
  async handler({ queue, workers, plugin: plugins }) {
    const { serveQueue } = await import("../sweep/worker-terminal.ts");
    process.exitCode = await serveQueue(queue, { workers, plugins });
  },
};
