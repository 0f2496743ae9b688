// Names a value's place in its file.
import { InputError } from "@swimlab/core-tensor";
import { sizeOf } from "../stored-array.ts";
import type { Column } from "./arrangement.ts";

/** Text where a number should be. `position` counts the array's values in the order stored. */
export class TextFault extends InputError {
  constructor(
    readonly text: string,
    readonly position: number,
  ) {
    super(`${JSON.stringify(text.slice(0, 40))} is not a number`);
  }
}

/** `run.csv, row 12, column "u"`. @param index Of the value, along each axis of the column's array. */
export async function placeOf({ name, array, along }: Column, index: readonly number[]): Promise<string> {
  const running = index.filter((_, axis) => along[axis] !== undefined);
  const row = array.lineOf ? await array.lineOf(index[0]) : running.map((i) => i + 1).join(", ");
  return `${array.file}, ${array.lineOf || running.length === 1 ? "row" : "entry"} ${row}, column ${JSON.stringify(name)}`;
}

/** The indices of the value at `position`, where the last axis runs fastest. */
export const indexAt = (shape: readonly number[], position: number): number[] =>
  shape.map((length, axis) => Math.floor(position / sizeOf(shape.slice(axis + 1))) % length);

export async function textError(fault: TextFault, columns: readonly Column[]): Promise<InputError> {
  const [{ array, along }] = columns;
  const { shape, columnMajor } = array;
  const index = columnMajor ? indexAt(shape.toReversed(), fault.position).reverse() : indexAt(shape, fault.position);
  const component = index.reduce((total, i, axis) => total + (along[axis] === undefined ? i : 0), 0);
  const column = columns.find((other) => other.component === component) ?? columns[0];
  const remedy =
    column.kind === "text"
      ? "; to leave a column out, name the others with --inputs and --outputs, or use it with --group"
      : /^[+-]?\d+[.,]\d{3}$/.test(fault.text)
        ? ", or its separator is not the decimal mark of the other rows"
        : "";
  return new InputError(`${await placeOf(column, index)}: ${fault.message}${remedy}`);
}
