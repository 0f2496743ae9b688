import { range, Scope } from "@swimlab/core-tensor";
import {
  type BlockPass,
  localBackend,
  type PassPlan,
  type PassStep,
  type PointRows,
  requireCpu,
} from "@swimlab/cpu-backends";
import { formula } from "@swimlab/formula";
import { backpropagation } from "./backpropagation.ts";
import { linksOf } from "./links.ts";
import type { GradientEngine, TrainingProblem } from "./objective.ts";
import { parameterVector } from "./parameters.ts";

/** Fused passes in WebAssembly SIMD, on the threads of a CPU backend, or by default on one. */
export const cpuEngine =
  (backend = localBackend()): GradientEngine =>
  (problem) => {
    requireCpu(backend);
    const { x, u } = problem;
    const scope = new Scope();
    const passes = new Map<"errors" | "gradient" | number, BlockPass>();

    /** Sums on all points or on some rows. Each kind of pass, and each size of batch, is compiled when first needed. */
    function sumsOf(kind: "errors" | "gradient", parameters: Float64Array, rows?: Int32Array) {
      const [key, points] = [rows?.length ?? kind, rows?.length ?? x.rows];
      const known = passes.get(key);
      const pass = known ?? scope.own(backend.blockPass(passPlan(problem, kind === "gradient"), points));
      passes.set(key, pass);
      if (rows || !known) pass.load([x, u], rows ?? range(points));
      const sums = pass.run(parameters);
      return { sums, points, errors: new Float64Array(u.cols).map((_, j) => sums[sums.length - u.cols + j] / points) };
    }

    return {
      points: x.rows,
      errors: (parameters) => sumsOf("errors", parameters).errors,
      gradient(parameters, into, rows) {
        const { sums, points, errors } = sumsOf("gradient", parameters, rows);
        const scale = 2 / (points * u.cols);
        for (let i = 0; i < into.length; i++) into[i] = scale * sums[i];
        return errors;
      },
      [Symbol.dispose]: () => scope[Symbol.dispose](),
    };
  };

/**
 * The pass over data rows x, u. Its sums are the gradient of ½ Σ (h − u)², if that is wanted, and then each output's
 * Σ (h − u)².
 */
function passPlan({ layers, x, u, precision }: TrainingProblem, withGradient: boolean): PassPlan {
  const { forward, backward, h, g, scratchRows } = backpropagation(linksOf(layers, x.cols), x.cols);
  if (h.count !== u.cols) throw new RangeError(`the layers have ${h.count} output(s), but the points have ${u.cols}`);
  const targets: PointRows = { space: "data", start: x.cols, count: u.cols };
  const live: PointRows = { space: "data", start: x.cols + u.cols, count: 1 };
  const constants = parameterVector(layers).length;
  const squares = { space: "sums", start: withGradient ? constants : 0, count: u.cols } as const;
  const results = [
    [g, formula`live * (h - u)`],
    [squares, formula`(live * (h - u))^2`],
  ] as const;
  const loss: PassStep = { kind: "map", rows: u.cols, operands: { h, u: targets, live }, results };
  const steps = [...forward, loss, ...(withGradient ? backward : [])];
  return { precision, dataRows: live.start, scratchRows, constants, sums: squares.start + u.cols, steps };
}
