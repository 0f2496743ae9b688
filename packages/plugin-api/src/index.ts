export type { Availability, BackendProvider, Entry } from "@swimlab/core-tensor";
export {
  asTable,
  type DataSize,
  type Dataset,
  type Design,
  expectedError,
  type Factor,
  type Fold,
  holdoutOf,
  inputsOf,
  type Points,
  Samples,
  type Scalings,
  type Snapshots,
  type Table,
  type Test,
} from "@swimlab/samples";
export { z } from "zod";
export type * from "./activation.ts";
export { backendChecks } from "./check/backend.ts";
export { checkPlugin } from "./check/check-plugin.ts";
export * from "./command.ts";
export type * from "./dataset-generator.ts";
export type * from "./executor.ts";
export * from "./figure.ts";
export type * from "./json.ts";
export * from "./loss-log.ts";
export * from "./method.ts";
export type * from "./metric.ts";
export * from "./options.ts";
export * from "./plugin.ts";
export * from "./registry.ts";
export type * from "./selection.ts";
export * from "./trial.ts";
export { at, located, validate } from "./validate.ts";
