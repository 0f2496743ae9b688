import type { CommandModule } from "yargs";
import { required, toggle } from "./flags.ts";

export const inspect: CommandModule<object, { file: string; json?: boolean }> = {
  command: "inspect <file>",
  describe: "Show what a data file or a model file holds",
  builder: (yargs) => yargs.positional("file", required()).option("json", toggle("Print it as one JSON object")),
  async handler({ file, json }) {
    const { inspectFile } = await import("../fit/inspect.ts");
    const { facts, text } = await inspectFile(file);
    console.log(json ? JSON.stringify(facts, null, 2) : text);
  },
};
