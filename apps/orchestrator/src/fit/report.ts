import { entry, sum } from "@swimlab/core-tensor";
import { unitsOf } from "../evaluation/groups.ts";
import type { Environment, LoadedDataset } from "../evaluation/load-dataset.ts";
import type { Recipe } from "../evaluation/train.ts";
import { heldOutErrors, trainingErrors } from "./assess.ts";
import type { Plan } from "./plan.ts";
import type { Provenance, Validation } from "./provenance.ts";
import type { Round, Rounds } from "./rounds.ts";

/** More held-out snapshots than this are counted, not listed. */
const MAX_LISTED = 10;

export interface FitReport extends Provenance {
  readonly inputs: readonly string[];
  readonly params: readonly string[];
  readonly outputs: readonly string[];
  readonly neurons: number;
  readonly parameters: number;
  /** These and every other metric repeat `heldOut.overall`. */
  readonly mse: number | null;
  readonly relativeL2: number | null;
  readonly maxError: number | null;
  readonly r2: number | null;
  /** From arrays in memory to the finished model, the fits for the held-out errors included. */
  readonly fitSeconds: number;
  /** What the reader of the files wants the user to know. */
  readonly notes: readonly string[];
}

export async function provenanceOf(
  dataset: LoadedDataset,
  { method, options, seed }: Recipe,
  plan: Plan,
  { rounds, interrupted }: Rounds,
  environment: Environment,
): Promise<Provenance> {
  const last = rounds[rounds.length - 1];
  const scored = rounds.filter(({ test }) => test.length > 0);
  const errors = scored.length > 0 ? await heldOutErrors(dataset, plan.tested, scored, environment) : undefined;
  return {
    method: method.name,
    options,
    seed,
    backend: ((method.cpuOnly && environment.backend.accelerator?.host) || environment.backend).name,
    details: last.fitted.details ?? {},
    interrupted,
    rows: {
      read: dataset.rowsRead ?? dataset.x.rows,
      dropped: dataset.rowsDropped ?? 0,
      trained: last.train.length,
      tested: sum(scored.map(({ test }) => test.length)),
      repeated: plan.repeated,
    },
    validation: validationOf(dataset, plan.scheme, scored),
    heldOut: errors?.heldOut ?? null,
    baseline: errors?.baseline ?? null,
    training: trainingErrors(dataset, last, environment),
  };
}

function validationOf(dataset: LoadedDataset, scheme: Plan["scheme"], scored: readonly Round[]): Validation {
  const folds = scored.length;
  if (scheme !== "holdout" && scheme !== "cross-validation") return { scheme, folds };
  const { kind: unit, count: total, labels } = unitsOf(dataset);
  if (!labels) return { scheme, folds, unit, total, heldOut: sum(scored.map(({ test }) => test.length)) };

  const memberOf = new Int32Array(total).fill(-1);
  for (const { test } of scored) for (const i of test) memberOf[labels[i]] = i;
  const members = memberOf.filter((i) => i >= 0);
  const counts = { scheme, folds, unit, total, heldOut: members.length };
  if (unit !== "snapshots" || members.length > MAX_LISTED) return counts;
  const { x, params } = dataset;
  return {
    ...counts,
    snapshots: Array.from(members, (i) => params.map((_, j) => entry(x, i, x.cols - params.length + j))),
  };
}
