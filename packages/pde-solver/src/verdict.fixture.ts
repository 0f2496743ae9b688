// The solver is not told the exact solution that these expectations use.

import { Random } from "@swimlab/core-tensor";
import { evaluate, parseFormula } from "@swimlab/formula";
import { expect } from "vitest";
import type { ProblemDocument, SolvedModel } from "./index.ts";
import { solve } from "./solving.fixture.ts";

/** Few neurons, for problems that more would not solve either. */
const FEW = { width: 100 };

/** Relative L2, at points that are evenly spaced in the first variable. */
export function trueError(model: SolvedModel, exact: string) {
  const { inputs, range } = model;
  const formula = parseFormula(exact, inputs);
  const random = new Random("truth");
  const count = 20_000;
  const points = Array.from({ length: count }, (_, i) =>
    inputs.map(
      (_, j) => range.low[j] + (range.high[j] - range.low[j]) * (j === 0 ? (i + 0.5) / count : random.uniform()),
    ),
  );
  let [errors, sizes] = [0, 0];
  for (const [i, [value]] of model.predict(points).entries()) {
    const truth = evaluate(formula, Object.fromEntries(inputs.map((name, j) => [name, points[i][j]])));
    errors += (value - truth) ** 2;
    sizes += truth ** 2;
  }
  return Math.sqrt(errors / sizes);
}

export async function expectRight(problem: ProblemDocument, exact: string) {
  const model = await solve(problem);
  expect(model.report.reasons).toEqual([]);
  expect(model.report.converged).toBe(true);
  expect(trueError(model, exact)).toBeLessThan(model.report.tolerance);
}

export async function expectMissed(problem: ProblemDocument, reason: RegExp, options = FEW) {
  const model = await solve(problem, options);
  expect(model.report.converged).toBe(false);
  expect(model.report.reasons.join("\n")).toMatch(reason);
  return model;
}
