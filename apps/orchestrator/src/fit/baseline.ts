import {
  type Backend,
  formula,
  leastSquares,
  type Matrix,
  Random,
  type RowSource,
  sliceRows,
  stackRows,
} from "@swimlab/core-tensor";
import type { Graph } from "@swimlab/network";
import { type Dataset, Samples } from "@swimlab/plugin-api";
import { predictRows } from "../evaluation/score.ts";
import type { Split } from "../evaluation/split.ts";
import { snapshotInterpolator } from "./snapshots.ts";

/** Just enough to make collinear inputs harmless. */
const RIDGE = 1e-7;

export interface Baseline {
  readonly name: string;
  /** At the test rows of one split after another. */
  readonly predicted: Matrix;
}

/** What one could do without a network, from the same training rows. */
export async function baselineOf(
  dataset: Dataset,
  tested: Dataset,
  splits: readonly Split[],
  backend: Backend,
): Promise<Baseline> {
  const interpolate = snapshotInterpolator(dataset, tested);
  if (interpolate) return { name: "snapshot interpolation", predicted: stackRows(splits.map(interpolate)) };
  const parts = [];
  for (const { train, test } of splits) {
    parts.push(predictRows(await linearRegression(new Samples(dataset, train), backend), backend, tested.x, test));
  }
  return { name: "linear regression", predicted: stackRows(parts) };
}

async function linearRegression(samples: Samples, backend: Backend): Promise<Graph> {
  const data = samples.standardised();
  const source: RowSource = {
    rows: data.points,
    unknowns: 1 + data.inputs,
    targets: data.outputs,
    fill(rows, a, b) {
      const { x, u } = data.take(rows);
      backend.map({}, [a.sliceColumns(0, 1), formula`1`]);
      backend.write(a.sliceColumns(1), x);
      backend.write(b, u);
    },
  };
  const { coefficients } = await leastSquares(backend, source, { random: new Random("baseline"), ridge: RIDGE });
  const [bias, weights] = [sliceRows(coefficients, 0, 1), sliceRows(coefficients, 1, data.inputs)];
  return { ...data.scalings, layers: [{ kind: "affine", weights, bias }] };
}
