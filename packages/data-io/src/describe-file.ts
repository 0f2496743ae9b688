import type { Layout } from "./loaded-dataset.ts";

export interface FileDescription {
  /** For people: "MAT 5", "comma-separated text". */
  readonly format: string;
  /** The file's arrays, or its columns. */
  readonly arrays: readonly ArrayDescription[];
  /** What `readDataset` makes of the file with no roles given. */
  readonly dataset?: DatasetDescription;
  /** Why there is no `dataset`, with the flags to add. */
  readonly problem?: string;
}

export interface ArrayDescription {
  readonly name: string;
  readonly shape: readonly number[];
  /** For people: "float32", "text". */
  readonly type: string;
  /** Over the finite values, if there are any. */
  readonly min?: number;
  readonly max?: number;
  /** How many values are empty or NaN. */
  readonly missing?: number;
}

export interface DatasetDescription {
  readonly layout: Layout;
  /** Coordinates, then parameters. */
  readonly inputs: readonly string[];
  readonly params: readonly string[];
  readonly outputs: readonly string[];
  readonly rows: number;
  readonly notes: readonly string[];
}

export async function describeFile(file: string): Promise<FileDescription> {
  throw new Error(`describeFile(${file}) is being written`);
}
