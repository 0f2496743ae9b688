import { type Matrix, stackRows, takeRows } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";
import type { Environment } from "../evaluation/load-dataset.ts";
import { predictRows, score } from "../evaluation/score.ts";
import { baselineOf } from "./baseline.ts";
import type { BaselineErrors, Errors } from "./provenance.ts";
import type { Round } from "./rounds.ts";

/** A relative error that rounding explains: no baseline beats it. */
const ROUNDING = 1e-12;

function errorsOf(predicted: Matrix, truth: Matrix, outputs: readonly string[], { registry }: Environment): Errors {
  const { overall, byOutput } = score(registry.all("metrics"), predicted, truth);
  if (Object.values(overall).some(Number.isNaN)) throw new Error("the fit failed: it predicts NaN or infinity");
  return { overall, byOutput: Object.fromEntries(outputs.map((name, k) => [name, byOutput[k]])) };
}

/** On the rows that a fit was trained on. */
export function trainingErrors({ x, u, outputs }: Dataset, { fitted, train }: Round, environment: Environment): Errors {
  const rows = train.length < x.rows ? train : undefined;
  const predicted = predictRows(fitted.graph, environment.backend, x, rows);
  return errorsOf(predicted, rows ? takeRows(u, rows) : u, outputs, environment);
}

/** The errors of the fits and of a baseline, each pooled over all the rows that the rounds held out. */
export async function heldOutErrors(
  dataset: Dataset,
  tested: Dataset,
  rounds: readonly Round[],
  environment: Environment,
): Promise<{ heldOut: Errors; baseline: BaselineErrors }> {
  const { backend } = environment;
  const { x, u, outputs } = tested;
  const truth = stackRows(rounds.map(({ test }) => takeRows(u, test)));
  const predicted = stackRows(rounds.map(({ fitted, test }) => predictRows(fitted.graph, backend, x, test)));
  const heldOut = errorsOf(predicted, truth, outputs, environment);

  const trivial = await baselineOf(dataset, tested, rounds, backend.accelerator?.host ?? backend);
  const baseline = errorsOf(trivial.predicted, truth, outputs, environment);
  const relative = ({ byOutput }: Errors, output: string) => byOutput[output].relativeL2 ?? Infinity;
  const wins = outputs.filter((output) => relative(heldOut, output) > Math.max(relative(baseline, output), ROUNDING));
  return { heldOut, baseline: { name: trivial.name, wins, ...baseline } };
}
