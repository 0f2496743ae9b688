import { Random } from "@swimlab/core-tensor";
import {
  type ProblemDocument,
  readProblem,
  type SolvedModel,
  type SolverOptions,
  solveProblem,
  solverOptions,
  withConstants,
} from "@swimlab/pde-solver";
import { validate } from "@swimlab/plugin-api";
import { type Choices, openEnvironment } from "@swimlab/project";

export interface SolveSettings extends Partial<SolverOptions>, Choices {
  /** Other values for the problem's constants. */
  readonly constants?: Readonly<Record<string, number | string>>;
  /** Default 0. */
  readonly seed?: number;
  /** Ends the work early, with the best model so far and `report.interrupted`. If it has come already, `solve` rejects. */
  readonly signal?: AbortSignal;
}

/** Solves a problem, or the one in a file. A missed tolerance shows in `report.converged`. */
export async function solve(problem: string | ProblemDocument, settings: SolveSettings = {}): Promise<SolvedModel> {
  const began = performance.now();
  const { constants = {}, seed = 0, signal, plugins, backend: name, ...given } = settings;
  const options = validate(solverOptions.strict(), given);
  const document = withConstants(typeof problem === "string" ? readProblem(problem) : problem, constants);
  const { registry, cpu } = await openEnvironment({ plugins, backend: name });
  signal?.throwIfAborted();
  const progress = async () => {};
  const context = { registry, backend: cpu, random: new Random(seed), progress };
  return (await solveProblem(document, options, { ...context, signal, began })).model;
}
