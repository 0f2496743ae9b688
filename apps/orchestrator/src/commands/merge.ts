import type { CommandModule } from "yargs";
import { text } from "./flags.ts";

export const merge: CommandModule<object, { folders: string[]; out: string }> = {
  command: "merge <folders..>",
  describe: "Join the results of a sweep's shards, and name the trials that are missing",
  builder: (yargs) =>
    yargs
      .positional("folders", { type: "string", array: true, demandOption: true, describe: "The shards' results" })
      .option("out", { ...text("The folder for the whole"), demandOption: true }),
  async handler({ folders, out }) {
    const { mergeInTerminal } = await import("../sweep/merge-terminal.ts");
    process.exitCode = await mergeInTerminal(folders, out);
  },
};
