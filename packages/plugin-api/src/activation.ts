import type { Entry } from "@swimlab/core-tensor";

/** An activation is one formula. Its kernels, its derivatives and its ONNX graph all derive from it. */
export interface Activation extends Entry {
  /** In `z` and the parameters, such as `"sin(omega * z + phase)"`. */
  readonly formula: string;
  /** The adaptive parameters with their starting values. */
  readonly parameters?: Readonly<Record<string, number>>;
  /** Where a sampled neuron sends the two points of its pair (s₁, s₂ of eq. 10). Default [−1, 1]. */
  readonly interval?: readonly [number, number];
}
