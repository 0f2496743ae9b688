// Arrays that lie side by side as the columns of a table.
import { InputError } from "@swimlab/core-tensor";
import { type StoredArray, sameShape } from "../stored-array.ts";
import { type Column, columnsOf, lengthsOf, longAxes } from "./arrangement.ts";
import { withoutUnit } from "./conventions.ts";

export interface Table {
  readonly dimensions: readonly number[];
  readonly columns: readonly Column[];
}

/** A matrix that is no wider than this holds points, not a field. */
export const NARROW = 3;

/** The axis of `lead` that counts points: the one whose length other arrays share, or else the longer. */
function pointCount(lead: StoredArray, arrays: readonly StoredArray[]): number {
  const sharing = (length: number) => arrays.filter((array) => lengthsOf(array).includes(length)).length;
  return lengthsOf(lead).toSorted((a, b) => sharing(b) - sharing(a) || b - a)[0] ?? 1;
}

/**
 * Arrays of one shape, as `meshgrid` makes them, or vectors and matrices with as many points as `lead`.
 * @param least How many arrays of one shape make a mesh.
 */
export function tableOf(lead: StoredArray, arrays: readonly StoredArray[], tabular = false, least = 3): Table {
  const lengths = lengthsOf(lead);
  const alike = arrays.filter((array) => sameShape(lengthsOf(array), lengths));
  const wide = lengths.length > 2 || (lengths.length === 2 && Math.min(...lengths) > NARROW);
  if (!tabular && wide && alike.length >= least) {
    const alongOf = (array: StoredArray) =>
      array.shape.map((length, axis) => (length === 1 ? undefined : longAxes(array).indexOf(axis)));
    return { dimensions: lengths, columns: alike.flatMap((array) => columnsOf(array, alongOf(array))) };
  }
  if (lengths.length > 2)
    throw new InputError(`${lead.file}: ${lead.name} has ${lengths.length} axes, and no arrays give their coordinates`);
  const points = tabular ? lead.shape[0] : pointCount(lead, arrays);
  const columns = arrays.flatMap((array) => {
    const axis = array.shape.indexOf(points);
    if (axis < 0 || longAxes(array).filter((other) => other !== axis).length > 1) return [];
    const along = array.shape.map((_, other) => (other === axis ? 0 : undefined));
    return columnsOf(array, along, array.anonymous && arrays.length === 1);
  });
  return { dimensions: [points], columns: withPlainNames(columns) };
}

/** Drops the units, unless they are all that tells two columns apart. */
function withPlainNames(columns: readonly Column[]): Column[] {
  const names = columns.map(({ name }) => withoutUnit(name));
  return new Set(names).size < names.length
    ? [...columns]
    : columns.map((column, j) => ({ ...column, name: names[j] }));
}
