import { InputError, matrix } from "@swimlab/core-tensor";
import { Model } from "@swimlab/network";
import { type Dataset, type FitContext, located } from "@swimlab/plugin-api";
import { freshPoints, relativeL2, residualOf, valuesOf } from "./assess.ts";
import { marchingFor, type SolverOptions } from "./options.ts";
import type { ProblemDocument } from "./problem/document.ts";
import { valuesAt } from "./problem/geometry.ts";
import { compileProblem, type Problem } from "./problem/problem.ts";
import { graphOf } from "./solver/assemble.ts";
import { march } from "./solver/march.ts";

const CHECKED_POINTS = 20_000;
/** The most pairs of solves, each aiming lower than the last. */
const ATTEMPTS = 3;
/** Two solves may agree on a compromise between conditions that contradict each other. Their defect then shows it. */
const LARGEST_DEFECT = 30;

export interface SolveReport {
  readonly tolerance: number;
  /** Whether the estimate and the defect both meet it. */
  readonly converged: boolean;
  /** The relative L2 distance from a second solve with other neurons, points and windows. */
  readonly errorEstimate: number;
  /** Against the exact solution or the reference, if there is one. */
  readonly relativeL2: number | null;
  /** The equation's, on fresh points: its root mean square, and that relative to the equation's terms. */
  readonly residual: number;
  readonly relativeResidual: number;
  /** The largest residual of the equation or a condition in any window, relative to the solution's size. */
  readonly defect: number;
  readonly windows: number;
  readonly neurons: number;
  /** Of the solve that gave the model, and of all solves and checks. */
  readonly solveSeconds: number;
  readonly totalSeconds: number;
}

export type SolvedModel = Model & { readonly report: SolveReport };

/**
 * Solves a problem twice over, and again with a lower aim while the two differ by more than the tolerance.
 * `compared` is the truth if there is one, and else the second solve.
 */
export async function solveProblem(
  document: ProblemDocument,
  options: SolverOptions,
  context: FitContext,
  test?: Dataset,
): Promise<{ model: SolvedModel; compared: Dataset }> {
  const began = performance.now();
  const { backend, registry, random } = context;
  const problem = compileProblem(document);
  const { tolerance = problem.tolerance } = options;
  const marching = marchingFor(problem, options, registry);
  const x = await freshPoints(
    problem,
    Math.ceil(CHECKED_POINTS / Math.ceil(problem.dimension / 5)),
    backend,
    random.stream("check"),
  );
  const truth = await truthOf(problem, x, context, test);

  async function once(label: string, goal: number) {
    const started = performance.now();
    const progress: FitContext["progress"] = (fraction, stage) =>
      context.progress(fraction, `solve ${label}, ${stage}`);
    const solution = await march(problem, { ...marching, goal }, { backend, random: random.stream(label), progress });
    const graph = graphOf(solution);
    return { ...solution, graph, seconds: (performance.now() - started) / 1000, values: valuesOf(graph, x, backend) };
  }
  let best: (Awaited<ReturnType<typeof once>> & { estimate: number; other: Float64Array }) | undefined;
  for (let attempt = 1, { goal } = marching; attempt <= ATTEMPTS; attempt++) {
    const [first, second] = [await once(`${attempt}a`, goal), await once(`${attempt}b`, goal)];
    const estimate = relativeL2(first.values, second.values);
    if (!best || estimate < best.estimate) best = { ...first, estimate, other: second.values };
    if (estimate <= tolerance || Math.max(first.defect, second.defect) > LARGEST_DEFECT * goal) break;
    goal *= Math.max(0.03, (0.3 * tolerance) / estimate);
  }

  const { graph, estimate, defect, pieces, seconds, other } = best as NonNullable<typeof best>;
  const figures = {
    tolerance,
    converged: estimate <= tolerance && defect <= LARGEST_DEFECT * tolerance,
    errorEstimate: estimate,
    relativeL2: truth ? relativeL2(valuesOf(graph, truth.x, backend), truth.u.data) : null,
    ...(await residualOf(problem, graph, x, backend)),
    defect,
    windows: pieces.length,
  };
  const { variables: inputs, unknown, low, high } = problem;
  const model = new Model(graph, {
    inputs,
    outputs: [unknown],
    params: [],
    range: { low, high },
    about: { problem: document, options, ...figures },
  });
  const report = {
    ...figures,
    neurons: model.neurons,
    solveSeconds: seconds,
    totalSeconds: (performance.now() - began) / 1000,
  };
  const compared = { ...(truth ?? { x, u: matrix(x.rows, 1, other) }), inputs, outputs: [unknown], params: [] };
  return { model: Object.assign(model, { report }), compared };
}

/** What to score against: the test data, or else the exact solution at `x`, or else the reference. */
export async function truthOf(
  problem: Problem,
  x: Dataset["x"],
  { backend, registry }: Pick<FitContext, "backend" | "registry">,
  test?: Dataset,
): Promise<Pick<Dataset, "x" | "u"> | undefined> {
  const { exact, reference, variables } = problem;
  if (!test && exact) {
    const u = await valuesAt(backend, variables, [exact], x);
    if (!u.data.every(Number.isFinite)) throw new InputError("exact: it is not finite everywhere in the domain");
    return { x, u };
  }
  try {
    const data =
      test ?? (reference === undefined ? undefined : await registry.get("datasets", reference).generate({ backend }));
    if (!data || (data.x.cols === variables.length && data.u.cols === 1)) return data;
    throw new InputError(`it has ${data.inputs} and ${data.outputs}, not ${variables} and one output`);
  } catch (error) {
    throw located(test ? "the test data" : "reference", error);
  }
}
