import type { Dataset } from "@swimlab/plugin-api";

/** Names of columns or arrays. Whatever is left out is chosen from the file. */
export interface Roles {
  /** May repeat the parameters, as `Dataset.inputs` does. */
  readonly inputs?: readonly string[];
  readonly params?: readonly string[];
  readonly outputs?: readonly string[];
  /** Rows that agree in these are held out together. They may be text, and need not be inputs. */
  readonly group?: readonly string[];
}

export type Layout = "table" | "grid" | "snapshots";

export type LoadedDataset = Dataset & Reading;

interface Reading {
  readonly layout: Layout;
  readonly rowsRead: number;
  /** Left out for a missing or NaN target. */
  readonly rowsDropped: number;
  /** What the user should be told, such as a column that was not used. */
  readonly notes: readonly string[];
}
