import { type Backend, type Matrix, Random, sum, tabulate } from "@swimlab/core-tensor";
import { cpuBeside } from "@swimlab/cpu-backends";
import { graphValues } from "@swimlab/network";
import { Samples, type Table } from "@swimlab/samples";
import type { FitContext, Method } from "../method.ts";
import { type Options, resolveOptions } from "../options.ts";
import type { Registry } from "../registry.ts";
import { ensure } from "./ensure.ts";

export interface CheckContext {
  readonly registry: Registry;
  readonly backend: Backend;
}

const [NODES, SNAPSHOTS] = [40, 9];
/** The common options, set for a quick fit. */
const SMALL: Options = { width: 24, steps: 300 };

/** Smooth snapshots in units far from 1, which every kind of method can take. */
function smallProblem(): Table {
  const at = (i: number) => [(i % NODES) / NODES, Math.floor(i / NODES) / SNAPSHOTS];
  return {
    x: tabulate(NODES * SNAPSHOTS, 2, (i, j) => 300 + 50 * at(i)[j]),
    u: tabulate(NODES * SNAPSHOTS, 1, (i) => 1e-3 * (Math.sin(3 * at(i)[0]) + at(i)[1])),
    inputs: ["x", "mu"],
    outputs: ["u"],
    params: ["mu"],
    groups: Int32Array.from({ length: NODES * SNAPSHOTS }, (_, i) => Math.floor(i / NODES)),
  };
}

export const same = (a: Matrix, b: Matrix) => a.data.every((value, i) => value === b.data[i]);

/** Fits a small problem: the result must be finite, better than the mean, and repeatable, and leave nothing behind. */
export async function checkFit(method: Method, given: Options, { registry, backend }: CheckContext): Promise<void> {
  const small = Object.entries(SMALL).filter(([key]) => key in method.options.shape);
  const options = resolveOptions(method, { ...Object.fromEntries(small), ...given }, registry);
  const dataset = smallProblem();
  const { x, u } = smallProblem();
  const cpu = cpuBeside(backend);
  const predictions = async (progress: FitContext["progress"]) => {
    const result = await method.fit(new Samples(dataset), options, {
      backend,
      cpu,
      registry,
      random: new Random(0),
      progress,
    });
    return "predict" in result ? result.predict(x) : graphValues(result.graph, x);
  };

  const before = cpu.bytesInUse;
  const first = await predictions(async (fraction) =>
    ensure(fraction >= 0 && fraction <= 1, `reports a progress of ${fraction}, outside 0 … 1`),
  );
  ensure(cpu.bytesInUse <= before, "leaves tensors on the backend; declare them with `using`");
  ensure(same(dataset.x, x) && same(dataset.u, u), "changes its data");
  ensure(first.rows === u.rows && first.cols === u.cols, `predicts ${first.cols} outputs for data with ${u.cols}`);
  ensure(first.data.every(Number.isFinite), "predicts values that are not finite");
  const mean = sum(u.data) / u.rows;
  const squaredError = (guess: (i: number) => number) => sum(u.data.map((value, i) => (value - guess(i)) ** 2));
  ensure(
    squaredError((i) => first.data[i]) < squaredError(() => mean),
    "fits a smooth function no better than its mean",
  );
  const second = await predictions(async () => {});
  ensure(same(first, second), "gives another result under the same seed; draw from the context's `random`");
}
