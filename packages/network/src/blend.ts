import { type Matrix, range } from "@swimlab/core-tensor";
import { add, apply, constant, type Expr, horner, mul, power, type Term } from "@swimlab/formula";
import { type BoxTree, boxTree } from "./box-tree.ts";
import type { Patch } from "./graph.ts";

/** A face's ramp t = slope · x + offset, which runs from 0 to 1 across the margin. */
export interface Ramp<T = number> {
  readonly input: number;
  readonly slope: T;
  readonly offset: T;
}

/** The ramps of a patch's closed faces. */
export function rampsOf({ low, high, lowMargin, highMargin }: Patch): Ramp[] {
  const ramp = (input: number, face: number, inward: number): Ramp[] =>
    Number.isFinite(face) ? [{ input, slope: 0.5 / inward, offset: 0.5 - (0.5 * face) / inward }] : [];
  return [...low.keys()].flatMap((i) => [...ramp(i, low[i], lowMargin[i]), ...ramp(i, high[i], -highMargin[i])]);
}

/** Rises from 0 to 1 on [0, 1] with four continuous derivatives, and s(t) + s(1 − t) = 1. */
function smoothStep(ramp: Expr): Expr {
  const t = apply("min", apply("max", ramp, 0), 1);
  return mul(power(t, constant(5)), horner(t, [126, -420, 540, -315, 70]));
}

/** A patch's weight as a formula of the standardised inputs. */
export const rampProduct = (ramps: readonly Ramp<Term>[], inputs: readonly Expr[]): Expr =>
  mul(...ramps.map(({ input, slope, offset }) => smoothStep(add(mul(slope, inputs[input]), offset))));

/** The boxes in which the patches have weight. */
export function patchTree(patches: readonly Patch[]): BoxTree {
  const boxes = patches.map(({ low, high, lowMargin, highMargin }, index) => ({
    index,
    low: low.map((face, i) => face - lowMargin[i]),
    high: high.map((face, i) => face + highMargin[i]),
  }));
  return boxTree(boxes, (some) => {
    // Along the input in which the boxes start at the most places.
    const places = [...some[0].low.keys()].map((i) => new Set(some.map(({ low }) => low[i])).size);
    const axis = places.indexOf(Math.max(...places));
    return some.toSorted((a, b) => a.low[axis] - b.low[axis] || 0);
  });
}

/** Each patch that has weight at some of the points, with their rows. */
export function* coveredRows(
  tree: BoxTree,
  x: Matrix,
  among = range(x.rows),
): Generator<[patch: number, rows: Int32Array]> {
  const { low, high } = tree;
  const { cols, data } = x;
  const inside = new Int32Array(among.length);
  let count = 0;
  for (let k = 0; k < among.length; k++) {
    const at = among[k] * cols;
    let j = 0;
    while (j < cols && data[at + j] > low[j] && data[at + j] < high[j]) j++;
    if (j === cols) inside[count++] = among[k];
  }
  if (count === 0) return;
  if ("index" in tree) yield [tree.index, inside.subarray(0, count)];
  else for (const half of tree.halves) yield* coveredRows(half, x, inside.subarray(0, count));
}
