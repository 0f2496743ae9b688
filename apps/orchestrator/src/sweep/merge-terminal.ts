import { counted } from "@swimlab/core-tensor";
import { mergeResults, trialNamer } from "@swimlab/sweeps";
import { summaryTables } from "./summary.ts";

/** The `merge` command. Returns the exit status: 1 if any trial is missing or failed. */
export async function mergeInTerminal(folders: readonly string[], out: string): Promise<number> {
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
  return missing.length + failed.length > 0 ? 1 : 0;
}
