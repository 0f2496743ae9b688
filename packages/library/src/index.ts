// What `import … from "swimlab"` gives. Each name is a promise: docs/library.md lists them, and a test compares.

export {
  type Assignment,
  type Backend,
  type Bounds,
  column,
  type Device,
  dot,
  entry,
  InputError,
  type LeastSquaresOptions,
  leastSquares,
  levenbergMarquardt,
  linspace,
  type Matrix,
  matrix,
  NearestPoints,
  noScaling,
  type Precision,
  Random,
  type RowSource,
  range,
  row,
  type Scaling,
  sliceRows,
  sum,
  type Tensor,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
export type { CpuBackend } from "@swimlab/cpu-backends";
export { saveModel } from "@swimlab/data-io";
export type { Arrays, Errors, FitReport, FittedModel, Provenance, Values } from "@swimlab/fitting";
export { type Expr, formula, parseFormula } from "@swimlab/formula";
export {
  type ActivationLayer,
  type AffineLayer,
  type BlendLayer,
  cpuEngine,
  Evaluator,
  type Graph,
  type Layer,
  Model,
  type Patch,
  type PredictOptions,
  Trainer,
} from "@swimlab/network";
export type { ProblemDocument, SolvedModel, SolveReport } from "@swimlab/pde-solver";
// The contracts that plugins implement.
export type * from "@swimlab/plugin-api";
export {
  backendChecks,
  checkPlugin,
  defineCommand,
  defineFigure,
  defineMethod,
  definePlugin,
  expectedError,
  inputsOf,
  LossLog,
  nameOf,
  quantity,
  Registry,
  Samples,
  z,
} from "@swimlab/plugin-api";
export { loadRegistry, openBackend, type Source } from "@swimlab/project";
export { type ReportOptions, report } from "@swimlab/reports";
export type { Grid, SweepOptions, SweepResults } from "@swimlab/sweeps";
export { type FitSettings, fit, readData } from "./fit.ts";
export { loadModel } from "./load-model.ts";
export { type SolveSettings, solve } from "./solve.ts";
export { sweep } from "./sweep.ts";
