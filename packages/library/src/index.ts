// The library: what `import … from "swimlab"` gives.

// For plugins: all that the built-in ones are made of.
export * from "@swimlab/core-tensor";
export { localBackend } from "@swimlab/cpu-backends";
export { saveModel } from "@swimlab/data-io";
export type { Arrays, Errors, FitReport, FittedModel, Provenance, Values } from "@swimlab/fitting";
export * from "@swimlab/formula";
export * from "@swimlab/network";
export type { ProblemDocument, SolvedModel, SolveReport } from "@swimlab/pde-solver";
export * from "@swimlab/plugin-api";
export type { Source } from "@swimlab/project";
export { loadRegistry, openBackend } from "@swimlab/project";
export { type ReportOptions, report } from "@swimlab/reports";
export type { Grid, SweepOptions, SweepResults } from "@swimlab/sweeps";
export { type FitSettings, fit, readData } from "./fit.ts";
export { loadModel } from "./load-model.ts";
export { type SolveSettings, solve } from "./solve.ts";
export { sweep } from "./sweep.ts";
