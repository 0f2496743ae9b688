import type { Bounds } from "@swimlab/core-tensor";
import type { Coverage } from "./coverage.ts";

/** What a graph's columns mean, and where it came from. */
export interface ModelInfo {
  /** Coordinates first, then parameters. */
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** The last inputs, which are a problem's parameters. */
  readonly params: readonly string[];
  /** Each input's range in training. */
  readonly range: Bounds;
  /** Where in that range the training points lay. */
  readonly coverage?: Coverage;
  /** Plain JSON: the method, its options, the errors and so on. Prediction never reads it. */
  readonly about: Readonly<Record<string, unknown>>;
}
