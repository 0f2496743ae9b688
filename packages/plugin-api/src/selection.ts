import type { Backend, Entry, Matrix, Random, RowSource } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { Samples } from "@swimlab/samples";

/** Two training points and the values along the segment between them (eq. 9), all standardised. */
export interface Pair {
  readonly start: Float64Array;
  readonly end: Float64Array;
  /** The distance from start to end. */
  readonly length: number;
  /** For each output, the value at the end less the value at the start. */
  readonly change: Float64Array;
  /** For each output, the K + 2 values from start to end. Looked up on first use. */
  readonly values: readonly Float64Array[];
}

/** Neurons σ(x · weights + bias; parameters), one in each column. */
export interface Neurons {
  readonly weights: Matrix;
  readonly bias: Matrix;
  readonly formula: string;
  readonly parameters: Readonly<Record<string, Matrix>>;
}

/** Candidate neurons, one for each pair. What is costly is computed when first asked for. */
export interface Candidates {
  readonly pairs: readonly Pair[];
  /** The neurons, with their activations fitted. */
  neurons(): Promise<Neurons>;
  /** F of eq. 18 with the training values: a column of ones, then one column for each candidate. */
  features(): Promise<RowSource>;
  /** The least-squares output weights of all these candidates together, candidates × outputs. */
  coefficients(): Promise<Matrix>;
  /** What that least-squares fit leaves of the training values, points × outputs. */
  residual(): Promise<Matrix>;
  pick(indices: ArrayLike<number>): Candidates;
  /** `count` of them, without replacement, with probability proportional to a weight for each. */
  draw(count: number, weights: ArrayLike<number> | ((pair: Pair) => number)): Candidates;
  concat(other: Candidates): Candidates;
}

export interface SelectionContext {
  /** The training data, standardised. */
  readonly data: Samples;
  readonly backend: Backend;
  /** As a `FitContext`'s. */
  readonly cpu: CpuBackend;
  readonly random: Random;
  /**
   * Fresh candidates on random pairs.
   * @param target Points × outputs: what to fit their activations to instead of the data, such as a residual.
   */
  sample(count: number, target?: Matrix): Candidates;
  /** Fresh candidates on any segments, from each row of `starts` to the same row of `ends`. */
  connect(starts: Matrix, ends: Matrix, target?: Matrix): Candidates;
}

export interface SelectionStrategy extends Entry {
  /** Returns at most `width` candidates. */
  choose(pool: Candidates, width: number, context: SelectionContext): Candidates | Promise<Candidates>;
}
