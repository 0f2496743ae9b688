import type { Entry, Matrix } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";

/** Points with the values to learn there. Every number is finite. */
export interface Dataset {
  /** Points × inputs. */
  readonly x: Matrix;
  /** Points × outputs. */
  readonly u: Matrix;
  /** The names of the columns of `x`: coordinates first, then parameters. */
  readonly inputs: readonly string[];
  /** The names of the columns of `u`. */
  readonly outputs: readonly string[];
  /** The inputs that are parameters. Rows that agree in all of them form a snapshot, which is held out whole. */
  readonly params: readonly string[];
  /** A label from 0 for each row. Rows with one label are held out together. */
  readonly groups?: Int32Array;
  /** The rows to train on, where the problem prescribes them. The others are held out. */
  readonly trainRows?: Int32Array;
  /** Where the values solve an equation: the contents of its problem file, for a method that solves it anew. */
  readonly problem?: unknown;
}

export interface DatasetGenerator extends Entry {
  /** How many points a trial trains on unless the grid says otherwise. */
  readonly trainPoints?: number;
  /** The size of what `generate` returns, for planning. */
  readonly size: DataSize;
  /** Worth keeping on disk between runs. */
  readonly expensive?: boolean;
  /** Deterministic. */
  generate(context: { readonly backend: CpuBackend }): Dataset | Promise<Dataset>;
}

export interface DataSize {
  readonly points: number;
  readonly inputs: number;
  readonly outputs: number;
}
