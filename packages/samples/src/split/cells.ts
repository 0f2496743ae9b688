import { type Bounds, boundsOf, type Matrix, range } from "@swimlab/core-tensor";

/** A node of a k-d tree, with the tightest box around its points. */
export interface Cell extends Bounds {
  /** A view of the root's, which therefore lists neighbours together. */
  readonly rows: Int32Array;
  /** For each column, about the distance between neighbouring points. */
  readonly spacing: Float64Array;
  readonly halves?: readonly [Cell, Cell];
}

/** A box of fewer points says little of their spacing, and takes its parent's. */
const ENOUGH = 16;

/**
 * Halves the points in the middle of their box's longest side, relative to the whole box, until at most `size` are
 * left. Unlike cuts at the median, these fall into gaps, so that holes stay outside the boxes.
 */
export function cellTree(points: Matrix, size: number): Cell {
  const { cols } = points;
  // The values move with their rows: reading them in order makes a million points several times faster.
  const [data, all] = [points.data.slice(), range(points.rows)];
  const sidesOf = ({ low, high }: Bounds) => high.map((end, j) => end - low[j]);
  const whole = sidesOf(boundsOf(points, all));

  function boxOf(start: number, end: number): Bounds {
    const [low, high] = [new Float64Array(cols), new Float64Array(cols)];
    for (let j = 0; j < cols; j++) {
      let [least, most] = [Infinity, -Infinity];
      for (let at = start * cols + j; at < end * cols; at += cols) {
        if (data[at] < least) least = data[at];
        if (data[at] > most) most = data[at];
      }
      [low[j], high[j]] = [least, most];
    }
    return { low, high };
  }

  /** Moves the points below the cut to the front, and returns where the others begin. */
  function partition(start: number, end: number, axis: number, cut: number): number {
    let below = start;
    for (let k = start; k < end; k++) {
      if (data[k * cols + axis] >= cut) continue;
      for (let j = 0; j < cols; j++) {
        const value = data[k * cols + j];
        data[k * cols + j] = data[below * cols + j];
        data[below * cols + j] = value;
      }
      const row = all[k];
      all[k] = all[below];
      all[below++] = row;
    }
    return below;
  }

  function build(start: number, end: number, inherited?: Float64Array): Cell {
    const [box, rows] = [boxOf(start, end), all.subarray(start, end)];
    const sides = sidesOf(box);
    const across = rows.length ** (1 / cols);
    const spacing = inherited && rows.length < ENOUGH ? inherited : sides.map((side) => side / across);
    const shares = sides.map((side, j) => side / whole[j] || 0);
    const axis = shares.indexOf(Math.max(...shares));
    const middle = rows.length > size ? partition(start, end, axis, box.low[axis] / 2 + box.high[axis] / 2) : start;
    if (middle === start) return { ...box, rows, spacing };
    return { ...box, rows, spacing, halves: [build(start, middle, spacing), build(middle, end, spacing)] };
  }
  return build(0, points.rows);
}

export const leavesOf = (cell: Cell): Cell[] => cell.halves?.flatMap(leavesOf) ?? [cell];
