import { checkRoom } from "./limits.ts";
import type { Roles } from "./loaded-dataset.ts";

export type Kind = "real" | "complex" | "text" | "unreadable";

/** An array in a file, whatever the format. Its values stay on disk until they are asked for. */
export interface StoredArray {
  readonly file: string;
  readonly name: string;
  readonly shape: readonly number[];
  /** For people: "float32", "cell". */
  readonly type: string;
  readonly kind: Kind;
  /** The first index varies fastest. */
  readonly columnMajor?: boolean;
  /** What lies along the second axis of a table. */
  readonly columns?: readonly { readonly name: string; readonly kind: Kind }[];
  /** The names of the arrays that the file gives as its axes. */
  readonly axisNames?: readonly string[];
  /** The file names neither it nor its columns. */
  readonly anonymous?: boolean;
  /** The values in the order stored, NaN where missing. A chunk is valid until the next is asked for. */
  read(request: ReadRequest): AsyncIterable<Float64Array> | Iterable<Float64Array>;
  /** The number that an editor shows for a row, where it is not the index plus one. */
  lineOf?(row: number): Promise<number>;
}

export interface ReadRequest {
  readonly imaginary?: boolean;
  /** The columns that matter; by default all. A format may leave the others undefined. */
  readonly columns?: ReadonlySet<number>;
  /** The number that stands for the text at a position in the stored order. It may throw. */
  onText(text: string, position: number): number;
}

export interface Contents {
  readonly file: string;
  readonly format: string;
  readonly arrays: readonly StoredArray[];
  /** The arrays are the columns of one table, in its order. */
  readonly tabular?: boolean;
  /** How many of the first columns the file declares to be coordinates. */
  readonly dimension?: number;
  /** The roles that the file itself states. */
  readonly declared?: Roles;
  readonly trainRows?: Int32Array;
  readonly notes?: readonly string[];
}

export const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);

export const shapeText = (shape: readonly number[]): string => shape.join(" × ") || "scalar";

export const sameShape = (a: readonly number[], b: readonly number[]): boolean => String(a) === String(b);

export const isNumeric = ({ kind }: { kind: Kind }): boolean => kind === "real" || kind === "complex";

export function heldArray(file: string, name: string, shape: number[], values: Float64Array): StoredArray {
  return { file, name, shape, type: "float64", kind: "real", read: () => [values] };
}

export function unreadableArray(file: string, name: string, shape: number[], type: string): StoredArray {
  return { file, name, shape, type, kind: "unreadable", read: () => [] };
}

export async function allValues(array: StoredArray, onText: ReadRequest["onText"] = () => NaN): Promise<Float64Array> {
  checkRoom(`${array.file}: ${array.name}`, sizeOf(array.shape));
  const values = new Float64Array(sizeOf(array.shape));
  let at = 0;
  for await (const chunk of array.read({ onText })) {
    values.set(chunk, at);
    at += chunk.length;
  }
  return values;
}

/** Values as a library decoded them, the first of which lies at `position`. */
export function asNumbers(values: ArrayLike<unknown>, position: number, { onText }: ReadRequest): Float64Array {
  if (values instanceof Float64Array) return values;
  const numbers = new Float64Array(values.length);
  for (let i = 0; i < numbers.length; i++) {
    const value = values[i] ?? NaN;
    const text = value instanceof Date ? value.toISOString() : value;
    numbers[i] = typeof text === "string" ? onText(text, position + i) : Number(value);
  }
  return numbers;
}
