// Finds what the user names.
import { InputError, unknownName } from "@swimlab/core-tensor";
import { type StoredArray, shapeText } from "../stored-array.ts";
import { type Column, realParts } from "./arrangement.ts";
import { withoutUnit } from "./conventions.ts";

const loosely = (name: string) => withoutUnit(name).trim().toLowerCase();

/** Those with exactly this name or, failing that, with it in another letter case or with a unit. */
function named<Item>(name: string, items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const exact = items.filter((item) => nameOf(item) === name);
  return exact.length > 0 ? exact : items.filter((item) => loosely(nameOf(item)) === loosely(name));
}

export const fileNames = (arrays: readonly StoredArray[]): string =>
  [...new Set(arrays.map(({ file }) => file))].join(", ");

export const listArrays = (arrays: readonly StoredArray[]): string =>
  arrays
    .slice(0, 12)
    .map(({ name, shape }) => `${name} (${shapeText(shape)})`)
    .join(", ");

/** The array with this name, or the one that holds a part such as `u_re` or `x_2`. */
export function findArray(name: string, arrays: readonly StoredArray[]): StoredArray | undefined {
  const whole = name.replace(/_(re|im)$/, "");
  for (const attempt of [name, whole, whole.replace(/_\d+$/, "")]) {
    const found = named(attempt, arrays, (array) => array.name);
    if (found.length > 1) throw new InputError(`${fileNames(found)}: ${found.length} arrays are named "${attempt}"`);
    if (found.length === 1) return found[0];
  }
}

export function arrayNamed(name: string, arrays: readonly StoredArray[]): StoredArray {
  const array = findArray(name, arrays);
  if (array?.kind === "unreadable") throw new InputError(`${array.file}: ${name} holds ${array.type}, not numbers`);
  if (array) return array;
  const known = arrays.map((other) => other.name);
  throw new InputError(`${fileNames(arrays)}: ${unknownName("array", name, known)}`);
}

/** One column, which takes the spelling that was asked for, or all the columns of an array. */
export function findColumns(name: string, columns: readonly Column[]): Column[] {
  const parts = columns.filter(({ kind }) => kind === "complex").flatMap(realParts);
  const exactArray = columns.filter(({ array }) => array.name === name && !array.columns && !array.anonymous);
  const found = exactArray.length > 1 ? [] : named(name, [...columns, ...parts], (column) => column.name);
  if (found.length > 1) {
    throw new InputError(`${found[0].array.file}: ${found.length} columns are named "${name}"; rename all but one`);
  }
  return found.length === 1 ? [{ ...found[0], name }] : named(name, columns, ({ array }) => array.name);
}

export const columnsNamed = (names: readonly string[], columns: readonly Column[]): Column[] =>
  names.flatMap((name) => {
    const found = findColumns(name, columns);
    if (found.length > 0) return found;
    const known = columns.map((column) => column.name);
    throw new InputError(`${fileNames(columns.map(({ array }) => array))}: ${unknownName("column", name, known)}`);
  });
