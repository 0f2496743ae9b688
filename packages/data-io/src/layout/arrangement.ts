import type { Layout } from "../loaded-dataset.ts";
import { type Kind, type StoredArray, sizeOf } from "../stored-array.ts";

/** One column of a dataset, as a view of a stored array. It is repeated along the dimensions that the array lacks. */
export interface Column {
  readonly name: string;
  readonly kind: Kind;
  readonly array: StoredArray;
  /** For each axis of the array, the dimension of the rows that it runs along, if any. */
  readonly along: readonly (number | undefined)[];
  /** Its position on the array's one other axis, if that is longer than 1. */
  readonly component: number;
  readonly imaginary?: boolean;
}

/** How the arrays of some files make rows: one for each combination of indices, the last running fastest. */
export interface Arrangement {
  readonly layout: Layout;
  readonly dimensions: readonly number[];
  readonly inputs: readonly Column[];
  readonly params: readonly Column[];
  readonly outputs: readonly Column[];
  readonly group: readonly Column[];
  /** Choices that the user may not expect. */
  readonly notes?: readonly string[];
}

/** The axes that are longer than 1. MATLAB has no vectors, only rows and columns. */
export const longAxes = ({ shape }: StoredArray): number[] => [...shape.keys()].filter((axis) => shape[axis] !== 1);

export const lengthsOf = (array: StoredArray): number[] => longAxes(array).map((axis) => array.shape[axis]);

export const largest = (arrays: readonly StoredArray[]): StoredArray =>
  arrays.reduce((best, array) => (sizeOf(array.shape) > sizeOf(best.shape) ? array : best));

/** `x_1`, `x_2` … for a matrix `x`, and `c1`, `c2` … where the file names nothing. */
export function columnsOf(array: StoredArray, along: Column["along"], numbered = false): Column[] {
  const count = sizeOf(array.shape.filter((_, axis) => along[axis] === undefined));
  return Array.from({ length: count }, (_, component) => {
    const name = numbered ? `c${component + 1}` : count === 1 ? array.name : `${array.name}_${component + 1}`;
    return { name, kind: array.kind, ...array.columns?.[component], array, along, component };
  }).filter(({ name }) => name !== "");
}

/** A complex column is two. */
export const realParts = (column: Column): Column[] =>
  column.kind === "complex"
    ? [
        { ...column, kind: "real", name: `${column.name}_re` },
        { ...column, kind: "real", name: `${column.name}_im`, imaginary: true },
      ]
    : [column];

export const isSameColumn = (a: Column, b: Column): boolean => a.array === b.array && a.component === b.component;
