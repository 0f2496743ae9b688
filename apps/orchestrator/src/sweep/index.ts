export type { Grid } from "../grid/schema.ts";
export { type SweepOptions, type SweepResults, sweep } from "./sweep.ts";
