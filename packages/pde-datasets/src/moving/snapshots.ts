import { gridPoints, linspace, type Matrix, matrix, range, row, tabulate } from "@swimlab/core-tensor";
import type { DatasetGenerator } from "@swimlab/plugin-api";

/** Eight snapshots to train on, ends included, and the seven midway between them to score. */
const SNAPSHOTS = 15;

export type Axis = readonly [low: number, high: number, cells: number];

/** One row for each cell of a box, with the first axis running fastest. */
export const cellCentres = (...axes: Axis[]): Matrix =>
  gridPoints(
    axes.map(([low, high, cells]) => Array.from(range(cells), (i) => low + ((high - low) * (i + 0.5)) / cells)),
  );

interface Family {
  readonly name: string;
  readonly description: string;
  readonly axes: readonly Axis[];
  readonly parameter: readonly [name: string, low: number, high: number];
  readonly output: string;
  readonly expensive?: boolean;
  /** For each value of the parameter, in rising order, the field at every node. */
  solve(nodes: Matrix, values: Float64Array): Float64Array[];
}

/** `solve` for a field with a closed form. */
export const pointwise =
  (field: (node: Float64Array, parameter: number) => number): Family["solve"] =>
  (nodes, values) =>
    Array.from(values, (value) => tabulate(nodes.rows, 1, (i) => field(row(nodes, i), value)).data);

/** A field on a fixed mesh at evenly spaced values of one parameter, snapshot after snapshot. */
export function snapshotFamily({ axes, parameter, output, solve, ...entry }: Family): DatasetGenerator {
  const [name, low, high] = parameter;
  const count = axes.reduce((product, [, , cells]) => product * cells, 1);
  const [points, dimension] = [SNAPSHOTS * count, axes.length];
  const snapshotOf = (point: number) => Math.floor(point / count);
  return {
    ...entry,
    size: { points, inputs: dimension + 1, outputs: 1 },
    generate() {
      const [nodes, values] = [cellCentres(...axes), linspace(low, high, SNAPSHOTS)];
      const fields = solve(nodes, values);
      return {
        mesh: nodes,
        parameters: matrix(SNAPSHOTS, 1, values),
        u: tabulate(points, 1, (i) => fields[snapshotOf(i)][i % count]),
        inputs: [...["x", "y"].slice(0, dimension), name],
        outputs: [output],
        params: [name],
        trainRows: range(points).filter((i) => snapshotOf(i) % 2 === 0),
      };
    },
  };
}
