import { leastSquares, type Matrix, Random, type RowSource, sliceRows } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { formula } from "@swimlab/formula";
import type { Graph } from "@swimlab/network";
import { type Dataset, Samples } from "@swimlab/plugin-api";
import { inputsOf } from "@swimlab/samples";
import type { Tested } from "../estimate/held-out.ts";
import { predictRows } from "../estimate/score.ts";
import type { Split } from "../split.ts";
import { snapshotInterpolator } from "./snapshots.ts";

/** Just enough to make collinear inputs harmless. */
const RIDGE = 1e-7;

export interface Baseline {
  readonly name: string;
  /** Those of one split after another. */
  readonly tests: readonly Tested[];
}

/** What one could do without a network, from the same training rows. */
export async function baselineOf(
  dataset: Dataset,
  tested: Dataset,
  splits: readonly Split[],
  backend: CpuBackend,
): Promise<Baseline> {
  const interpolate = snapshotInterpolator(dataset, tested);
  const tests: Tested[] = [];
  for (const { train, tests: own } of splits.filter((split) => split.tests.length > 0)) {
    const graph = interpolate ? undefined : await linearRegression(new Samples(dataset, train), backend);
    for (const test of own) {
      const predicted = graph
        ? predictRows(graph, backend, inputsOf(tested), test.rows)
        : interpolate?.(train, test.rows);
      tests.push({ ...test, predicted: predicted as Matrix });
    }
  }
  return { name: interpolate ? "snapshot interpolation" : "linear regression", tests };
}

async function linearRegression(samples: Samples, backend: CpuBackend): Promise<Graph> {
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
