// The lines of a polar, rotated or body-fitted grid, in which no coordinate repeats.
import {
  boundsOf,
  DisjointSets,
  entry,
  type Labels,
  type Matrix,
  NearestPoints,
  nearestRow,
  Random,
  range,
  row,
  rowsByLabel,
  standardise,
} from "@swimlab/core-tensor";

/** A point's own line, or sheet, is sought among this many of its neighbours. */
const NEIGHBOURS = 6;
/** Neighbours lie on opposite sides of a point if the cosine between them is below minus this. */
const OPPOSITE = 0.9;
/** One step within a line or a sheet is at most this many times the shortest. */
const UNEVEN = 2.5;
/** Most steps are within this factor of it, on the opposite side. Among random points, one in six is. */
const EVEN = 1.5;
/** The fewest points of a curve, and the least share of all points that curves must have. */
const [SHORTEST, LEAST_SHARE] = [8, 0.6];
/** Points that settle whether a search is worth making, and the most curves whose sides are looked at. */
const [SAMPLED, MOST_CURVES] = [24, 300];
/** Each look passes over all the points, so a large mesh gets fewer. */
const MOST_COMPARED = 3e7;
/** The next curve lies across this one: the cosine with its tangent is under this. */
const ACROSS = 0.7;
/** A neighbour that is this many times as far as the one on the other side lies across a hole. */
const LOPSIDED = 4;

export interface Curves extends Labels {
  /** By label, 1 where there are other curves on both sides. The others stay in training, like the ends of a line. */
  readonly inner: Uint8Array;
  /** The widest distance between curves, as a share of each input's range. */
  readonly gap: number;
}

/** The product of the steps from point `i` to `a` and to `b`. */
function product({ cols, data }: Matrix, i: number, a: number, b: number): number {
  let total = 0;
  for (let j = 0; j < cols; j++)
    total += (data[a * cols + j] - data[i * cols + j]) * (data[b * cols + j] - data[i * cols + j]);
  return total;
}
const distance = (x: Matrix, i: number, a: number) => Math.sqrt(product(x, i, a, a));
const cosine = (x: Matrix, i: number, a: number, b: number) =>
  product(x, i, a, b) / distance(x, i, a) / distance(x, i, b);

/** The nearest other point that passes a test. */
const nearestOf = (x: Matrix, i: number, passes: (k: number) => boolean) =>
  nearestRow(x, row(x, i), (k) => k !== i && passes(k));

function looksLined(x: Matrix): boolean {
  const random = new Random("curves");
  let missed = 0;
  for (let tried = 0; tried < SAMPLED && missed < (1 - LEAST_SHARE) * SAMPLED; tried++) {
    const i = random.integer(x.rows);
    const nearest = nearestOf(x, i, () => true) as number;
    const behind = nearestOf(x, i, (k) => cosine(x, i, nearest, k) < -OPPOSITE);
    if (behind === undefined || distance(x, i, behind) > EVEN * distance(x, i, nearest)) missed++;
  }
  return missed < (1 - LEAST_SHARE) * SAMPLED;
}

/**
 * The sets of points that choose each other, in the order of their distance from one corner of the data.
 * @param choices NEIGHBOURS entries for each point, with −1 for none.
 */
function joined(x: Matrix, choices: Int32Array): Int32Array[] {
  const sets = new DisjointSets(x.rows);
  for (let at = 0; at < choices.length; at++) {
    const [i, k] = [Math.floor(at / NEIGHBOURS), choices[at]];
    for (let back = 0; k > i && back < NEIGHBOURS; back++) if (choices[k * NEIGHBOURS + back] === i) sets.join(i, k);
  }
  const corner = range(x.rows).reduce((best, i) => (entry(x, i, 0) < entry(x, best, 0) ? i : best));
  const away = (set: Int32Array) => set.reduce((least, i) => Math.min(least, distance(x, corner, i)), Infinity);
  return rowsByLabel(sets.labels(), range(x.rows))
    .map((set) => ({ set, away: away(set) }))
    .sort((a, b) => a.away - b.away)
    .map(({ set }) => set);
}

/** Sheets if all the points lie in like ones, well apart, and else lines. */
function layersOf(x: Matrix): Int32Array[] {
  const tree = new NearestPoints(x);
  const [close, inLine] = [0, 1].map(() => new Int32Array(x.rows * NEIGHBOURS).fill(-1));
  for (let i = 0; i < x.rows; i++) {
    // The first is the point itself.
    const near = tree.nearest(row(x, i), NEIGHBOURS + 1);
    const [at, reach] = [i * NEIGHBOURS, UNEVEN * distance(x, i, near[1])];
    inLine[at] = near[1];
    for (let n = 0; n < NEIGHBOURS && distance(x, i, near[n + 1]) < reach; n++) {
      close[at + n] = near[n + 1];
      if (inLine[at + 1] < 0 && cosine(x, i, near[1], near[n + 1]) < -OPPOSITE) inLine[at + 1] = near[n + 1];
    }
  }
  const sheets = joined(x, close);
  const sizes = sheets.map(({ length }) => length).sort((a, b) => a - b);
  return sizes.length > 2 && sizes[sizes.length - 1] < 2 * sizes[0] ? sheets : joined(x, inLine);
}

/** The distance across a curve to the farther of its two neighbours, or nothing if it has only one. */
function gapBeside(x: Matrix, curve: Int32Array, labels: Int32Array): number | undefined {
  // Its most central point, so that the ends of the next curve do not count as a side.
  const { low, high } = boundsOf(x, curve);
  const offCentre = (i: number) => Math.hypot(...row(x, i).map((value, j) => value - (low[j] + high[j]) / 2));
  const i = curve.reduce((best, k) => (offCentre(k) < offCentre(best) ? k : best));
  const along = nearestOf(x, i, (k) => labels[k] === labels[i]) as number;
  const isAcross = (k: number) => labels[k] !== labels[i] && Math.abs(cosine(x, i, along, k)) < ACROSS;
  const first = nearestOf(x, i, isAcross);
  if (first === undefined) return undefined;
  const second = nearestOf(x, i, (k) => isAcross(k) && cosine(x, i, first, k) < -ACROSS);
  const gap = second === undefined ? Infinity : distance(x, i, second);
  return gap < LOPSIDED * distance(x, i, first) ? gap : undefined;
}

/** Labels distinct points by the curve that they lie on, if most lie on curves side by side. `points` is overwritten. */
export function curvesOf(points: Matrix): Curves | undefined {
  const { low, high } = boundsOf(points, range(points.rows));
  const x = standardise(points, { shift: low, scale: high.map((end, j) => end - low[j]) });
  if (x.rows < 3 * SHORTEST || !looksLined(x)) return undefined;
  const layers = layersOf(x);
  const labels = new Int32Array(x.rows);
  for (const [label, layer] of layers.entries()) for (const i of layer) labels[i] = label;
  const long = layers.filter(({ length }) => length >= SHORTEST);
  if (long.length < 3 || long.reduce((count, { length }) => count + length, 0) < LEAST_SHARE * x.rows) return undefined;

  const isInner = new Uint8Array(layers.length);
  const stride = Math.ceil(long.length / Math.min(MOST_CURVES, MOST_COMPARED / x.rows));
  const gaps = long.flatMap((curve, k) => {
    const gap = k % stride === 0 ? gapBeside(x, curve, labels) : undefined;
    if (gap !== undefined) isInner[labels[curve[0]]] = 1;
    return gap ?? [];
  });
  return gaps.length > 0 ? { labels, count: layers.length, inner: isInner, gap: Math.max(...gaps) } : undefined;
}
