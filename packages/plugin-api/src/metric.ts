import type { Entry } from "@swimlab/core-tensor";

export interface Metric extends Entry {
  /** Default `"lower"`. */
  readonly better?: "lower" | "higher";
  /**
   * Scores one output over all held-out points.
   * @param weights How much of the data each point stands for. Where errors are likely, points are held out more
   * densely, so a mean that ignores the weights comes out too high.
   */
  score(predicted: Float64Array, truth: Float64Array, weights?: Float64Array): number;
  /** One figure for several outputs. Default: their mean. */
  combine?(scores: number[]): number;
}
