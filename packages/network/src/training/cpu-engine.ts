import { range } from "@swimlab/core-tensor";
import type { BlockPass, CpuBackend } from "@swimlab/cpu-backends";
import { passPlan } from "./backpropagation.ts";
import type { GradientEngine, Objective, TrainingProblem } from "./objective.ts";

class CpuObjective implements Objective {
  readonly points: number;
  readonly #backend: CpuBackend;
  readonly #problem: TrainingProblem;
  /** Each is compiled when first needed. */
  readonly #passes = new Map<"errors" | "gradient" | number, BlockPass>();

  constructor(backend: CpuBackend, problem: TrainingProblem) {
    this.points = problem.x.rows;
    this.#backend = backend;
    this.#problem = problem;
  }

  errors(parameters: Float64Array): Float64Array {
    return this.#meanSquares(this.#pass("errors").run(parameters), this.points);
  }

  gradient(parameters: Float64Array, into: Float64Array, rows?: Int32Array): Float64Array {
    const { x, u } = this.#problem;
    const points = rows?.length ?? this.points;
    const pass = this.#pass(rows?.length ?? "gradient");
    if (rows) pass.load([x, u], rows);
    const sums = pass.run(parameters);
    const scale = 2 / (points * u.cols);
    for (let i = 0; i < into.length; i++) into[i] = scale * sums[i];
    return this.#meanSquares(sums, points);
  }

  /** A pass that holds all points, or one with room for a batch of the given size. */
  #pass(purpose: "errors" | "gradient" | number): BlockPass {
    let pass = this.#passes.get(purpose);
    if (!pass) {
      const whole = typeof purpose === "string";
      pass = this.#backend.blockPass(passPlan(this.#problem, purpose !== "errors"), whole ? this.points : purpose);
      this.#passes.set(purpose, pass);
      if (whole) pass.load([this.#problem.x, this.#problem.u], range(this.points));
    }
    return pass;
  }

  #meanSquares(sums: ArrayLike<number>, points: number): Float64Array {
    const outputs = this.#problem.u.cols;
    return new Float64Array(outputs).map((_, j) => sums[sums.length - outputs + j] / points);
  }

  [Symbol.dispose](): void {
    for (const pass of this.#passes.values()) pass[Symbol.dispose]();
  }
}

/** Fused passes in WebAssembly SIMD, on the threads of the backend. */
export const cpuEngine =
  (backend: CpuBackend): GradientEngine =>
  (problem) =>
    new CpuObjective(backend, problem);
