import type { Dataset, Origin } from "@swimlab/samples";

/** Names of columns or arrays. Whatever is left out is chosen from the file. */
export interface Roles {
  /** May repeat the parameters, as `Dataset.inputs` does. */
  readonly inputs?: readonly string[];
  readonly params?: readonly string[];
  readonly outputs?: readonly string[];
  /** Rows that agree in these are held out together. They may be text, and need not be inputs. */
  readonly group?: readonly string[];
}

/** A dataset from files, of which all this is known. */
export type FileDataset = Dataset & Required<Pick<Origin, "layout" | "rowsRead" | "rowsDropped" | "notes">>;

export type Layout = FileDataset["layout"];
