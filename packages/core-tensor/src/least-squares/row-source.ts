import type { Precision, Tensor } from "../backend.ts";

/** A least-squares problem A c ≈ b that can write any of its rows, in any order, any number of times. */
export interface RowSource {
  readonly rows: number;
  /** The columns of A. */
  readonly unknowns: number;
  /** The columns of b. */
  readonly targets: number;
  /** Of the tensors that `fill` gets. Only `levenbergMarquardt` takes float32: its steps need not be exact. */
  readonly precision?: Precision;
  /** Writes the given rows of A and b. */
  fill(rows: Int32Array, a: Tensor, b: Tensor): void | Promise<void>;
}

/** A problem whose structure gives [A b]ᵀ [A b] for less than its rows would cost. */
export interface GramSource extends Omit<RowSource, "fill"> {
  /** Adds it to the upper triangle. */
  addGram(into: Tensor): void;
}

/** Gives at most `count` sets of rows to hold out, each in turn. They may overlap, as a grid's lines do. */
export type Folds = (count: number) => readonly Int32Array[];
