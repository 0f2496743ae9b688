import { type Backend, row } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";
import { predictRows } from "../evaluation/score.ts";
import { testedRows } from "../evaluation/split.ts";
import { plotFit } from "../report/plot-fit.ts";
import type { Round } from "./rounds.ts";

/** Draws what was scored: each held-out row as the fit that never saw it predicts it, and the rest from the first fit. */
export function plotRounds(file: string, dataset: Dataset, rounds: readonly Round[], backend: Backend): Promise<void> {
  const predicted = predictRows(rounds[0].fitted.graph, backend, dataset.x);
  const tests = rounds.flatMap((round) => round.tests);
  for (const test of tests) for (const [k, i] of test.rows.entries()) row(predicted, i).set(row(test.predicted, k));
  return plotFit(file, { dataset, predicted, heldOutRows: [...testedRows(tests, dataset.x.rows)] });
}
