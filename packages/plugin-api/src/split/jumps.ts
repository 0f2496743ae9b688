import { type Matrix, matrix, range } from "@swimlab/core-tensor";
import { orderedLines } from "./roughness.ts";
import { linesAlong, type Structure } from "./structure.ts";

/** A step between two nodes is a jump if it is this many times as steep as those on both sides. */
const STEEPER = 4;

/**
 * Rows × outputs: the height of a jump between a row and the next on one of its grid lines, and else 0. A moving front
 * crosses the lines of several axes, and counts only on the finest, which places it best.
 */
export function jumpsIn({ factors, found }: Structure, u: Matrix): Matrix {
  const heights = matrix(u.rows, u.cols);
  const isPlaced = new Uint8Array(u.data.length);
  for (const factor of factors.toReversed()) {
    const { labels, count, positions } = factor;
    if (!positions) continue;
    for (const line of orderedLines({ labels, count }, linesAlong(factor, found), range(u.rows))) {
      const gap = (k: number) => positions[labels[line[k + 1]]] - positions[labels[line[k]]];
      for (let j = 0; j < u.cols; j++) {
        const at = (k: number) => line[k] * u.cols + j;
        const step = (k: number) => Math.abs(u.data[at(k + 1)] - u.data[at(k)]);
        let hasJump = false;
        for (let k = 1; k < line.length - 2; k++) {
          const isJump = step(k) / gap(k) > STEEPER * Math.max(step(k - 1) / gap(k - 1), step(k + 1) / gap(k + 1));
          if (!isJump || isPlaced[at(k)] || isPlaced[at(k + 1)]) continue;
          heights.data[at(k)] = step(k);
          hasJump = true;
        }
        for (let k = 0; hasJump && k < line.length; k++) isPlaced[at(k)] = 1;
      }
    }
  }
  return heights;
}
