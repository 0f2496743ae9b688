import { InputError, type Matrix, numbering } from "@swimlab/core-tensor";
import { toMatrix } from "@swimlab/network";
import {
  checkDataset,
  compacted,
  type Dataset,
  dropIncomplete,
  type LoadedDataset,
  type Snapshots,
  type Table,
} from "@swimlab/samples";

/** A list of rows, one bare column, columns by name, or a row-major matrix, which is not copied. */
export type Values =
  readonly ArrayLike<number>[] | ArrayLike<number> | Readonly<Record<string, ArrayLike<number>>> | Matrix;

/** Data in memory. Rows with a NaN among their outputs are left out. */
export interface Arrays {
  readonly x: Values;
  readonly u: Values;
  /** Names for the columns of `x`. Default: `x`, or `x1`, `x2` and so on. */
  readonly inputs?: readonly string[];
  /** Names for the columns of `u`. Default: `u`, or `u1`, `u2` and so on. */
  readonly outputs?: readonly string[];
  /** The last inputs, if they are parameters: snapshots are then held out whole. */
  readonly params?: readonly string[];
  /** A label for each row. Rows with one label are held out together. */
  readonly groups?: ArrayLike<number | string>;
  /** The rows to train on. The others are held out. */
  readonly trainRows?: ArrayLike<number>;
}

/** Whether a source holds its values, and does not name them. */
export const isInMemory = (source: unknown): source is Arrays | Snapshots =>
  "x" in Object(source) || "mesh" in Object(source);

/** @param names Those that are given replace the data's own. */
export function datasetOf(
  data: Arrays | Snapshots,
  names: Pick<Arrays, "inputs" | "params" | "outputs"> = {},
): LoadedDataset {
  const { inputs = data.inputs, params = data.params, outputs = data.outputs } = names;
  const renamed = { ...data, inputs, params, outputs };
  return "x" in data ? tableOf(renamed as Arrays) : checkDataset(renamed as Snapshots, "the data");
}

function tableOf(arrays: Arrays): LoadedDataset {
  const [x, inputs] = named(arrays.x, "x", arrays.inputs);
  const [u, outputs] = named(arrays.u, "u", arrays.outputs);
  const groups = arrays.groups && Int32Array.from(arrays.groups, numbering());
  const trainRows = arrays.trainRows && Int32Array.from(arrays.trainRows);
  const given = { x, u, inputs, outputs, params: arrays.params ?? [], groups, trainRows };
  const complete = withoutMissing(checkDataset(given, "the data", { missingOutputs: true }));
  return { ...compacted(complete), rowsRead: x.rows, rowsDropped: x.rows - complete.x.rows };
}

/** Test data has the training data's names, unless it brings its own. */
export const testSetOf = (arrays: Arrays | Snapshots, { inputs, params, outputs }: Dataset): LoadedDataset =>
  datasetOf({ inputs, params, outputs, ...arrays });

function named(values: Values, symbol: string, given?: readonly string[]): [Matrix, readonly string[]] {
  const namesFor = (count: number) =>
    given ?? Array.from({ length: count }, (_, j) => (count === 1 ? symbol : `${symbol}${j + 1}`));
  if (typeof values !== "object" || values === null) throw new InputError(`the data needs an array as "${symbol}"`);
  if (Array.isArray(values) || ArrayBuffer.isView(values)) {
    const [first] = values as ArrayLike<number>[];
    const bare = first?.length === undefined || typeof first === "string";
    const names = namesFor(bare ? 1 : first.length);
    return [bare ? toMatrix({ [symbol]: values as number[] }, [symbol]) : toMatrix(values, names), names];
  }
  const names = "cols" in values && typeof values.cols === "number" ? namesFor(values.cols) : given;
  return [toMatrix(values, names ?? Object.keys(values)), names ?? Object.keys(values)];
}

function withoutMissing(table: Table): Table {
  if (!table.u.data.includes(Number.NaN)) return table;
  // Copies, since the matrices may be the caller's.
  const [x, u] = [table.x, table.u].map((values) => ({ ...values, data: values.data.slice() }));
  const { kept } = dropIncomplete({ ...table, x, u });
  return checkDataset(kept, "the data, without the rows that lack an output,");
}
