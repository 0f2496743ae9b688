import type { Roles } from "./loaded-dataset.ts";

/** An array in a file, whatever the format. Its values stay on disk until they are asked for. */
export interface StoredArray {
  readonly file: string;
  readonly name: string;
  readonly shape: readonly number[];
  /** For people: "float32", "cell". */
  readonly type: string;
  readonly kind: "real" | "complex" | "text" | "unreadable";
  /** The first index varies fastest. */
  readonly columnMajor?: boolean;
  /** Names along the second axis of a matrix. */
  readonly columns?: readonly string[];
  /** The file names neither it nor its columns. */
  readonly anonymous?: boolean;
  /** The values in the order stored, NaN where missing. A chunk is valid until the next is asked for. */
  read(request: ReadRequest): AsyncIterable<Float64Array> | Iterable<Float64Array>;
  /** The number that an editor shows for a row, where it is not the index plus one. */
  lineOf?(row: number): Promise<number>;
}

export interface ReadRequest {
  readonly imaginary?: boolean;
  /** The columns that must be numbers; by default all. A format may leave the others undefined. */
  readonly numbers?: readonly number[];
  /** The columns that may also be text. */
  readonly labels?: readonly number[];
  /** The number that stands for a text. */
  readonly encode?: (text: string) => number;
}

export interface Contents {
  /** The file's path, or those of several, for messages. */
  readonly file: string;
  readonly format: string;
  readonly arrays: readonly StoredArray[];
  /** The roles that the file itself states. */
  readonly declared?: Roles;
  readonly trainRows?: Int32Array;
  readonly notes?: readonly string[];
}

export const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);

export const shapeText = (shape: readonly number[]): string => shape.join(" × ") || "scalar";

export const isNumeric = ({ kind }: StoredArray): boolean => kind === "real" || kind === "complex";

export function heldArray(file: string, name: string, shape: number[], values: Float64Array): StoredArray {
  return { file, name, shape, type: "float64", kind: "real", read: () => [values] };
}

export function unreadableArray(file: string, name: string, shape: number[], type: string): StoredArray {
  return { file, name, shape, type, kind: "unreadable", read: () => [] };
}

export async function allValues(array: StoredArray, request: ReadRequest = {}): Promise<Float64Array> {
  const values = new Float64Array(sizeOf(array.shape));
  let at = 0;
  for await (const chunk of array.read(request)) {
    values.set(chunk, at);
    at += chunk.length;
  }
  return values;
}

/** Numbers each distinct key from 0, in order of appearance. */
export function numbering<Key>(): (key: Key) => number {
  const numbers = new Map<Key, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}
