// Which points, nodes or runs to hold out. On a mesh, the error is often all in its coarse part or at one corner.
import {
  boundsOf,
  entry,
  type Matrix,
  matrix,
  type Random,
  range,
  row,
  standardScaling,
  sum,
  takeRows,
} from "@swimlab/core-tensor";
import { cellTree, leavesOf } from "./cells.ts";
import { type Draw, inclusionProbabilities, mixture, type Quota, systematic } from "./draw.ts";

/** Points have a mesh's density in up to this many dimensions, and if they are at least that many. */
const [MESH_DIMENSIONS, MESH_POINTS] = [4, 100];
/** Of more points than this, in many inputs, any random share is typical. */
const MANY_POINTS = 20_000;
/** The most cells that density and variation are judged on, and the points that each needs. */
const [CELLS, CELL_POINTS] = [4096, 8];
/** The most of any region that one turn holds out. */
const DENSEST = 0.25;
/** The share of a draw that may go to the points beyond which a model extrapolates most. */
const CERTAIN = 0.15;
/** At most this many points at one corner are held out together, so that none of them vouches for another. */
const CORNER_POINTS = 4;

export interface Cloud {
  /** The labels that may be held out. */
  readonly candidates: Int32Array;
  /** How many labels there are. */
  readonly count: number;
  /** Neighbours follow each other among the candidates. */
  readonly inOrder?: boolean;
  /** The place and the mean outputs of each candidate, unless they are a user's groups or too many to need it. */
  readonly points?: Points;
}

interface Points {
  readonly x: Matrix;
  readonly u: Matrix;
}

/** Whether a draw would look at where the candidates lie. */
export const needsPlaces = (candidates: number, inputs: number): boolean =>
  inputs > 0 && (inputs <= MESH_DIMENSIONS || candidates <= MANY_POINTS);

/** All points, those farthest from the middle of their box first. */
function outermostOf(x: Matrix): number[][] {
  const { low, high } = boundsOf(x, range(x.rows));
  const squares = Float64Array.from(range(x.rows), (i) =>
    sum(row(x, i).map((value, j) => ((value - low[j]) / (high[j] - low[j]) - 0.5) ** 2 || 0)),
  );
  return Array.from(
    range(x.rows).sort((a, b) => squares[b] - squares[a]),
    (i) => [i],
  );
}

/**
 * For each corner of the box, the emptiest first, the points nearest to it. A model errs most where it extrapolates
 * into a corner, and without these points it has to go about as far. A mesh with a node on the corner needs none.
 */
function cornersOf(x: Matrix): number[][] {
  const { low, high } = boundsOf(x, range(x.rows));
  const corners = Array.from(range(2 ** x.cols), (corner) => {
    const ends = low.map((end, j) => ((corner >> j) & 1 ? high[j] : end));
    let nearest: [point: number, distance: number][] = [];
    for (let i = 0; i < x.rows; i++) {
      let distance = 0;
      for (let j = 0; j < x.cols; j++) distance += Math.abs(x.data[i * x.cols + j] - ends[j]) / (high[j] - low[j]) || 0;
      if (distance > nearest[CORNER_POINTS - 1]?.[1]) continue;
      nearest = [...nearest, [i, distance] as [number, number]].sort((a, b) => a[1] - b[1]).slice(0, CORNER_POINTS);
    }
    const [[, gap]] = nearest;
    return { gap, points: nearest.flatMap(([point, distance]) => (distance < 2 * gap ? point : [])) };
  });
  return corners.sort((a, b) => b.gap - a.gap).map(({ points }) => points);
}

/** For each point of a mesh its share of the domain, and how much the outputs vary around it. */
function localStatistics({ x, u }: Points) {
  const root = cellTree(x, Math.max(CELL_POINTS, x.rows / CELLS));
  const { scale } = standardScaling(u, root.rows);
  const [volumes, variations] = [new Float64Array(x.rows), new Float64Array(x.rows)];
  for (const { rows, spacing } of leavesOf(root)) {
    const volume = Math.max(...spacing.map((length, j) => length / root.spacing[j] || 0)) ** x.cols;
    for (let j = 0; j < u.cols; j++) {
      let mean = 0;
      for (const i of rows) mean += entry(u, i, j) / rows.length;
      for (const i of rows) variations[i] += ((entry(u, i, j) - mean) / scale[j]) ** 2;
    }
    for (const i of rows) volumes[i] = volume;
  }
  return { order: root.rows, volumes, variations };
}

/** Each unit is weighted by the inverse of its chance (Horvitz and Thompson 1952), so the estimate stays unbiased. */
export function drawScattered(
  { candidates, count, inOrder, points }: Cloud,
  { turns, each }: Quota,
  random: Random,
): Draw {
  const wanted = Math.min(candidates.length, turns * each);
  const isMesh = points && points.x.cols <= MESH_DIMENSIONS && points.x.rows >= MESH_POINTS;
  const local = isMesh ? localStatistics(points) : undefined;
  const extremes = !points ? [] : isMesh ? cornersOf(points.x) : outermostOf(points.x);
  const dealt = Array.from(range(turns), (): number[] => []);
  const certain = new Set<number>();
  const emptiest = () => dealt.reduce((a, b) => (b.length < a.length ? b : a));
  for (const together of extremes) {
    const fresh = together.filter((k) => !certain.has(k));
    if (certain.size + fresh.length > CERTAIN * wanted) break;
    for (const k of fresh) certain.add(k);
    emptiest().push(...fresh.map((k) => candidates[k]));
  }

  const others = (local?.order ?? (inOrder ? range(candidates.length) : random.sample(candidates.length))).filter(
    (k) => !certain.has(k),
  );
  const of = (values: Float64Array) => takeRows(matrix(values.length, 1, values), others).data;
  const even = new Float64Array(others.length).fill(1);
  const importances = local ? mixture(even, of(local.volumes), of(local.variations)) : even;
  const cap = Math.min(1, Math.max(turns * DENSEST, wanted / candidates.length));
  const chances = inclusionProbabilities(importances, wanted - certain.size, cap);
  const drawn = systematic(chances, random);

  const [volumes, byRow] = [new Float64Array(count).fill(1), new Float64Array(count).fill(1)];
  for (let k = 0; local && k < candidates.length; k++) volumes[candidates[k]] = local.volumes[k];
  // One after another into each turn, so that neighbours are not held out together.
  for (const k of drawn) {
    byRow[candidates[others[k]]] = 1 / chances[k];
    emptiest().push(candidates[others[k]]);
  }
  return { turns: dealt.filter(({ length }) => length > 0), volumes, weigh: () => ({ byRow, byVolume: byRow }) };
}
