import {
  type Backend,
  dot,
  entry,
  InputError,
  labelRows,
  leastSquares,
  type Matrix,
  matrix,
  membersOf,
  product,
  type Random,
  type RowSource,
  range,
  row,
  stackRows,
  standardise,
  sum,
  tabulate,
  takeColumns,
  takeRows,
  transpose,
} from "@swimlab/core-tensor";
import { defineMethod, z } from "@swimlab/plugin-api";

const MAX_SNAPSHOTS = 3000;

/** r² log r about each of the `known` parameters, then 1 and the parameters themselves. */
const thinPlate = (at: Matrix, known: Matrix): Matrix =>
  tabulate(at.rows, known.rows + 1 + at.cols, (i, j) => {
    if (j >= known.rows) return j === known.rows ? 1 : entry(at, i, j - known.rows - 1);
    const square = sum(row(at, i).map((value, k) => (value - entry(known, j, k)) ** 2));
    return square && (square * Math.log(square)) / 2;
  });

/** The spline's coefficients for a value of 1 at each snapshot in turn and 0 at the others. */
async function cardinalSplines(backend: Backend, known: Matrix, random: Random): Promise<Matrix> {
  const top = thinPlate(known, known);
  const system = tabulate(top.cols, top.cols, (i, j) =>
    i < top.rows ? entry(top, i, j) : j < top.rows ? entry(top, j, i) : 0,
  );
  const source: RowSource = {
    rows: system.rows,
    unknowns: system.cols,
    targets: known.rows,
    fill(rows, a, b) {
      backend.write(a, takeRows(system, rows));
      backend.write(
        b,
        tabulate(rows.length, known.rows, (i, j) => Number(rows[i] === j)),
      );
    },
  };
  return (await leastSquares(backend, source, { random, ridge: 0, whitened: system.cols })).coefficients;
}

/** The modes of a full-rank POD only rotate the snapshots, so interpolating their coefficients is interpolating those. */
export const podRbf = defineMethod({
  name: "pod-rbf",
  description:
    "full-rank POD with thin-plate interpolation over the parameters; a baseline that predicts only on its mesh",
  options: z.object({}),
  cpuOnly: true,
  cost: ({ points, inputs, outputs }) => ({ flops: 100 * points * outputs, bytes: 32 * points * (inputs + outputs) }),
  async fit(samples, _, { backend, random }) {
    const { inputs, params, outputs } = samples;
    if (params === 0) throw new InputError("pod-rbf needs snapshots: name the dataset's params");
    const snapshots = samples.snapshots();
    if (!snapshots) throw new InputError("pod-rbf needs every snapshot on the same mesh");
    const { mesh, parameters, u } = snapshots;
    if (parameters.rows > MAX_SNAPSHOTS)
      throw new InputError(`pod-rbf takes up to ${MAX_SNAPSHOTS} snapshots, not ${parameters.rows}`);
    const { input } = samples.standardised().scalings;
    const [places, settings] = [range(mesh.cols), range(inputs).subarray(mesh.cols)];
    const scaling = { shift: input.shift.subarray(mesh.cols), scale: input.scale.subarray(mesh.cols) };
    const parametersOf = (points: Matrix) => standardise(takeColumns(points, settings), scaling);
    const known = standardise(parameters, scaling);
    const splines = await cardinalSplines(backend, known, random);
    const fields = transpose(matrix(parameters.rows, mesh.rows * outputs, u.data));
    return {
      predict(at: Matrix) {
        const found = labelRows(stackRows([mesh, takeColumns(at, places)]));
        if (found.count > mesh.rows) throw new InputError("pod-rbf predicts only on the mesh of its snapshots");
        const asked = labelRows(at, inputs - params);
        const weights = product(thinPlate(parametersOf(takeRows(at, membersOf(asked))), known), splines);
        return tabulate(at.rows, outputs, (i, k) =>
          dot(row(weights, asked.labels[i]), row(fields, found.labels[mesh.rows + i] * outputs + k)),
        );
      },
    };
  },
});
