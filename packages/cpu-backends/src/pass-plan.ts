import type { Precision } from "@swimlab/core-tensor";
import type { Expr } from "@swimlab/formula";
import type { Space } from "./wasm/pass-kernel.ts";

/** Rows with a value for each point of a block. A single row is repeated where more are wanted. */
export interface PointRows {
  readonly space: Extract<Space, "data" | "scratch">;
  readonly start: number;
  readonly count: number;
}

/** A run of the constants, or of the sums over all points. In a map each row has one entry, or all share a single one. */
export interface Entries<S extends Space = "constants" | "sums"> {
  readonly space: S;
  readonly start: number;
  readonly count: number;
}

export type PassStep =
  /** As `Backend.map`, over `rows` rows. Entries of the sums gain the total of their row. */
  | {
      readonly kind: "map";
      readonly rows: number;
      readonly operands: Readonly<Record<string, PointRows | Entries<"constants">>>;
      readonly results: readonly (readonly [into: PointRows | Entries<"sums">, formula: Expr])[];
    }
  /** out ← Wᵀ · from, where the row-major W has a row for each row of `from`; with `transposed`, out ← W · from. */
  | {
      readonly kind: "combine";
      readonly out: PointRows;
      readonly from: PointRows;
      readonly weights: Entries<"constants">;
      readonly transposed?: boolean;
      readonly add?: boolean;
    }
  /** into += a · bᵀ, row-major. */
  | { readonly kind: "dots"; readonly into: Entries<"sums">; readonly a: PointRows; readonly b: PointRows };

/**
 * Steps that a block of points goes through from first to last while it is in cache, and whose only results are sums
 * over the points. The row of the data after its last is 1 for a point and 0 for the padding at the end.
 */
export interface PassPlan {
  readonly precision: Precision;
  readonly dataRows: number;
  readonly scratchRows: number;
  readonly constants: number;
  readonly sums: number;
  readonly steps: readonly PassStep[];
}
