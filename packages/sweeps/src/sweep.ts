import type { TrialRecord } from "@swimlab/plugin-api";
import { type Dispatch, inStartingOrder } from "./dispatch.ts";
import { runLocally } from "./local.ts";
import type { Plan } from "./plan.ts";
import type { SweepSettings } from "./settings.ts";
import type { PlannedTrial } from "./store/manifest.ts";
import { currentRecord } from "./store/records.ts";
import type { Results } from "./store/results.ts";
import { openWriter, prepareFolder } from "./store/writer.ts";
import { isPending, type Selection, type TrialState } from "./survey.ts";

export interface Execution {
  /** The URL of a queue, such as `redis://host:6379`, whose workers run the trials. */
  readonly queue?: string;
  /** Stops the sweep, which then rejects with the signal's reason. Finished trials are kept. */
  readonly signal?: AbortSignal;
  /** Called for each trial that ends, once its result is on disk. */
  onRecord?(record: TrialRecord): void;
  /** Gets news of workers and the queue, and each line that a trial prints. */
  onMessage?(message: string): void;
}

export interface SweepOptions extends SweepSettings, Selection, Execution {}

export interface SweepResults extends Results {
  readonly folder: string;
  /** The records whose status is not `ok`. */
  readonly failed: TrialRecord[];
  /** How many trials ran now. The others had a current result. */
  readonly ran: number;
}

export async function execute(plan: Plan, states: readonly TrialState[], execution: Execution): Promise<SweepResults> {
  const { folder, manifest } = plan;
  const pending = states.filter(isPending);
  await prepareFolder(folder, manifest);
  const fresh = pending.length > 0 ? await runPending(plan, pending, execution) : new Map<string, TrialRecord>();
  const records = states.flatMap(({ trial, record }) => fresh.get(trial.id) ?? record ?? []);
  return { folder, manifest, records, failed: records.filter(({ status }) => status !== "ok"), ran: fresh.size };
}

async function runPending(plan: Plan, pending: readonly TrialState[], execution: Execution) {
  const { folder, manifest } = plan;
  const { queue, onRecord, onMessage = () => {} } = execution;
  const halt = new AbortController();
  const stop = (reason: unknown) => halt.abort(reason);
  const signal = AbortSignal.any([halt.signal, execution.signal ?? halt.signal]);
  const repeated = new Set(pending.filter(({ record }) => record).map(({ trial }) => trial.id));
  const records = new Map<string, TrialRecord>();
  await using writer = await openWriter(folder, manifest, stop);

  function keep(record: TrialRecord): void {
    records.set(record.id, record);
    onRecord?.(record);
  }
  function adopt(trial: PlannedTrial): boolean {
    const record = repeated.has(trial.id) ? undefined : currentRecord(folder, trial, manifest.code);
    if (record) keep(record);
    return record !== undefined;
  }
  const dispatch: Dispatch = {
    jobs: inStartingOrder(pending),
    signal,
    deliver: (trial, record) =>
      writer
        .save(trial, record)
        .then(() => keep(record))
        .catch(stop),
    adopt,
    note: onMessage,
  };
  if (queue === undefined) await runLocally(plan, dispatch);
  else await (await import("./queue/submit.ts")).runOnQueue(queue, plan, dispatch);
  signal.throwIfAborted();
  return records;
}
