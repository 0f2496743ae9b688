export { type Arrays, datasetOf, isInMemory, testSetOf, type Values } from "./arrays.ts";
export { type DatasetOptions, datasetOptions } from "./dataset-options.ts";
export type { Environment } from "./environment.ts";
export { type FitChoices, type FitJob, type FittedModel, fitChoices, recipeOf, runFit } from "./fit.ts";
export { type Errors, type Provenance, provenanceSchema, type Validation } from "./provenance.ts";
export type { FitReport } from "./report.ts";
export { runTrial, type TrialResult } from "./trial.ts";
