import type { CommandModule } from "yargs";
import type { Scaffolded } from "../scaffold/templates.ts";
import { required, text } from "./flags.ts";

const KINDS: Scaffolded[] = ["selection", "activation"];

export const newPlugin: CommandModule<object, { name: string; kind: Scaffolded; out: string }> = {
  command: "new-plugin <name>",
  describe: "Write a working plugin, its test, and a grid that tries it",
  builder: (yargs) =>
    yargs.positional("name", required()).options({
      kind: { choices: KINDS, default: KINDS[0], describe: "A selection strategy or an activation" },
      out: { ...text("The folder to write to"), default: "." },
    }),
  async handler({ name, kind, out }) {
    const { scaffold } = await import("../scaffold/scaffold.ts");
    console.log(await scaffold(name, kind, out));
  },
};
