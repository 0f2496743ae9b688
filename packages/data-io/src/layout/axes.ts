// Which arrays give the coordinates along each axis of a field.
import { InputError } from "@swimlab/core-tensor";
import { isNumeric, type StoredArray, shapeText, sizeOf } from "../stored-array.ts";
import { lengthsOf } from "./arrangement.ts";
import { isCoordinate, isParameter } from "./conventions.ts";
import { listArrays } from "./lookup.ts";
import { NARROW } from "./table-columns.ts";

/** The arrays that the user named. `ordered` are those in `--inputs`, whose order is that of the field's axes. */
export interface Named {
  readonly ordered: readonly StoredArray[];
  readonly all: readonly StoredArray[];
}

/** A vector of that length, or that many points or sets of parameters. */
export function liesAlong(array: StoredArray, length: number, field: StoredArray): boolean {
  const lengths = lengthsOf(array);
  if (lengths.length > 2 || !lengths.includes(length)) return false;
  const width = sizeOf(lengths) / length;
  return width <= NARROW ? width < length || isParameter(array.name) : !lengthsOf(field).includes(width);
}

const isConventional = ({ name }: StoredArray) => isCoordinate(name) || isParameter(name);

/** For each of the field's long axes, the arrays along it: none where nothing fits. */
export function axisArrays(field: StoredArray, others: readonly StoredArray[], named: Named): StoredArray[][] {
  const lengths = lengthsOf(field);
  const declared = field.axisNames?.filter((_, axis) => field.shape[axis] !== 1);
  const byFile = declared?.map((name) => others.filter((array) => array.name === name));
  if (byFile?.every(({ length }) => length === 1) && named.all.every((array) => byFile.flat().includes(array))) {
    return byFile;
  }

  return lengths.map((length, axis) => {
    const rivals = [...lengths.keys()].filter((other) => lengths[other] === length);
    const fitting = others.filter((array) => isNumeric(array) && liesAlong(array, length, field));
    const given = named.all.filter((array) => fitting.includes(array));
    const conventional = fitting.filter(isConventional);
    const found = [given, conventional].find((arrays) => arrays.length >= rivals.length);
    if (!found && (length <= NARROW || fitting.length < rivals.length)) return [];
    if (rivals.length === 1 && (found || fitting.length === 1)) return found ?? fitting;
    const ordered = named.ordered.filter((array) => fitting.includes(array));
    if (ordered.length === rivals.length) return [ordered[rivals.indexOf(axis)]];
    throw ambiguity(field, found ?? fitting, lengths.length === rivals.length);
  });
}

function ambiguity(field: StoredArray, arrays: readonly StoredArray[], square: boolean): InputError {
  const [first, second] = arrays.map(({ name }) => name);
  const remedy =
    square && arrays.length === 2
      ? `add --inputs ${first},${second} if ${first} runs down its rows, or --inputs ${second},${first} if ${second} does`
      : "list one array for each of its axes, in their order, with --inputs (parameters too, and again in --params)";
  return new InputError(
    `${field.file}: cannot tell how ${listArrays(arrays)} lie along ${field.name} (${shapeText(field.shape)}); ${remedy}`,
  );
}
