import { definePlugin } from "@swimlab/plugin-api";
import { solveCommand } from "./command.ts";
import { collocation } from "./in-grids.ts";

export { problemDataset, problemSize } from "./in-grids.ts";
export { type SolverOptions, solverOptions } from "./options.ts";
export { type ProblemDocument, readProblem, withConstants } from "./problem/document.ts";
export { type SolvedModel, type SolveReport, solveProblem } from "./solve.ts";

export default definePlugin({ name: "pde-solver", methods: [collocation], commands: [solveCommand] });
