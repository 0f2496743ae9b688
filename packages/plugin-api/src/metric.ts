import type { Entry } from "./entry.ts";

export interface Metric extends Entry {
  /** Default `"lower"`. */
  readonly better?: "lower" | "higher";
  /** Scores one output over all held-out points. */
  score(predicted: Float64Array, truth: Float64Array): number;
  /** One figure for several outputs. Default: their mean. */
  combine?(scores: number[]): number;
}
