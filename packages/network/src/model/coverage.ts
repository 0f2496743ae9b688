// Where a model's training points lay, as boxes around them.
import { type Matrix, matrix, range, row } from "@swimlab/core-tensor";
import * as z from "zod/mini";
import { type BoxTree, boxTree } from "../box-tree.ts";
import { conforming, damaged, type StoredTensor } from "./safetensors.ts";

/** Boxes in some of the inputs, with neighbours in consecutive rows. */
export interface Cover {
  readonly inputs: readonly number[];
  /** Each row has a box's lower corner and then its upper one, in the user's units. */
  readonly boxes: Matrix;
}

/** A point is near the data if each cover has a box that holds it. */
export type Coverage = readonly Cover[];

function treeOf({ inputs: { length }, boxes }: Cover): BoxTree {
  const leaf = (index: number) => ({
    index,
    low: row(boxes, index).subarray(0, length),
    high: row(boxes, index).subarray(length),
  });
  return boxTree(Array.from(range(boxes.rows), leaf));
}

function holds(tree: BoxTree, inputs: readonly number[], data: Float64Array, at: number): boolean {
  for (let j = 0; j < inputs.length; j++) {
    if (data[at + inputs[j]] < tree.low[j] || data[at + inputs[j]] > tree.high[j]) return false;
  }
  return "index" in tree || holds(tree.halves[0], inputs, data, at) || holds(tree.halves[1], inputs, data, at);
}

/** Tells whether the point that starts at `data[at]` is near the data. A missing input is near anything. */
export function coverTest(coverage: Coverage): (data: Float64Array, at: number) => boolean {
  const trees = coverage.map(treeOf);
  return (data, at) => trees.every((tree, k) => holds(tree, coverage[k].inputs, data, at));
}

/** Puts the boxes into `tensors`, and returns each cover's inputs. */
export const storeCoverage = (coverage: Coverage, tensors: Map<string, StoredTensor>) =>
  coverage.map(({ inputs, boxes: { rows, cols, data } }, k) => {
    tensors.set(`coverage.${k}`, { shape: [rows, cols], data });
    return inputs;
  });

/** Takes the boxes out of `tensors`. */
export function restoreCoverage(outline: unknown, tensors: Map<string, StoredTensor>, inputCount: number): Coverage {
  const input = z.int().check(z.nonnegative(), z.lt(inputCount));
  return conforming(outline, z.array(z.array(input)), "coverage").map((inputs, k) => {
    const { shape: [rows, cols, more] = [], data } = tensors.get(`coverage.${k}`) ?? {};
    if (!rows || cols !== 2 * inputs.length || more !== undefined)
      throw damaged(`coverage.${k} is missing or misshapen`);
    tensors.delete(`coverage.${k}`);
    return { inputs, boxes: matrix(rows, cols, data) };
  });
}
