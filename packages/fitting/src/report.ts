import type { Model } from "@swimlab/network";
import type { LoadedDataset } from "@swimlab/samples";
import type { Environment } from "./environment.ts";
import { baselineErrors, errorsOf, trainingErrors } from "./estimate/assess.ts";
import { disagreementOf } from "./estimate/disagreement.ts";
import { DECISIVE, type Pool, poolsOf, withVerdict } from "./estimate/held-out.ts";
import { jumpFloorOf } from "./estimate/jump-floor.ts";
import { validationOf } from "./estimate/validation.ts";
import type { Plan } from "./plan.ts";
import type { Provenance } from "./provenance.ts";
import type { Rounds } from "./rounds.ts";
import { testedRows } from "./split.ts";
import { backendFor, type Recipe } from "./train.ts";

export interface FitReport extends Provenance, Pick<Model, "inputs" | "params" | "outputs" | "neurons" | "parameters"> {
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

/**
 * How much larger another estimate must be to replace that of the held-out rows. Among scattered points most of the
 * error lies in empty corners, which no held-out row can show, so there the larger of the two counts.
 */
const marginOver = ({ factor }: Pool) => (factor?.kind === "points" && !factor.positions ? 1 : DECISIVE);

export async function provenanceOf(
  dataset: LoadedDataset,
  { method, options, seed }: Recipe,
  plan: Plan,
  { rounds, cutShort }: Rounds,
  model: Model,
  environment: Environment,
): Promise<Provenance> {
  const last = rounds[rounds.length - 1];
  const factorsIn = (some: Plan["splits"]) => new Set(some.flatMap(({ tests }) => tests.map(({ factor }) => factor)));
  // A factor that was never reached could hide any error.
  const isKnown = factorsIn(rounds).size === factorsIn(plan.splits).size;
  const scored = rounds.filter(({ tests }) => isKnown && tests.length > 0);
  const folds = scored.map(({ tests }) => tests);
  const pools = scored.length > 0 ? poolsOf(folds.flat(), plan.tested.u) : [];
  const worst = pools.map(([pool]) => pool);
  const isRefit = scored.length > 0 && last.tests.length === 0;
  const distances = isRefit ? disagreementOf(dataset, model, scored, worst, environment.cpu) : [];
  const floors = worst[0]?.factor ? jumpFloorOf(dataset) : [];
  const reported = worst.map((pool, k) =>
    [distances[k], floors[k]]
      .filter((other) => other?.meanSquare > marginOver(pool) * pool.meanSquare)
      .reduce((a, b) => (b.meanSquare > a.meanSquare ? b : a), pool),
  );
  const heldOut = scored.length > 0 ? errorsOf(reported, dataset.outputs, environment) : null;
  return {
    method: method.name,
    options,
    seed,
    backend: backendFor(method, environment).name,
    details: withVerdict(last.fitted, reported) ?? {},
    interrupted: cutShort === "interrupted",
    outOfTime: cutShort === "out of time",
    rows: {
      read: dataset.rowsRead ?? dataset.u.rows,
      dropped: dataset.rowsDropped ?? 0,
      trained: last.train.length,
      tested: testedRows(folds.flat(), plan.tested.u.rows).length,
      repeated: plan.repeated,
    },
    validation: validationOf(dataset, plan.scheme, folds, pools, reported, environment),
    heldOut,
    baseline: heldOut && (await baselineErrors(dataset, plan.tested, scored, worst, environment)),
    training: trainingErrors(dataset, last, environment),
  };
}
