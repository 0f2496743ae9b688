import { InputError, nearestName } from "@swimlab/core-tensor";
import type { TrialRecord } from "@swimlab/plugin-api";
import type { Job, Plan } from "./plan.ts";
import { shardOf } from "./shard.ts";
import { changesSince, currentRecord, storedRecords } from "./store/records.ts";

export interface Selection {
  /** `"2/8"` runs the second of eight parts of equal cost. */
  readonly shard?: `${number}/${number}`;
  /** Runs the trials again that failed before. */
  readonly retryFailed?: boolean;
  /** Runs only the trial with this id, even if it has a result. */
  readonly trial?: string;
}

/** A trial, and what the results folder holds of it. */
export interface TrialState extends Job {
  /** `done` and `failed` have a current result. The others are to run. */
  readonly state: "done" | "failed" | "new" | "stale" | "again";
  readonly record?: TrialRecord;
  /** For a stale result, the keys of the fingerprint that have changed. */
  readonly changes?: readonly string[];
}

export const isPending = ({ state }: TrialState): boolean => state !== "done" && state !== "failed";

function select({ jobs }: Plan, { shard, trial: id }: Selection): readonly Job[] {
  if (id === undefined) return shard === undefined ? jobs : shardOf(jobs, shard);
  const ids = jobs.map(({ trial }) => trial.id);
  if (ids.includes(id)) return [jobs[ids.indexOf(id)]];
  throw new InputError(`the grid has no trial "${id}"; the nearest id is ${nearestName(id, ids)}`);
}

/** The selected trials in the grid's order, each with whether it is to run, and why. */
export function survey(plan: Plan, selection: Selection): TrialState[] {
  const { folder, manifest, timeout } = plan;
  const found = select(plan, selection).map((job) => ({
    ...job,
    record: currentRecord(folder, job.trial, manifest.code),
  }));
  const earlier = storedRecords(folder, new Set(found.filter(({ record }) => !record).map(({ trial }) => trial.id)));

  return found.map((job): TrialState => {
    const { trial, record } = job;
    if (!record) {
      const [changes] = (earlier.get(trial.id) ?? [])
        .map((stale) => changesSince(stale.fingerprint, trial.fingerprint, manifest.code))
        .sort((a, b) => a.length - b.length);
      return changes ? { ...job, state: "stale", changes } : { ...job, state: "new" };
    }
    if (selection.trial) return { ...job, state: "again" };
    if (record.status === "ok") return { ...job, state: "done" };
    const hasMoreTime = record.status === "timeout" && timeout > Number(record.details?.timeout);
    return { ...job, state: selection.retryFailed || hasMoreTime ? "again" : "failed" };
  });
}
