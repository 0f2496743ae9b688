import { blocks, column, type Matrix, matrix, takeRows } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { Evaluator, type Graph } from "@swimlab/network";
import type { Dataset, Fitted, Metric, Predictor } from "@swimlab/plugin-api";

/** By metric. Null where a figure is undefined or too large for a number; NaN where a prediction was not finite. */
export type Scores = Record<string, number | null>;

const BLOCK_VALUES = 1 << 20;

/** A fit's values at all points, on the backend's threads. */
export function predictAll(fitted: Fitted | Predictor, backend: CpuBackend, { x, u }: Dataset): Matrix {
  if ("graph" in fitted) return predictRows(fitted.graph, backend, x);
  const predicted = fitted.predict(x);
  if (predicted.rows === u.rows && predicted.cols === u.cols) return predicted;
  throw new RangeError(`the method predicted ${predicted.rows} × ${predicted.cols} values for ${u.rows} × ${u.cols}`);
}

/** The graph's values at some rows of `x`, by default at all. */
export function predictRows(graph: Graph, backend: CpuBackend, x: Matrix, rows?: Int32Array): Matrix {
  using evaluator = new Evaluator(graph, backend);
  if (!rows) return evaluator.evaluate(x)[0];
  const predicted = matrix(rows.length, graph.output.shift.length);
  for (const [start, count] of blocks(rows.length, Math.ceil(BLOCK_VALUES / x.cols))) {
    const [values] = evaluator.evaluate(takeRows(x, rows.subarray(start, start + count)));
    predicted.data.set(values.data, start * predicted.cols);
  }
  return predicted;
}

function allFinite(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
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
  const finite = samples.every(({ predicted }) => allFinite(predicted));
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
