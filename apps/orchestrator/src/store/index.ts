export type { Manifest, PlannedTrial } from "./manifest.ts";
export * from "./refit.ts";
export * from "./results.ts";
