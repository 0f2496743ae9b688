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
    const { counted } = await import("@swimlab/core-tensor");
    const { mergeResults, trialNamer } = await import("@swimlab/sweeps");
    const { summaryTables } = await import("../sweep/summary.ts");
    const merged = await mergeResults(folders, out);
    const { manifest, records, missing } = merged;
    const failed = records.filter(({ status }) => status !== "ok");
    const nameOf = trialNamer(manifest.trials);
    if (records.length > 0) process.stdout.write(summaryTables(merged));
    const lines = [
      ...missing.map((trial) => `missing: ${trial.id}  ${nameOf(trial)}`),
      ...failed.map((record) => `${record.status}: ${record.id}  ${nameOf(record)}`),
      `${out} holds ${records.length} of ${counted(manifest.trials.length, "trial")}: ${missing.length} missing, ${failed.length} failed.`,
    ];
    console.error(lines.join("\n"));
    process.exitCode = missing.length + failed.length > 0 ? 1 : 0;
  },
};
