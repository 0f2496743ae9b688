// The boxes of a k-d tree, and the points that each one's network is fitted to.
import { boundsOf, dot, type Matrix, range, row } from "@swimlab/core-tensor";
import type { Patch } from "@swimlab/network";

/** A cell's network sees this many times the cell's own points: the others lie around it. */
const OVERLAP = 2.25;
/** Each half keeps this many values of the input that is cut, to interpolate between planes such as snapshots. */
const FEWEST_PLANES = 4;
/** The share of the way to the farthest of those points over which the cell's weight falls. */
const BLENDED = 0.9;

/** Enough of a cell's rows, which are in random order, to find a quantile. */
const JUDGED_ROWS = 8192;

export interface Cell extends Omit<Patch, "layers"> {
  /** The rows inside it and around it, in random order. */
  readonly rows: Int32Array;
  /** The places in `rows` of those inside. */
  readonly inside: Int32Array;
}

export function wholeSpace(inputs: number, rows: Int32Array): Cell {
  const all = (value: number) => new Float64Array(inputs).fill(value);
  return {
    low: all(-Infinity),
    high: all(Infinity),
    lowMargin: all(0),
    highMargin: all(0),
    rows,
    inside: range(rows.length),
  };
}

/**
 * Halves a cell at the median of the input in which it is longest in the metric. Nothing, if no input can be cut.
 * @param least The fewest points that a half is fitted to.
 */
export function halve(cell: Cell, x: Matrix, metric: Matrix, least: number): Cell[] | undefined {
  const own = cell.inside.subarray(0, JUDGED_ROWS).map((place) => cell.rows[place]);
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
}

/** The middle of the gap between two values that is nearest to the median and leaves each side enough planes. */
function medianGap(values: Float64Array): number | undefined {
  values.sort();
  const tiny = 1e-9 * (values[values.length - 1] - values[0]);
  const gaps = range(values.length).filter((i) => values[i] - values[i - 1] > tiny);
  const allowed = gaps.subarray(FEWEST_PLANES - 1, gaps.length - FEWEST_PLANES + 1);
  if (gaps.length < 2 * FEWEST_PLANES - 1) return undefined;
  const middle = values.length / 2;
  const at = allowed.reduce((best, i) => (Math.abs(i - middle) < Math.abs(best - middle) ? i : best));
  return (values[at - 1] + values[at]) / 2;
}

/** A box with the parent's rows that are nearest to it, measured in its own widths. */
function surround({ rows }: Cell, low: Float64Array, high: Float64Array, x: Matrix, least: number): Cell {
  const own = within(
    rows,
    distancesFrom(
      low,
      high,
      low.map(() => 1),
      x,
      rows,
    ),
    0,
  );
  const hull = boundsOf(x, own);
  const width = low.map(
    (_, j) => (high[j] < Infinity ? high : hull.high)[j] - (low[j] > -Infinity ? low : hull.low)[j],
  );
  const distances = distancesFrom(low, high, width, x, rows);
  const count = Math.min(rows.length, Math.max(least, Math.round(OVERLAP * own.length)));
  const judged = distances.subarray(0, JUDGED_ROWS);
  const reach = judged.toSorted()[Math.ceil((count * judged.length) / rows.length) - 1];
  const places = within(range(rows.length), distances, reach, count);
  const margin = width.map((length) => length * Math.max(0.01, BLENDED * Math.min(reach, 0.5)));
  return {
    low,
    high,
    lowMargin: margin,
    highMargin: margin,
    rows: places.map((k) => rows[k]),
    inside: within(
      range(places.length),
      Float64Array.from(places, (k) => distances[k]),
      0,
    ),
  };
}

function distancesFrom(
  low: Float64Array,
  high: Float64Array,
  width: Float64Array,
  { cols, data }: Matrix,
  rows: Int32Array,
) {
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
