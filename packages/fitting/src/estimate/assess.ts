import { Random, takeRows } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";
import { inputsOf } from "@swimlab/samples";
import { baselineOf } from "../baseline/baseline.ts";
import type { Environment } from "../environment.ts";
import type { BaselineErrors, Errors } from "../provenance.ts";
import type { Round } from "../rounds.ts";
import { type Pool, predictionsOf } from "./held-out.ts";
import { predictRows, type Sample, samplesOf, score } from "./score.ts";

/** A relative error that rounding explains: no baseline beats it. */
const ROUNDING = 1e-12;
/** The training error estimates nothing, and is not worth a pass over more rows than about this. */
const TRAINING_ROWS = 20_000;

export function errorsOf(samples: readonly Sample[], outputs: readonly string[], { registry }: Environment): Errors {
  const { overall, byOutput } = score(registry.all("metrics"), samples);
  if (Object.values(overall).some(Number.isNaN)) throw new Error("the fit failed: it predicts NaN or infinity");
  return { overall, byOutput: Object.fromEntries(outputs.map((name, k) => [name, byOutput[k]])) };
}

/** On the rows that a fit was trained on. */
export function trainingErrors(dataset: Dataset, { fitted, train }: Round, environment: Environment): Errors {
  const rows =
    train.length > TRAINING_ROWS
      ? new Random("training").sample(train.length, TRAINING_ROWS).map((k) => train[k])
      : train;
  const predicted = predictRows(fitted.graph, environment.cpu, inputsOf(dataset), rows);
  return errorsOf(samplesOf(predicted, takeRows(dataset.u, rows)), dataset.outputs, environment);
}

/** A baseline's errors on the rows that the fits were tested on: for each output, those of the pool that limits it. */
export async function baselineErrors(
  dataset: Dataset,
  tested: Dataset,
  rounds: readonly Round[],
  limiting: readonly Pool[],
  environment: Environment,
): Promise<BaselineErrors> {
  const { outputs } = tested;
  const heldOut = errorsOf(limiting, outputs, environment);

  const needed = rounds.map(({ train, tests }) => ({
    train,
    tests: tests.filter((test) => limiting.some(({ factor }) => factor === test.factor)),
  }));
  const trivial = await baselineOf(dataset, tested, needed, environment.cpu);
  const samples = limiting.map((pool, k) => ({ ...pool, predicted: predictionsOf(trivial.tests, pool.factor, k) }));
  const baseline = errorsOf(samples, outputs, environment);
  const relative = ({ byOutput }: Errors, output: string) => byOutput[output].relativeL2 ?? Infinity;
  const wins = outputs.filter((output) => relative(heldOut, output) > Math.max(relative(baseline, output), ROUNDING));
  return { name: trivial.name, wins, ...baseline };
}
