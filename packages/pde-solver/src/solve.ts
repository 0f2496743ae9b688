import { graphValues, Model } from "@swimlab/network";
import type { Table } from "@swimlab/plugin-api";
import { Attempts, comparedPoints } from "./attempts.ts";
import { Budget, type Limits } from "./budget.ts";
import type { SolveContext } from "./context.ts";
import { marchingFor, type SolverOptions } from "./options.ts";
import type { ProblemDocument } from "./problem/document.ts";
import { compileProblem } from "./problem/problem.ts";
import { surveyOf } from "./survey/survey.ts";
import { truthsOf } from "./truth.ts";

export interface SolveReport {
  readonly tolerance: number;
  /** Whether every check meets it. */
  readonly converged: boolean;
  /** Why not, in plain words. Empty if it has converged. */
  readonly reasons: readonly string[];
  /** What the problem says to no effect. */
  readonly notes: readonly string[];
  /** Whether the seconds ran out or the signal came before the work was done. */
  readonly outOfTime: boolean;
  readonly interrupted: boolean;
  /** Of the relative L2 error: the larger of the defect and the distance from a second solve. */
  readonly errorEstimate: number;
  /** Against the test data, the exact solution or the reference, if there is one. */
  readonly relativeL2: number | null;
  /** The equation's, on fresh points: its root mean square, and that over what an error of 100% would make. */
  readonly residual: number;
  readonly relativeResidual: number;
  /** The largest effect of a residual of the equation or a condition, relative to the solution's size. */
  readonly defect: number;
  readonly windows: number;
  readonly neurons: number;
  /** Of the solve that gave the model, and of all solves and checks. */
  readonly solveSeconds: number;
  readonly totalSeconds: number;
}

export type SolvedModel = Model & { readonly report: SolveReport };

/**
 * Solves a problem twice over and checks the result, and again with a lower aim while that may help.
 * `compared` is the truth if there is one, and else the second solve.
 */
export async function solveProblem(
  document: ProblemDocument,
  options: SolverOptions,
  context: SolveContext & Limits,
  test?: Table,
): Promise<{ model: SolvedModel; compared: Table }> {
  const called = performance.now();
  const { backend, registry, random } = context;
  const budget = new Budget(options.seconds, context);
  const problem = compileProblem(document);
  const { tolerance = problem.tolerance } = options;
  const everywhere = await comparedPoints(problem, budget, context);
  const survey = await surveyOf({ problem, backend, random: random.stream("survey"), pause: budget.pause });
  const marching = marchingFor(problem, survey, options, registry, budget);
  const criteria = { problem, survey, tolerance, backend, truths: await truthsOf(problem, everywhere, context, test) };
  const { best, cutShort } = await new Attempts(criteria, marching, context, everywhere).run();

  const { solved, other, covered, x } = best;
  const converged = best.complete && best.reasons.length === 0;
  const interrupted = budget.stop === "signal";
  const outOfTime = !converged && !interrupted && cutShort;
  const unconfirmed = best.reasons.length === 0;
  const figures = {
    tolerance,
    converged,
    reasons: [
      ...(interrupted && !converged
        ? [`it was interrupted${unconfirmed ? " before the solution was confirmed" : ""}`]
        : []),
      ...(outOfTime ? [`${options.seconds} seconds were too few${unconfirmed ? " to confirm the solution" : ""}`] : []),
      ...best.reasons,
    ],
    notes: survey.notes,
    outOfTime,
    interrupted,
    errorEstimate: best.estimate,
    relativeL2: best.error,
    residual: best.residual,
    relativeResidual: best.relativeResidual,
    defect: best.defect,
    windows: solved.pieces.length,
  };
  const names = { inputs: problem.variables, outputs: [problem.unknown], params: [] };
  const model = new Model(solved.graph, {
    ...names,
    range: { low: covered.low, high: covered.high },
    about: { problem: document, options, ...figures },
  });
  const report = {
    ...figures,
    neurons: model.neurons,
    solveSeconds: solved.seconds,
    totalSeconds: (performance.now() - called) / 1000,
  };
  const whole = covered.high.every((end, j) => end === problem.high[j]);
  const compared = (whole && criteria.truths[0]) || {
    x,
    u: graphValues((other ?? solved).graph, x, backend),
  };
  return { model: Object.assign(model, { report }), compared: { x: compared.x, u: compared.u, ...names } };
}
