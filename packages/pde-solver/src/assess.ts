// How good a solution is, judged from the model that the user gets.
import {
  add,
  apply,
  type Backend,
  dot,
  type Expr,
  type Matrix,
  type Random,
  stackColumns,
  tabulate,
} from "@swimlab/core-tensor";
import { Evaluator, type Graph } from "@swimlab/network";
import { Geometry, valuesAt } from "./problem/geometry.ts";
import type { Problem } from "./problem/problem.ts";
import { jetName, jetsIn } from "./problem/symbols.ts";

/** Evenly spread over space and time. */
export async function freshPoints(problem: Problem, count: number, backend: Backend, random: Random): Promise<Matrix> {
  const { timeOrder, dimension, low, high } = problem;
  const space = await new Geometry(problem, backend, random).interior(count);
  return timeOrder === 0
    ? space
    : stackColumns([space, tabulate(count, 1, () => random.uniform(low[dimension], high[dimension]))]);
}

export function valuesOf(graph: Graph, x: Matrix, backend: Backend): Float64Array {
  using evaluator = new Evaluator(graph, backend);
  return evaluator.evaluate(x)[0].data;
}

/** Absolute, where the truth is all zeros. */
export function relativeL2(values: Float64Array, truth: Float64Array): number {
  const errors = values.map((value, i) => value - truth[i]);
  return Math.sqrt(dot(errors, errors) / (dot(truth, truth) || truth.length));
}

const termsOf = (sum: Expr): Expr[] =>
  sum.op === "add" || sum.op === "sub" || sum.op === "neg" ? sum.args.flatMap(termsOf) : [sum];

/** The root mean square of left − right, and that as a share of the size of the equation's terms. */
export async function residualOf({ equation, variables }: Problem, graph: Graph, x: Matrix, backend: Backend) {
  const jets = jetsIn(equation);
  using evaluator = new Evaluator(graph, backend);
  const table = stackColumns([x, ...jets.map((by) => evaluator.evaluate(x, [by])[0])]);
  const size = add(...termsOf(equation).map((term) => apply("abs", term)));
  const norms: number[] = [];
  for (const formula of [equation, size]) {
    const { data } = await valuesAt(backend, [...variables, ...jets.map(jetName)], [formula], table);
    norms.push(Math.sqrt(dot(data, data) / x.rows));
  }
  return { residual: norms[0], relativeResidual: norms[0] / (norms[1] || 1) };
}
