import { type Labels, type Matrix, rowsByLabel, standardScaling } from "@swimlab/core-tensor";
import type { Levels } from "./levels.ts";

/** A cubic is exact enough on smooth fields to leave fronts and transients standing out. */
const STENCIL = 5;

/** The rows of each line in the order of their levels, with one row for each level. */
export function orderedLines(levels: Labels, lines: Labels, rows: Int32Array): Int32Array[] {
  const { labels } = levels;
  const ascending = new Int32Array(rows.length);
  let filled = 0;
  for (const level of rowsByLabel(levels, rows)) {
    ascending.set(level, filled);
    filled += level.length;
  }
  return rowsByLabel(lines, ascending).map((line) => {
    let length = 1;
    for (let k = 1; k < line.length; k++) if (labels[line[k]] !== labels[line[length - 1]]) line[length++] = line[k];
    return line.subarray(0, length);
  });
}

/** Writes Lagrange's weights for the value at `places[own]` from those at the others, with −1 for its own. */
function writeWeights(into: Float64Array, at: number, places: Float64Array, size: number, own: number): void {
  for (let a = 0; a < size; a++) {
    let weight = 1;
    for (let b = 0; b < size; b++)
      if (b !== a && b !== own) weight *= (places[own] - places[b]) / (places[a] - places[b]);
    into[at + a] = a === own ? -1 : weight;
  }
}

/**
 * For each level, how badly the cubic through its neighbours on each line misses it: the sum of squares, over the
 * standardised outputs. Lines with fewer points take a lower degree.
 * @param lines Rows with one label differ only in their level.
 */
export function roughnessOf(levels: Levels, lines: Labels, u: Matrix, rows: Int32Array): Float64Array {
  const { labels, positions, count } = levels;
  const { cols, data } = u;
  const { shift, scale } = standardScaling(u, rows);
  const roughness = new Float64Array(count);

  // On a grid every line has the same stencil around a level, so each level keeps its last.
  const [stencils, weights] = [new Int32Array(count * STENCIL).fill(-1), new Float64Array(count * STENCIL)];
  const places = new Float64Array(STENCIL);
  for (const line of orderedLines(levels, lines, rows)) {
    const { length } = line;
    const size = Math.min(STENCIL, length);
    for (let k = 1; k < length - 1; k++) {
      const first = Math.min(Math.max(0, k - (size >> 1)), length - size);
      const level = labels[line[k]];
      const at = level * STENCIL;
      let same = 0;
      while (same < STENCIL && stencils[at + same] === (same < size ? labels[line[first + same]] : -1)) same++;
      if (same < STENCIL) {
        for (let a = 0; a < STENCIL; a++) {
          stencils[at + a] = a < size ? labels[line[first + a]] : -1;
          places[a] = a < size ? positions[stencils[at + a]] : 0;
        }
        writeWeights(weights, at, places, size, k - first);
      }
      for (let j = 0; j < cols; j++) {
        let missed = 0;
        for (let a = 0; a < size; a++) missed += weights[at + a] * (data[line[first + a] * cols + j] - shift[j]);
        roughness[level] += (missed / scale[j]) ** 2;
      }
    }
  }
  return roughness;
}
