// The baseline for parametric data: linear interpolation between the training snapshots around a new one.

import {
  type Matrix,
  matrix,
  NearestPoints,
  range,
  row,
  rowsByLabel,
  type Scaling,
  tabulate,
} from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";
import { type InputRows, inputsOf, parameterColumns } from "@swimlab/samples";
import { interpolationWeights } from "./neighbours.ts";

/** Each held-out snapshot is compared with all others. Data with more of them counts as a table. */
const MAX_SNAPSHOTS = 20_000;

/** Standardised columns `first` … `first + count − 1` of some rows. */
const part = (x: InputRows, rows: ArrayLike<number>, { shift, scale }: Scaling, first: number, count: number) =>
  tabulate(rows.length, count, (i, j) => (x.entry(rows[i], first + j) - shift[first + j]) / scale[first + j]);

/** Gives the values at a split's test rows. Undefined unless the data is several snapshots. */
export function snapshotInterpolator(
  dataset: Dataset,
  tested: Dataset,
): ((train: Int32Array, test: Int32Array) => Matrix) | undefined {
  const { u, params } = dataset;
  const [x, wantedX] = [inputsOf(dataset), inputsOf(tested)];
  if (params.length === 0) return undefined;
  const coordinates = x.cols - params.length;
  const labels = x.labels(parameterColumns(dataset));
  const testLabels = tested === dataset ? labels : wantedX.labels(parameterColumns(tested));
  if (labels.count < 2 || labels.count === x.rows || labels.count > MAX_SNAPSHOTS) return undefined;
  const scaling = x.scaling(range(x.rows));
  const parametersOf = (of: InputRows, snapshots: Int32Array[]) =>
    part(
      of,
      snapshots.map(([first]) => first),
      scaling,
      coordinates,
      params.length,
    );

  return (train, test) => {
    const [known, wanted] = [rowsByLabel(labels, train), rowsByLabel(testLabels, test)];
    const [knownAt, wantedAt] = [parametersOf(x, known), parametersOf(wantedX, wanted)];
    const finders = known.map((rows) => nodeFinder(x, rows, coordinates, scaling));
    const positionOf = new Int32Array(wantedX.rows);
    for (let k = 0; k < test.length; k++) positionOf[test[k]] = k;

    const predicted = matrix(test.length, u.cols);
    for (const [s, rows] of wanted.entries()) {
      for (const [neighbour, weight] of interpolationWeights(knownAt, row(wantedAt, s))) {
        for (let k = 0; k < rows.length; k++) {
          const [from, to] = [finders[neighbour](wantedX, rows[k], k) * u.cols, positionOf[rows[k]] * u.cols];
          for (let j = 0; j < u.cols; j++) predicted.data[to + j] += weight * u.data[from + j];
        }
      }
    }
    return predicted;
  };
}

/** Finds a snapshot's row nearest to a point. On a shared mesh that is the one at the point's own position. */
function nodeFinder(x: InputRows, rows: Int32Array, coordinates: number, scaling: Scaling) {
  let tree: NearestPoints | undefined;
  return (points: InputRows, point: number, position: number): number => {
    const guess = Math.min(position, rows.length - 1);
    let j = 0;
    while (j < coordinates && x.entry(rows[guess], j) === points.entry(point, j)) j++;
    if (j === coordinates) return rows[guess];
    tree ??= new NearestPoints(part(x, rows, scaling, 0, coordinates));
    return rows[tree.find(part(points, [point], scaling, 0, coordinates).data, guess)];
  };
}
