import { InputError } from "@swimlab/core-tensor";
import { isSmooth, parseFormula } from "@swimlab/formula";
import { type Activation, type Lookup, nameOf, z } from "@swimlab/plugin-api";
import type { Budget } from "./budget.ts";
import type { Problem } from "./problem/problem.ts";
import { Landmarks } from "./solver/landmarks.ts";
import type { Marching } from "./solver/march.ts";
import type { Survey } from "./survey/survey.ts";

export const solverOptions = z.object({
  tolerance: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe("the relative L2 error to reach; by default the problem's"),
  activation: nameOf("activations").default("tanh").describe("any smooth one"),
  width: z.int().min(16).max(4000).default(3000).describe("the most neurons in a time window"),
  seconds: z.number().positive().default(120).describe("for all solves and checks; then the best model so far is kept"),
});

export type SolverOptions = z.output<typeof solverOptions>;

/** The defect that a window aims at, as a multiple of the tolerance, by the order in time: errors add up over time. */
const AIM = [2, 0.2, 0.03];

function smooth(activation: Activation): Activation {
  const { name, formula, parameters = {} } = activation;
  if (isSmooth(parseFormula(formula, ["z", ...Object.keys(parameters)]), "z")) return activation;
  throw new InputError(`the activation ${name} has a kink, and an equation needs a smooth one such as tanh`);
}

export const marchingFor = (
  problem: Problem,
  survey: Survey,
  { tolerance = problem.tolerance, activation, width }: SolverOptions,
  registry: Lookup,
  budget: Budget,
): Marching => ({
  activation: smooth(registry.get("activations", activation)),
  goal: AIM[problem.timeOrder] * tolerance,
  width,
  landmarks: new Landmarks(problem, survey),
  budget,
});
