import { type Matrix, matrix, range } from "@swimlab/core-tensor";
import { orderedLines } from "./roughness.ts";
import { linesAlong, type Structure } from "./structure.ts";

/** A step between two nodes is a jump if it is this many times as steep as those on both sides. A resolved wave is not. */
const STEEPER = 8;

/**
 * Rows × outputs: the height of a jump between a row and the next along the finest axis of a grid, and else 0. A front
 * that is steep only along a coarser axis is placed by the finer one, and one that lies across that axis alone shows on
 * its held-out lines.
 */
export function jumpsIn({ factors, found }: Structure, u: Matrix): Matrix | undefined {
  const finest = factors.at(-1);
  if (!finest?.positions || factors.length < 2) return undefined;
  const { labels, positions } = finest;
  const heights = matrix(u.rows, u.cols);
  for (const line of orderedLines(finest, linesAlong(finest, found), range(u.rows))) {
    for (let j = 0; j < u.cols; j++) {
      const step = (k: number) => Math.abs(u.data[line[k + 1] * u.cols + j] - u.data[line[k] * u.cols + j]);
      const slope = (k: number) => step(k) / (positions[labels[line[k + 1]]] - positions[labels[line[k]]]);
      for (let k = 1; k < line.length - 2; k++) {
        if (slope(k) > STEEPER * Math.max(slope(k - 1), slope(k + 1))) heights.data[line[k] * u.cols + j] = step(k);
      }
    }
  }
  return heights;
}
