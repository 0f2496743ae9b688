import { type Backend, row } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";
import { predictRows } from "../evaluation/score.ts";
import { plotFit } from "../report/plot-fit.ts";
import type { Round } from "./rounds.ts";

/** Draws what was scored: each held-out row as the fit that never saw it predicts it, and the rest from the first fit. */
export function plotRounds(file: string, dataset: Dataset, rounds: readonly Round[], backend: Backend): Promise<void> {
  const predicted = predictRows(rounds[0].fitted.graph, backend, dataset.x);
  for (const { fitted, test } of rounds.slice(1)) {
    const values = predictRows(fitted.graph, backend, dataset.x, test);
    for (const [k, i] of test.entries()) row(predicted, i).set(row(values, k));
  }
  return plotFit(file, { dataset, predicted, heldOutRows: rounds.flatMap(({ test }) => Array.from(test)) });
}
