// The boxes of a k-d tree, and the points that each one's network is fitted to.
import { type Bounds, boundsOf, dot, type Matrix, range, row } from "@swimlab/core-tensor";
import type { Patch } from "@swimlab/network";

/** A cell's network sees this many times the cell's own points. In two inputs that is a box half as wide again. */
const OVERLAP = 2.25;
/** Each half keeps this many values of the input that is cut, enough for a cubic between planes such as snapshots. */
const FEWEST_PLANES = 4;
/** Values closer than this share of their range are one plane, apart from rounding. */
const SAME_PLANE = 1e-9;
/** A cell's weight ends at this share of the way to the farthest point around it, so its network never extrapolates. */
const BLENDED = 0.9;
/** In the cell's widths: a shorter reach would blend too steeply, and a longer one would pass a neighbour's middle. */
const [LEAST_MARGIN, MOST_REACH] = [0.01, 0.5];
/** Enough of a cell's rows, which are in random order, to find a quantile. */
const SAMPLED_ROWS = 8192;

export interface Cell extends Omit<Patch, "layers"> {
  /** The rows inside it and around it, in random order. */
  readonly rows: Int32Array;
  /** The places in `rows` of those inside. */
  readonly inside: Int32Array;
}

export function wholeSpace(inputs: number, rows: Int32Array): Cell {
  const [low, high, margin] = [-Infinity, Infinity, 0].map((value) => new Float64Array(inputs).fill(value));
  return { low, high, lowMargin: margin, highMargin: margin, rows, inside: range(rows.length) };
}

/**
 * Halves a cell at the median of the input in which it is longest in the metric. No halves, if no input can be cut.
 * @param least The fewest points that a half is fitted to.
 */
export function halve(cell: Cell, x: Matrix, metric: Matrix, least: number): Cell[] {
  const own = cell.inside.subarray(0, SAMPLED_ROWS).map((place) => cell.rows[place]);
  const { low, high } = boundsOf(x, own);
  const lengths = low.map((_, j) => (high[j] - low[j]) * Math.sqrt(dot(row(metric, j), row(metric, j))));
  for (const axis of range(x.cols).sort((a, b) => lengths[b] - lengths[a])) {
    const cut = medianGap(Float64Array.from(own, (i) => x.data[i * x.cols + axis]));
    if (cut === undefined) continue;
    return [
      surround(cell, cell.low, cell.high.with(axis, cut), x, least),
      surround(cell, cell.low.with(axis, cut), cell.high, x, least),
    ];
  }
  return [];
}

/** The middle of the gap between two values that is nearest to the median and leaves each side enough planes. */
function medianGap(values: Float64Array): number | undefined {
  values.sort();
  const tiny = SAME_PLANE * (values[values.length - 1] - values[0]);
  const gaps = range(values.length).filter((i) => values[i] - values[i - 1] > tiny);
  const allowed = gaps.subarray(FEWEST_PLANES - 1, gaps.length - FEWEST_PLANES + 1);
  if (gaps.length < 2 * FEWEST_PLANES - 1) return undefined;
  const middle = values.length / 2;
  const at = allowed.reduce((best, i) => (Math.abs(i - middle) < Math.abs(best - middle) ? i : best));
  return (values[at - 1] + values[at]) / 2;
}

/** A box with the parent's rows that are nearest to it, measured in its own widths. */
function surround({ rows }: Cell, low: Float64Array, high: Float64Array, x: Matrix, least: number): Cell {
  const own = within(rows, distancesFrom({ low, high }, x, rows), 0);
  const hull = boundsOf(x, own);
  const width = low.map(
    (_, j) => (high[j] < Infinity ? high : hull.high)[j] - (low[j] > -Infinity ? low : hull.low)[j],
  );
  const distances = distancesFrom({ low, high }, x, rows, width);
  const count = Math.min(rows.length, Math.max(least, Math.round(OVERLAP * own.length)));
  const sampled = distances.subarray(0, SAMPLED_ROWS);
  const reach = sampled.toSorted()[Math.ceil((count * sampled.length) / rows.length) - 1];
  const places = within(range(rows.length), distances, reach, count);
  const margin = width.map((length) => length * Math.max(LEAST_MARGIN, BLENDED * Math.min(reach, MOST_REACH)));
  const inside = range(places.length).filter((k) => distances[places[k]] === 0);
  return { low, high, lowMargin: margin, highMargin: margin, rows: places.map((k) => rows[k]), inside };
}

/** How far each row lies outside the box, in the maximum norm and in units of `width`. */
function distancesFrom({ low, high }: Bounds, { cols, data }: Matrix, rows: Int32Array, width = low.map(() => 1)) {
  const distances = new Float64Array(rows.length);
  for (let k = 0; k < rows.length; k++) {
    for (let j = 0; j < cols; j++) {
      const beyond = Math.max(low[j] - data[rows[k] * cols + j], data[rows[k] * cols + j] - high[j]);
      if (beyond > 0) distances[k] = Math.max(distances[k], beyond / width[j]);
    }
  }
  return distances;
}

/** The items nearer than `reach`, and those at it until there are `count`: on a grid many are equally far. */
function within(items: Int32Array, distances: Float64Array, reach: number, count = Infinity): Int32Array {
  let ties = count;
  for (let k = 0; k < items.length; k++) if (distances[k] < reach) ties--;
  const kept = new Int32Array(items.length);
  let length = 0;
  for (let k = 0; k < items.length; k++) {
    if (distances[k] < reach || (distances[k] === reach && ties-- > 0)) kept[length++] = items[k];
  }
  return kept.slice(0, length);
}
