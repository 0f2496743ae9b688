import { InputError, matrix, tabulate } from "@swimlab/core-tensor";
import type { DatasetGenerator, Table } from "@swimlab/plugin-api";

export interface Axes {
  readonly x: Float64Array;
  readonly t: Float64Array;
}

/** The a-SWIM paper trains on this many points of each grid. */
const TRAIN_POINTS = 10_000;

/** What a generator on these axes declares about its size. */
export const sizeOn = ({ x, t }: Axes) => ({
  trainPoints: TRAIN_POINTS,
  size: { points: x.length * t.length, inputs: 2, outputs: 1 },
});

/** One row for each (xᵢ, tⱼ), with j running fastest. */
export function onGrid({ x, t }: Axes, value: (i: number, j: number) => number): Table {
  const points = x.length * t.length;
  return {
    x: tabulate(points, 2, (row, col) => (col === 0 ? x[Math.floor(row / t.length)] : t[row % t.length])),
    u: matrix(points, 1, tabulate(x.length, t.length, value).data),
    inputs: ["x", "t"],
    outputs: ["u"],
    params: [],
  };
}

/** A dataset whose constants can be given as arguments. `build` has their defaults. */
export const withConstants = (
  entry: Pick<DatasetGenerator, "name" | "description" | "expensive">,
  constants: readonly string[],
  build: (...values: number[]) => Pick<DatasetGenerator, "size" | "trainPoints" | "generate">,
): DatasetGenerator => ({
  ...entry,
  ...build(),
  withArguments(...given) {
    if (given.length <= constants.length) return build(...given);
    throw new InputError(`${entry.name}(${constants.join(", ")}) takes no more arguments, but got ${given.length}`);
  },
});
