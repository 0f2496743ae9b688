import { allFinite, column, type Matrix, matrix, stackRows } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { Evaluator, type Graph } from "@swimlab/network";
import type { Dataset, Fitted, Metric, Predictor } from "@swimlab/plugin-api";
import { type InputRows, inputsOf } from "@swimlab/samples";

/** By metric. Null where a figure is undefined or too large for a number; NaN where a prediction was not finite. */
export type Scores = Record<string, number | null>;

/** A fit's values at all points. */
export function predictAll(fitted: Fitted | Predictor, backend: CpuBackend, dataset: Dataset): Matrix {
  if ("graph" in fitted) return predictRows(fitted.graph, backend, inputsOf(dataset));
  const [predicted, u] = [stackRows(Array.from(inputsOf(dataset).blocks(), (x) => fitted.predict(x))), dataset.u];
  if (predicted.rows === u.rows && predicted.cols === u.cols) return predicted;
  throw new RangeError(`the method predicted ${predicted.rows} × ${predicted.cols} values for ${u.rows} × ${u.cols}`);
}

/** The graph's values at some rows of `x`, by default at all, on the backend's threads. */
export function predictRows(graph: Graph, backend: CpuBackend, x: InputRows, rows?: Int32Array): Matrix {
  using evaluator = new Evaluator(graph, backend);
  const predicted = matrix(rows?.length ?? x.rows, graph.output.shift.length);
  let filled = 0;
  for (const block of x.blocks(rows)) {
    predicted.data.set(evaluator.evaluate(block)[0].data, filled * predicted.cols);
    filled += block.rows;
  }
  return predicted;
}

const mean = (values: number[]) => values.reduce((total, value) => total + value / values.length, 0);

/** One output at some points. */
export interface Sample {
  readonly predicted: Float64Array;
  readonly truth: Float64Array;
  readonly weights?: Float64Array;
}

export const samplesOf = (predicted: Matrix, truth: Matrix): Sample[] =>
  truth.cols === 1
    ? [{ predicted: predicted.data, truth: truth.data }]
    : Array.from({ length: truth.cols }, (_, k) => ({ predicted: column(predicted, k), truth: column(truth, k) }));

/** Each metric for each output, and combined over the outputs. */
export function score(metrics: readonly Metric[], samples: readonly Sample[]) {
  const finite = samples.every(({ predicted }) => allFinite({ data: predicted }));
  const figure = (value: number) => (!finite ? Number.NaN : Number.isFinite(value) ? value : null);
  const raw = samples.map(({ predicted, truth, weights }) =>
    metrics.map((metric) => (finite && truth.length > 0 ? metric.score(predicted, truth, weights) : Number.NaN)),
  );
  const named = (values: number[]): Scores =>
    Object.fromEntries(metrics.map(({ name }, m) => [name, figure(values[m])]));
  const combined = metrics.map((metric, m) => {
    const scores = raw.map((ofOutput) => ofOutput[m]);
    return scores.length > 0 ? (metric.combine?.(scores) ?? mean(scores)) : Number.NaN;
  });
  return { overall: named(combined), byOutput: raw.map(named) };
}

/** The paper's figure: the mean squared error over all points, those trained on included. */
export const mseOf = (metrics: readonly Metric[], predicted: Matrix, truth: Matrix): number | null =>
  score(
    metrics.filter(({ name }) => name === "mse"),
    samplesOf(predicted, truth),
  ).overall.mse ?? null;
