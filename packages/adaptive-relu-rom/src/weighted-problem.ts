// The least-squares problem of a network on weighted points, some of whose parameters are held.
import {
  type Backend,
  dot,
  type Linearisation,
  matrix,
  type Precision,
  type Random,
  type RowSource,
  range,
  sum,
  type Tensor,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import { type Link, linearise } from "@swimlab/network";
import type { Points } from "@swimlab/plugin-api";

export interface WeightedPoints extends Points {
  /** Each point's share of the loss. Those of all points would add up to 1. */
  readonly weights: Float64Array;
}

/**
 * About `count` points that stand for all of them: half drawn evenly and half by `importance`, each weighted by the
 * inverse of its chance. Most of a field with a shock is flat, and needs few points.
 */
export function importantPoints(
  { x, u }: Points,
  importance: Float64Array,
  count: number,
  random: Random,
): WeightedPoints {
  if (x.rows <= count) return { x, u, weights: new Float64Array(x.rows).fill(1 / x.rows) };
  const total = sum(importance) || 1;
  const chances = importance.map((value) => Math.min(1, (count / 2) * (1 / x.rows + value / total)));
  const rows = range(x.rows).filter((i) => random.uniform() < chances[i]);
  const weights = Float64Array.from(rows, (i) => 1 / (chances[i] * x.rows));
  return { x: takeRows(x, rows), u: takeRows(u, rows), weights };
}

/** @param free 1 for each parameter that may move, and else 0. */
export function weightedRows(
  backend: Backend,
  links: readonly Link[],
  parameters: Float64Array,
  free: Float64Array,
  points: WeightedPoints,
  precision: Precision,
): RowSource & Disposable {
  const plain = linearise(backend, links, parameters, points, precision);
  const mask = backend.upload(matrix(1, free.length, free), precision);
  return {
    ...plain,
    async fill(rows, a, b) {
      await plain.fill(rows, a, b);
      const roots = tabulate(rows.length, 1, (i) => Math.sqrt(points.weights[Math.floor(rows[i] / points.u.cols)]));
      using root = backend.upload(roots, precision);
      backend.map({ a, root, mask }, [a, formula`a * root * mask`]);
      backend.map({ b, root }, [b, formula`b * root`]);
    },
    [Symbol.dispose]: () => mask[Symbol.dispose](),
  };
}

/** Appends the rows of the penalty ‖roots ∘ θ‖², one for each parameter. */
export function withDecay(
  backend: Backend,
  source: Linearisation,
  parameters: Float64Array,
  roots: Float64Array,
): Linearisation {
  function fillPenalty(rows: Int32Array, a: Tensor, b: Tensor): void {
    const [slopes, residuals] = [matrix(a.rows, a.cols), matrix(a.rows, 1)];
    for (const [i, k] of rows.map((index) => index - source.rows).entries()) {
      slopes.data[i * a.cols + k] = roots[k];
      residuals.data[i] = -roots[k] * parameters[k];
    }
    backend.write(a, slopes);
    backend.write(b, residuals);
  }
  return {
    ...source,
    rows: source.rows + parameters.length,
    async fill(rows, a, b) {
      const isPenalty = (i: number) => rows[i] >= source.rows;
      // Each run of rows of one kind is written at once.
      for (let start = 0, end = 0; start < rows.length; start = end) {
        while (end < rows.length && isPenalty(end) === isPenalty(start)) end++;
        const run = [
          rows.subarray(start, end),
          a.sliceRows(start, end - start),
          b.sliceRows(start, end - start),
        ] as const;
        await (isPenalty(start) ? fillPenalty(...run) : source.fill(...run));
      }
    },
  };
}

export function penaltyOf(parameters: Float64Array, roots: Float64Array): number {
  const scaled = parameters.map((value, k) => value * roots[k]);
  return dot(scaled, scaled);
}
