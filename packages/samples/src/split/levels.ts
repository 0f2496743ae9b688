// The distinct values of one input, such as the saved times of a run.

import { argmax, type Labels, labelRows, matrix, membersOf, Random, range } from "@swimlab/core-tensor";
import type { InputRows } from "../input-rows.ts";

/** Each row's label is the rank of its value. */
export interface Levels extends Labels {
  /** The values, ascending. */
  readonly positions: Float64Array;
}

/** Values can be one level with some scatter only if the gaps between levels are this many times those within one, */
const SEPARATION = 20;
/** and if no level is wider than this share of the narrowest gap. */
const WIDEST_SCATTER = 0.2;
/** Scatter under this share of a gap is what single precision, or a clock that adds up its steps, does to a value. */
const ROUNDING = 1e-4;

/** The gaps between neighbours among ascending values. */
export const gapsOf = (sorted: Float64Array): Float64Array => sorted.subarray(1).map((value, i) => value - sorted[i]);

/** The widest gap that is only scatter about one level: 0 where all distinct values are levels of their own. */
function scatterOf(gaps: Float64Array): number {
  const ascending = gaps.toSorted();
  for (let k = ascending.length - 1; k > 0; k--) {
    const [within, between] = [ascending[k - 1], ascending[k]];
    if (between < SEPARATION * within) continue;
    let [widest, width, scattered] = [0, 0, 0];
    for (const gap of gaps) {
      if (gap <= within && width === 0) scattered++;
      width = gap <= within ? width + gap : 0;
      widest = Math.max(widest, width);
    }
    const levels = ascending.length - k + 1;
    // A burst of close values among single ones is a graded mesh, and two clusters are a hole between them.
    const isScatter = levels > 2 && 2 * scattered > levels && widest < WIDEST_SCATTER * between;
    if (isScatter || widest < ROUNDING * between) return within;
  }
  return 0;
}

export function levelsOf(values: Float64Array): Levels {
  const exact = labelRows(matrix(values.length, 1, values));
  const distinct = Float64Array.from(membersOf(exact), (i) => values[i]);
  const sorted = distinct.toSorted();
  const scatter = scatterOf(gapsOf(sorted));
  const positions = sorted.filter((value, i) => i === 0 || value - sorted[i - 1] > scatter);
  const ranks = range(exact.count).map((label) => rankOf(positions, distinct[label]));
  return { labels: exact.labels.map((label) => ranks[label]), count: positions.length, positions };
}

/** The last of the ascending `positions` that is not above the value. */
export function rankOf(positions: Float64Array, value: number): number {
  let [low, high] = [0, positions.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (positions[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The values that repeat in a column, or nothing if most of them stand alone. */
export function repeatedLevels(x: InputRows, j: number): Levels | undefined {
  const { rows } = x;
  // A sample spares a scattered column its sort. If each value came twice, s of n rows would hold s² / 2n = 128 pairs.
  const sampled = Math.ceil(16 * Math.sqrt(rows));
  if (4 * sampled < rows) {
    const random = new Random("levels");
    const sample = Int32Array.from(new Set(range(sampled).map(() => random.integer(rows))));
    const { count } = levelsOf(Float64Array.from(sample, (i) => x.entry(i, j)));
    if (sample.length - count < sampled ** 2 / (8 * rows)) return undefined;
  }
  const levels = levelsOf(x.column(j));
  const sizes = new Int32Array(levels.count);
  for (const label of levels.labels) sizes[label]++;
  const alone = sizes.filter((size) => size === 1).length;
  return 2 * alone < rows ? levels : undefined;
}

/** A level reaches this many of the gaps around it into a wide one, or that many median gaps: a test goes no farther. */
const [NEARBY_GAPS, MEDIAN_GAPS] = [2, 3];

/** How far into each gap, from either side, an error on held-out levels can be trusted. */
export function reachesOf(positions: Float64Array): Float64Array {
  const gaps = gapsOf(positions);
  // The widest of n random gaps is about log₂ n medians, and no hole. Three quarters of that from each side span it.
  const least =
    gaps.length > 1
      ? Math.max(MEDIAN_GAPS, 0.75 * Math.log2(gaps.length)) * gaps.toSorted()[(gaps.length - 1) >> 1]
      : 0;
  const nearby = (k: number) => Math.max(gaps[k - 2] ?? 0, gaps[k - 1] ?? 0, gaps[k + 1] ?? 0, gaps[k + 2] ?? 0);
  return gaps.map((gap, k) => Math.min(gap, Math.max(least, NEARBY_GAPS * nearby(k))));
}

/** The ends of the widest gap whose middle is out of reach, if that leaves a twentieth of the line or more unchecked. */
export function holeIn(positions: Float64Array): [number, number] | undefined {
  const reaches = reachesOf(positions);
  const unreached = gapsOf(positions).map((gap, k) => gap - 2 * reaches[k]);
  const k = argmax(unreached);
  return 20 * unreached[k] >= positions[positions.length - 1] - positions[0]
    ? [positions[k], positions[k + 1]]
    : undefined;
}
