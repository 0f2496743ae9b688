import type { TrialRecord } from "@swimlab/plugin-api";
import type { Job } from "./plan.ts";
import type { PlannedTrial } from "./store/manifest.ts";

/** What running some trials needs of the sweep, whether here or through a queue. */
export interface Dispatch {
  /** In the order in which to start them. */
  readonly jobs: readonly Job[];
  /** Ends the run early and quietly. */
  readonly signal: AbortSignal;
  /** Resolves when the result is on disk. It never rejects: the signal tells of a fault. */
  deliver(trial: PlannedTrial, record: TrialRecord): Promise<void>;
  /** True if another sweep on the same folder has done the trial meanwhile. */
  adopt(trial: PlannedTrial): boolean;
  note(message: string): void;
}

/** Dataset by dataset, so that each is loaded once, and costliest first, so that no long trial is left to the end. */
export function inStartingOrder<Each extends Job>(jobs: readonly Each[]): Each[] {
  const costliestFirst = jobs.toSorted((a, b) => b.cost.flops - a.cost.flops);
  const datasets = new Map([...new Set(costliestFirst.map(({ trial }) => trial.dataset))].map((name, i) => [name, i]));
  const rank = ({ trial }: Job) => datasets.get(trial.dataset) ?? 0;
  return costliestFirst.sort((a, b) => rank(a) - rank(b));
}
