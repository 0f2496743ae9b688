// What was held out of a fit, as its model file records it.

import { labelRows, membersOf, row, tabulate } from "@swimlab/core-tensor";
import type { Dataset, Factor } from "@swimlab/plugin-api";
import { holeIn, inputsOf, parameterColumns, structureOf } from "@swimlab/samples";
import type { Environment } from "../environment.ts";
import type { Validation } from "../provenance.ts";
import { testedRows } from "../split.ts";
import type { Pool, Tested } from "./held-out.ts";
import { score } from "./score.ts";

/** More held-out snapshots than this are counted, not listed. */
const MAX_LISTED = 10;

/** The distinct parameters of the snapshots that were scored. */
function snapshotsOf(dataset: Dataset, tests: readonly Tested[]): number[][] | undefined {
  const [x, parameters] = [inputsOf(dataset), parameterColumns(dataset)];
  const rows = testedRows(
    tests.filter(({ factor }) => factor?.kind === "snapshots"),
    x.rows,
  );
  const at = tabulate(rows.length, parameters.length, (k, j) => x.entry(rows[k], parameters[j]));
  const members = membersOf(labelRows(at));
  return members.length > 0 && members.length <= MAX_LISTED ? Array.from(members, (k) => [...row(at, k)]) : undefined;
}

/**
 * @param pools For each output, worst first.
 * @param reported For each output, what its error is taken from.
 */
export function validationOf(
  dataset: Dataset,
  scheme: Validation["scheme"],
  folds: readonly (readonly Tested[])[],
  pools: readonly (readonly Pool[])[],
  reported: readonly Pool[],
  { registry }: Environment,
): Validation {
  const counts = { scheme, folds: folds.length };
  if (scheme === "none" || scheme === "test" || scheme === "prescribed") return counts;
  const { u, inputs, outputs } = dataset;
  const structure = structureOf(dataset);
  const namesOf = (factor: Pick<Factor, "inputs">) => factor.inputs.map((j) => inputs[j]);
  const blocking = structure.obstacle ? [structure.obstacle] : structure.unchecked;
  const unchecked = blocking.map((factor) => ({
    inputs: namesOf(factor),
    total: factor.count,
    oneAtATime: structure.obstacle?.oneAtATime,
  }));
  if (pools.length === 0) return { ...counts, unchecked };

  const tests = folds.flat();
  const factors = structure.factors.map((factor) => {
    const rows = testedRows(
      tests.filter((test) => test.factor === factor),
      u.rows,
    );
    const own = pools.map((ofOutput) => ofOutput.find((pool) => pool.factor === factor) as Pool);
    const { byOutput } = score(registry.all("metrics"), own);
    return {
      unit: factor.kind === "points" && factor.count === u.rows ? ("rows" as const) : factor.kind,
      inputs: namesOf(factor),
      heldOut: new Set(rows.map((i) => factor.labels[i])).size,
      total: factor.count,
      relativeL2: Object.fromEntries(outputs.map((name, k) => [name, byOutput[k].relativeL2 ?? null])),
      limits: outputs.filter((_, k) => pools[k][0] === own[k] && own[k].meanSquare > 0),
    };
  });
  const { unit, heldOut, total } = factors.reduce((a, b) => (b.limits.length > a.limits.length ? b : a));
  const gaps = structure.factors.flatMap(({ positions, inputs: [j] }) => {
    const hole = positions && holeIn(positions);
    return hole ? { input: inputs[j], from: hole[0], to: hole[1] } : [];
  });
  const byVolume = outputs.filter((_, k) => reported[k].byVolume);
  const [disagreeing, jumping] = ["disagreement", "jumps"].map((cause) =>
    outputs.filter((_, k) => reported[k].raisedBy === cause),
  );
  return {
    ...counts,
    unit,
    heldOut,
    total,
    snapshots: snapshotsOf(dataset, tests),
    factors,
    unchecked,
    gaps,
    byVolume,
    disagreeing,
    jumping,
  };
}
