import { addAbortListener } from "node:events";
import { type Capacity, capacityFor } from "../workers/capacity.ts";
import { openPool } from "../workers/pool.ts";
import { describeCapacity } from "./describe.ts";
import type { Dispatch } from "./dispatch.ts";
import type { Job, Plan } from "./plan.ts";

/** How many results a worker may have on their way to the disk before it waits for them. */
const UNSAVED = 4;

/** The trials of one backend, with the processes that they get. */
export interface Phase {
  readonly backend: string;
  readonly jobs: readonly Job[];
  readonly capacity: Capacity;
}

/** One phase, or two if some methods stay off an accelerator. Refuses a trial that cannot fit into memory. */
export function phasesOf({ registry, workers }: Plan, pending: readonly Job[]): Promise<Phase[]> {
  const backends = new Set(pending.map(({ trial }) => trial.fingerprint.backend));
  return Promise.all(
    [...backends].map(async (backend) => {
      const jobs = pending.filter(({ trial }) => trial.fingerprint.backend === backend);
      const devices = await registry.get("backends", backend).maxWorkers?.();
      return { backend, jobs, capacity: capacityFor({ bytes: jobs.map(({ cost }) => cost.bytes), workers, devices }) };
    }),
  );
}

/** Runs the trials in processes on this machine, none of which outlives the call. */
export async function runLocally(plan: Plan, dispatch: Dispatch): Promise<void> {
  for (const phase of await phasesOf(plan, dispatch.jobs)) {
    if (!dispatch.signal.aborted) await runPhase(plan, phase, dispatch);
  }
}

async function runPhase({ manifest, timeout }: Plan, { backend, jobs, capacity }: Phase, dispatch: Dispatch) {
  const { signal, deliver, adopt, note } = dispatch;
  note(describeCapacity(backend, capacity));
  const pool = openPool({ ...manifest, ...capacity, backend, timeout, onOutput: note });
  using _ = addAbortListener(signal, pool.close);
  const queue = jobs.values();
  const faults: unknown[] = [];

  async function work(): Promise<void> {
    const saving: Promise<void>[] = [];
    try {
      for (const { trial } of queue) {
        if (signal.aborted || faults.length > 0) break;
        if (!adopt(trial)) saving.push(deliver(trial, await pool.run(trial)));
        if (saving.length > UNSAVED) await saving.shift();
      }
    } catch (error) {
      if (!signal.aborted) faults.push(error);
    }
    await Promise.all(saving);
  }

  await Promise.all(Array.from({ length: capacity.workers }, work));
  await pool.close();
  if (faults.length > 0) throw faults[0];
}
