// The library: what `import … from "swimlab"` gives.

// For plugins: all that the built-in ones are made of.
export * from "@swimlab/core-tensor";
export { localBackend } from "@swimlab/cpu-backends";
export { saveModel } from "@swimlab/data-io";
export * from "@swimlab/formula";
export * from "@swimlab/network";
export type { ProblemDocument, SolvedModel, SolveReport } from "@swimlab/pde-solver";
export * from "@swimlab/plugin-api";
export { openBackend } from "./evaluation/backends.ts";
export type { Arrays, Values } from "./fit/arrays.ts";
export { type FitSettings, type FittedModel, fit } from "./fit/fit.ts";
export type { Errors, Provenance } from "./fit/provenance.ts";
export { readData } from "./fit/read-data.ts";
export type { FitReport } from "./fit/report.ts";
export type { Source } from "./fit/source.ts";
export { loadRegistry } from "./plugins/load.ts";
export { loadModel } from "./predict/load-model.ts";
export { type ReportOptions, report } from "./report/report.ts";
export { type SolveSettings, solve } from "./solve.ts";
export * from "./sweep/index.ts";
