export * from "./backends.ts";
export * from "./dataset-spec.ts";
export * from "./load-dataset.ts";
export * from "./trial.ts";
