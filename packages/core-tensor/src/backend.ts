import type { Expr } from "@swimlab/formula";
import type { Matrix, Shape } from "./matrix.ts";
import type { Scaling } from "./scaling.ts";

export type Precision = "float64" | "float32";

/**
 * A matrix that lives on a backend. Declare it with `using`. Once it is disposed of, any operation on it or on a view of
 * it throws. Disposing of a view, or a second time, does nothing.
 */
export interface Tensor extends Shape, Disposable {
  readonly precision: Precision;
  /** A view of `count` rows, by default all the rest. */
  sliceRows(start: number, count?: number): Tensor;
  /** A view of `count` columns, by default all the rest. */
  sliceColumns(start: number, count?: number): Tensor;
}

/** What a formula's variables stand for. A number, a single row or a single column is repeated to the common shape. */
export type Operands = Readonly<Record<string, Tensor | number>>;

/**
 * Where a formula's values go. A tensor with one row or column, where the common shape has more, gets their sums.
 * With `"add"` they are added to what the tensor holds.
 */
export type Assignment = readonly [into: Tensor, formula: Expr, mode?: "add"];

export interface ProductOptions {
  readonly transposeA?: boolean;
  readonly transposeB?: boolean;
  /** Default 1. */
  readonly alpha?: number;
  /** Default 0. */
  readonly beta?: number;
  /** Only the upper triangle of `out` is wanted; the rest becomes undefined. */
  readonly upper?: boolean;
}

/** Which system to solve for X, where R is upper triangular. */
export type TriangularSystem = "R X = B" | "Rᵀ X = B" | "X R = B";

/** A card with its own memory, across a bus: transfers and waits cost more there than arithmetic. */
export interface Device {
  /** The kernels that it has launched so far. */
  readonly dispatches: number;
  /** Keeps these matrices on the device for `takeRows`, in place of the last ones. They must not change until the next call. */
  keep(matrices: readonly Matrix[]): void;
  /** Writes some rows of a matrix, standardised. Of one that is kept, only the indices travel. */
  takeRows(into: Tensor, values: Matrix, rows: Int32Array, scaling: Scaling): Promise<void>;
}

/**
 * Coarse operations on opaque arrays. They take effect in the order of the calls, and only those that answer
 * are asynchronous. Their results do not depend on the number of threads.
 */
export interface Backend {
  readonly name: string;
  /** What really runs, in words: the library or the adapter. */
  readonly description: string;
  readonly threads: number;
  /** The widest that it computes in. Tensors have it, unless a narrower one is asked for. */
  readonly precision: Precision;
  /** Absent on the CPU. */
  readonly device?: Device;

  zeros(rows: number, cols: number, precision?: Precision): Tensor;
  /** A tensor with undefined contents, for results. */
  empty(rows: number, cols: number, precision?: Precision): Tensor;
  upload(values: Matrix, precision?: Precision): Tensor;
  write(into: Tensor, values: Matrix): void;
  download(tensor: Tensor): Promise<Matrix>;

  /**
   * Evaluates formulas entry by entry, in one pass that shares their common parts. Every operand is read before
   * any result is stored, so a tensor of the common shape may be both. Keep a formula to reuse its compiled kernel.
   */
  map(operands: Operands, ...assignments: Assignment[]): void;
  /** out ← alpha · a · b + beta · out */
  multiply(out: Tensor, a: Tensor, b: Tensor, options?: ProductOptions): void;
  /** A view of a square tensor's diagonal, as one column. */
  diagonal(square: Tensor): Tensor;
  /** Overwrites the upper triangle of `a` with R, where RᵀR = a. False if `a` is not positive definite. */
  cholesky(a: Tensor): Promise<boolean>;
  /** Overwrites `b` with X. Reads only the upper triangle of `r`. */
  solveTriangular(system: TriangularSystem, r: Tensor, b: Tensor): void;
}
