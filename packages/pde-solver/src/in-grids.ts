// A problem as a dataset of a sweep, and the solver as a method.

import { InputError, Random } from "@swimlab/core-tensor";
import { graphValues } from "@swimlab/network";
import { type DataSize, defineMethod, type Method, type Table } from "@swimlab/plugin-api";
import { freshPoints } from "./assess.ts";
import { Budget } from "./budget.ts";
import type { SolveContext } from "./context.ts";
import { marchingFor, solverOptions } from "./options.ts";
import type { ProblemDocument } from "./problem/document.ts";
import { compileProblem } from "./problem/problem.ts";
import { solveProblem } from "./solve.ts";
import { graphOf, spansOf } from "./solver/assemble.ts";
import { march } from "./solver/march.ts";
import { surveyOf } from "./survey/survey.ts";
import { truthsOf } from "./truth.ts";

/** As many as `solve` compares solutions at. */
const POINTS = 20_000;

/** Also checks the problem. */
export function problemSize(document: unknown, { registry }: Pick<SolveContext, "registry">): DataSize {
  const { variables, exact, reference } = compileProblem(document);
  return !exact && reference
    ? registry.get("datasets", reference).size
    : { points: POINTS, inputs: variables.length, outputs: 1 };
}

/** The exact solution, or else the reference, or else a solve that has met the problem's tolerance. */
export async function problemDataset(
  document: unknown,
  environment: Pick<SolveContext, "backend" | "registry">,
): Promise<Table> {
  const { backend } = environment;
  const problem = compileProblem(document);
  const random = new Random("problem");
  const x = await freshPoints({ problem, backend, random }, POINTS);
  const names = { inputs: problem.variables, outputs: [problem.unknown], params: [], problem: document };
  const [truth] = await truthsOf(problem.exact ? { ...problem, reference: undefined } : problem, x, environment);
  if (truth) return { x: truth.x, u: truth.u, ...names };
  const { model } = await solveProblem(document as ProblemDocument, solverOptions.parse({}), {
    ...environment,
    random,
    progress: async () => {},
  });
  const { graph, report } = model;
  if (!report.converged)
    throw new InputError(
      `the problem has no exact solution to score against, and a solve missed its tolerance of ${report.tolerance}: ${report.reasons.join("; ")}`,
    );
  return { x, u: graphValues(graph, x, backend), ...names };
}

export const collocation: Method = defineMethod({
  name: "collocation",
  description: "solves the dataset's equation, and sees none of its values",
  options: solverOptions,
  cpuOnly: true,
  needsProblem: true,
  cost: () => ({ flops: 1e11, bytes: 6e8 }),
  async fit(data, options, context) {
    if (data.problem === undefined)
      throw new InputError('collocation needs an equation: give the dataset as { "problem": FILE }');
    const budget = new Budget(options.seconds);
    const problem = compileProblem(data.problem);
    const { cpu: backend, random, registry } = context;
    const survey = await surveyOf({ problem, backend, random: random.stream("survey"), pause: budget.pause });
    const solution = await march(problem, marchingFor(problem, survey, options, registry, budget), {
      ...context,
      backend,
    });
    const { pieces, defect, hurried } = solution;
    const reached = spansOf(solution).at(-1)?.end;
    const cutShort = { outOfTime: true, ...(reached !== undefined && { reached }) };
    return { graph: graphOf(solution), details: { windows: pieces.length, defect, ...(hurried && cutShort) } };
  },
});
