// The part of the inputs' box in which a held-out error holds: as near to the data as its points are to each other.

import { type Bounds, type Labels, matrix, range, tabulate } from "@swimlab/core-tensor";
import type { Cover, Coverage } from "@swimlab/network";
import type { InputRows } from "../input-rows.ts";
import { type Cell, cellTree } from "./cells.ts";
import { rankOf, reachesOf } from "./levels.ts";
import type { Factor, Structure } from "./structure.ts";

/** About the most numbers that one cover adds to a model, and the fewest points that are worth a box. */
const [NUMBERS, BOX_POINTS] = [4096, 4];
/** In more inputs than this, boxes that reach their neighbours fill the whole range, and are not worth finding. */
const MOST_INPUTS = 8;
/** A box reaches this many spacings beyond its points. Among random points in a plane, a wider gap has a chance of e⁻¹². */
const REACH = 1.75;

/** Widens a cell's box in one input, by as much as the factor that has the input asks for. */
function wideningOf(input: number, column: number, factors: readonly Factor[], root: Cell) {
  const factor = factors.find(({ inputs }) => inputs.includes(input));
  const { positions, inputs = [], count = 0, kind, crossed, gap } = factor ?? {};
  if (positions && inputs.length === 1) {
    const reaches = reachesOf(positions);
    return ({ low, high, spacing }: Cell) => {
      // Levels that are not crossed may be combined sparsely, as in a rounded design.
      const least = kind === "points" || !crossed ? REACH * spacing[column] : 0;
      const [below, above] = [rankOf(positions, low[column]) - 1, rankOf(positions, high[column])];
      return [low[column] - Math.max(least, reaches[below] ?? 0), high[column] + Math.max(least, reaches[above] ?? 0)];
    };
  }
  // The rows of one run or curve lie close together, and say nothing of how far off the next one is.
  const runsApart = factor && count < root.rows.length ? count ** (-1 / inputs.length) : 0;
  const least = (gap === undefined ? runsApart : gap / 2) * (root.high[column] - root.low[column]);
  return ({ low, high, spacing }: Cell) => {
    const margin = REACH * Math.max(least, spacing[column]);
    return [low[column] - margin, high[column] + margin];
  };
}

/** One box for two that overlap, and whose other faces agree as far as the data goes. */
function union(a: Bounds, b: Bounds, whole: Bounds): Bounds | undefined {
  const clipped = (face: number, j: number) => Math.min(Math.max(face, whole.low[j]), whole.high[j]);
  const differ = (side: keyof Bounds, j: number) => clipped(a[side][j], j) !== clipped(b[side][j], j);
  const [j, another] = range(a.low.length).filter((j) => differ("low", j) || differ("high", j));
  if (another !== undefined || a.high[j] < b.low[j] || b.high[j] < a.low[j]) return undefined;
  return {
    low: a.low.map((face, j) => Math.min(face, b.low[j])),
    high: a.high.map((face, j) => Math.max(face, b.high[j])),
  };
}

/** The first of the rows with each label. */
function oneOfEach({ labels, count }: Labels, rows: Int32Array): Int32Array {
  const isMet = new Uint8Array(count);
  return rows.filter((i) => {
    const isFirst = !isMet[labels[i]];
    isMet[labels[i]] = 1;
    return isFirst;
  });
}

function coverOf(x: InputRows, rows: Int32Array, inputs: readonly number[], factors: readonly Factor[]): Cover {
  const distinct = inputs.length < x.cols ? oneOfEach(x.labels(inputs), rows) : rows;
  const points = tabulate(distinct.length, inputs.length, (k, j) => x.entry(distinct[k], inputs[j]));
  const root = cellTree(points, Math.max(BOX_POINTS, (3 * points.data.length) / NUMBERS));
  const widenings = inputs.map((input, column) => wideningOf(input, column, factors, root));

  function boxesOf(cell: Cell): Bounds[] {
    if (!cell.halves) {
      const faces = widenings.map((widen) => widen(cell));
      return [{ low: Float64Array.from(faces, ([low]) => low), high: Float64Array.from(faces, ([, high]) => high) }];
    }
    const boxes = cell.halves.flatMap(boxesOf);
    const merged = boxes.length === 2 && union(boxes[0], boxes[1], root);
    return merged ? [merged] : boxes;
  }
  const corners = boxesOf(root).flatMap(({ low, high }) => [...low, ...high]);
  return { inputs, boxes: matrix(corners.length / (2 * inputs.length), 2 * inputs.length, corners) };
}

/** A crossed factor is covered by itself, so that a hole in a mesh is found once and not for each of its snapshots. */
export function coverageOf(x: InputRows, rows: Int32Array, { found, factors }: Structure): Coverage {
  const entangled = found.filter(({ crossed }) => !crossed).flatMap(({ inputs }) => inputs);
  return [...found.filter(({ crossed }) => crossed).map(({ inputs }) => inputs), entangled]
    .filter(({ length }) => length > 0 && length <= MOST_INPUTS)
    .map((inputs) => coverOf(x, rows, inputs, [...factors.filter(({ kind }) => kind === "curves"), ...found]));
}
