import { isInputError } from "@swimlab/core-tensor";
import { openFile } from "./formats/open-file.ts";
import type { FileDataset } from "./loaded-dataset.ts";
import { readDataset } from "./read-dataset.ts";
import { type StoredArray, sizeOf } from "./stored-array.ts";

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

export type DatasetDescription = Pick<FileDataset, "layout" | "inputs" | "params" | "outputs" | "notes"> & {
  readonly rows: number;
};

/** What a data file holds, and what `readDataset` makes of it. */
export async function describeFile(file: string): Promise<FileDescription> {
  const { format, arrays } = await openFile(file);
  const described: ArrayDescription[] = [];
  for (const array of arrays) described.push(...(await describeArray(array)));
  try {
    const { layout, inputs, params, outputs, u, notes } = await readDataset(file);
    return { format, arrays: described, dataset: { layout, inputs, params, outputs, rows: u.rows, notes } };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { format, arrays: described, problem: error.message };
  }
}

/** A table is described column by column. The range of a complex array is that of its real part. */
async function describeArray(array: StoredArray): Promise<ArrayDescription[]> {
  const { columns, shape } = array;
  const parts = (columns ?? [array]).map(({ name, kind }) => ({
    name,
    kind,
    min: Infinity,
    max: -Infinity,
    missing: 0,
  }));
  const rows = sizeOf(shape) / parts.length;
  let position = 0;
  for await (const chunk of array.read({ onText: () => Infinity })) {
    for (let k = 0; k < chunk.length; k++, position++) {
      const part = parts[array.columnMajor ? Math.floor(position / rows) : position % parts.length];
      const value = chunk[k];
      if (Number.isNaN(value)) part.missing++;
      if (!Number.isFinite(value)) continue;
      if (value < part.min) part.min = value;
      if (value > part.max) part.max = value;
    }
  }
  return parts
    .filter(({ name }) => name !== "")
    .map(({ name, kind, min, max, missing }) => ({
      name,
      shape: columns ? [rows] : shape,
      type: columns && kind !== "real" ? kind : array.type,
      ...(min <= max && { min, max }),
      missing,
    }));
}
