import type { Tensor } from "../backend.ts";

/** A least-squares problem A c ≈ b that can write any of its rows, any number of times. */
export interface RowSource {
  readonly rows: number;
  /** The columns of A. */
  readonly unknowns: number;
  /** The columns of b. */
  readonly targets: number;
  /** Writes the given rows of A and b. */
  fill(rows: Int32Array, a: Tensor, b: Tensor): void | Promise<void>;
}
