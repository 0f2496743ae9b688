import type { Matrix } from "@swimlab/core-tensor";

/** What both kinds of dataset have. A row is one point with its values, and every number is finite. */
interface Rows {
  /** Rows × outputs. */
  readonly u: Matrix;
  /** The names of the inputs: coordinates first, then parameters. */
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

/** Any points with the values there: a design of runs, a grid, or snapshots whose meshes differ. */
export interface Table extends Rows {
  /** Rows × inputs. */
  readonly x: Matrix;
}

/**
 * Fields on one mesh, at several values of the parameters. `u` is one block of nodes × outputs for each snapshot in
 * turn, so node i of snapshot s is row s · nodes + i.
 */
export interface Snapshots extends Rows {
  /** Nodes × coordinates. */
  readonly mesh: Matrix;
  /** Snapshots × parameters. */
  readonly parameters: Matrix;
}

/** Read its inputs through `inputsOf`, which serves both kinds. */
export type Dataset = Table | Snapshots;

export interface DataSize {
  readonly points: number;
  readonly inputs: number;
  readonly outputs: number;
}

/** A dataset with what is known of its origin. */
export type LoadedDataset = Dataset & Origin;

export interface Origin {
  /** How a file held it. */
  readonly layout?: "table" | "grid" | "snapshots";
  readonly rowsRead?: number;
  /** Left out for a missing output. */
  readonly rowsDropped?: number;
  /** What the reader of the files wants the user to know. */
  readonly notes?: readonly string[];
  /** How many points a trial trains on by default. */
  readonly trainPoints?: number;
  /** It comes from the registry. */
  readonly named?: boolean;
}
