import { counted } from "@swimlab/core-tensor";
import type { TrialRecord } from "@swimlab/plugin-api";
import { max } from "d3-array";

export const isTime = (measure: string): boolean => measure.endsWith("Seconds");

/** All that a trial's time depends on besides the trial: `Xeon 8375C, blas, 2 threads`. */
export const machineOf = ({ machine, backend, threads }: TrialRecord): string =>
  `${machine.cpu}, ${backend}, ${counted(threads, "thread")}`;

export const machinesOf = (records: readonly TrialRecord[]): string[] => [...new Set(records.map(machineOf))];

/** What a reader must know to trust these trials' times. */
export function timingNote(records: readonly TrialRecord[]): string {
  const workers = max(records, ({ workers }) => workers) ?? 1;
  const machines = machinesOf(records);
  const sharing =
    workers > 1
      ? `Trials shared the machine, up to ${workers} at once; --workers 1 times each alone.`
      : "Each trial had the machine to itself.";
  return `${sharing} ${machines.length > 1 ? "They ran in different conditions" : "Run on"}: ${machines.join("; ")}.`;
}
