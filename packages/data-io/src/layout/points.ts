// Where a file holds the points to predict at.
import { InputError, unknownName } from "@swimlab/core-tensor";
import { type Contents, isNumeric, type StoredArray, sizeOf } from "../stored-array.ts";
import { type Column, columnsOf, largest, lengthsOf } from "./arrangement.ts";
import { arrangeField, axesOf } from "./field.ts";
import { findArray, findColumns } from "./lookup.ts";
import { type Table, tableOf } from "./table-columns.ts";
import { unpivot } from "./unpivot.ts";

export interface PointColumns extends Table {
  readonly notes: readonly string[];
}

/** The file must have each of `names` that is not `optional`, unless it names nothing. */
export function arrangePoints(contents: Contents, names: readonly string[], optional: readonly string[]): PointColumns {
  const { file } = contents;
  const needed = names.filter((name) => !optional.includes(name));
  const table = candidates(contents, names, needed.length);
  const found = names.map((name) => findColumns(name, table.columns));
  const lacking = names.find((name, j) => found[j].length === 0 && needed.includes(name));
  if (lacking === undefined) return { ...onlySpanned({ ...table, columns: found.flat() }), notes: [] };

  const { columns } = table;
  if (!contents.arrays.every(({ anonymous }) => anonymous)) {
    const known = columns.length > 0 ? columns.map(({ name }) => name) : contents.arrays.map(({ name }) => name);
    throw new InputError(`${file}: ${unknownName("input", lacking, known)}; --inputs gives the file's own names`);
  }
  const taken = [names, needed].find(({ length }) => length === columns.length);
  if (!taken) {
    throw new InputError(
      `${file} has ${columns.length} unnamed column(s), but the model needs ${needed.join(", ")}; ` +
        "choose columns with --inputs c1,c2 …, or give values with --at",
    );
  }
  const notes = [`${file} names no columns; they are taken as ${taken.join(", ")}`];
  return { ...table, columns: columns.map((column, j) => ({ ...column, name: taken[j] })), notes };
}

function candidates(contents: Contents, names: readonly string[], width: number): Table {
  const pivoted = unpivot(contents);
  if (pivoted) return { ...pivoted, columns: [...pivoted.coordinates, ...pivoted.params] };
  const arrays = contents.arrays.filter((array) => contents.tabular || isNumeric(array));
  if (arrays.length === 0) throw new InputError(`${contents.file} holds no numbers`);
  if (contents.tabular) return tableOf(arrays[0], arrays, true);

  const named = [...new Set(names.flatMap((name) => findArray(name, arrays) ?? []))];
  if (named.length === 0 && arrays.length > 1) return { dimensions: [], columns: [] };
  if (named.length <= 1) return pointList(named[0] ?? arrays[0], width, named.length === 0);
  const fields = arrays.filter((array) => !named.includes(array));
  const roles = { inputs: named.map(({ name }) => name) };
  const axes = fields.length > 0 && axesOf(largest(fields), arrays, roles);
  if (axes) {
    const { dimensions, inputs, params } = arrangeField(axes, arrays, roles);
    return { dimensions, columns: [...inputs, ...params] };
  }
  const table = tableOf(largest(named), named, false, 2);
  return named.every((array) => table.columns.some((column) => column.array === array)) ? table : gridOf(named);
}

/** One array of points × inputs, or its transpose. */
function pointList(array: StoredArray, width: number, numbered: boolean): Table {
  const { shape } = array;
  if (lengthsOf(array).length > 2) throw new InputError(`${array.file}: ${array.name} is no list of points`);
  const across = shape.lastIndexOf(width);
  const longest = shape.indexOf(Math.max(...shape));
  const down = across < 0 || width === 1 ? longest : shape.findIndex((length, axis) => axis !== across && length > 1);
  const along = shape.map((_, axis) => (axis === down ? 0 : undefined));
  return { dimensions: [shape[down] ?? 1], columns: columnsOf(array, along, numbered) };
}

/** Every combination of arrays of different lengths. */
function gridOf(arrays: readonly StoredArray[]): Table {
  const lengths = arrays.map(({ shape }) => Math.max(1, ...shape));
  const columns = arrays.flatMap((array, d) =>
    columnsOf(
      array,
      array.shape.map((_, axis) => (axis === array.shape.indexOf(lengths[d]) ? d : undefined)),
    ),
  );
  return { dimensions: lengths, columns };
}

/** A dimension that no chosen column runs along would only repeat the points. */
function onlySpanned({ dimensions, columns }: Table): Table {
  const spans = (d: number) => (column: Column) => column.along.includes(d);
  if (sizeOf(dimensions) === 0 || dimensions.length === 1) return { dimensions, columns };
  const kept = [...dimensions.keys()].filter((d) => columns.some(spans(d)));
  return {
    dimensions: kept.map((d) => dimensions[d]),
    columns: columns.map((column) => ({
      ...column,
      along: column.along.map((d) => (d === undefined ? d : kept.indexOf(d))),
    })),
  };
}
