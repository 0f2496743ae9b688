import { addAbortListener } from "node:events";
import { describeCapacity } from "./describe.ts";
import type { Dispatch } from "./dispatch.ts";
import type { Job, Plan } from "./plan.ts";
import { type Capacity, capacityFor, thisMachine } from "./workers/capacity.ts";
import { openPool } from "./workers/pool.ts";

/** How many results a worker may have on their way to the disk before it waits for them. */
const UNSAVED = 4;

const overlap = (phases: number) => phases <= thisMachine().cores;

/** The trials of one backend, with the processes that they get. */
export interface Phase {
  readonly backend: string;
  readonly jobs: readonly Job[];
  readonly capacity: Capacity;
}

/** One phase, or two that share the machine if some methods stay off a device. Refuses a trial that cannot fit into memory. */
export function phasesOf({ registry, workers }: Plan, pending: readonly Job[]): Promise<Phase[]> {
  const backends = new Set(pending.map(({ trial }) => trial.fingerprint.backend));
  const { cores, bytes } = thisMachine();
  const share = overlap(backends.size)
    ? { cores: Math.floor(cores / backends.size), bytes: bytes / backends.size }
    : { cores, bytes };
  return Promise.all(
    [...backends].map(async (backend) => {
      const jobs = pending.filter(({ trial }) => trial.fingerprint.backend === backend);
      const devices = await registry.get("backends", backend).maxWorkers?.();
      return {
        backend,
        jobs,
        capacity: capacityFor({ bytes: jobs.map(({ cost }) => cost.bytes), workers, devices }, share),
      };
    }),
  );
}

/** Runs the trials in processes on this machine, none of which outlives the call. */
export async function runLocally(plan: Plan, dispatch: Dispatch): Promise<void> {
  const phases = await phasesOf(plan, dispatch.jobs);
  for (const together of overlap(phases.length) ? [phases] : phases.map((phase) => [phase])) {
    if (dispatch.signal.aborted) return;
    const outcomes = await Promise.allSettled(together.map((phase) => runPhase(plan, phase, dispatch)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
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
