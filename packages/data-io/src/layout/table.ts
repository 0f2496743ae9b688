// The roles of a table's columns.
import { InputError } from "@swimlab/core-tensor";
import type { Roles } from "../loaded-dataset.ts";
import type { Contents, StoredArray } from "../stored-array.ts";
import { type Arrangement, type Column, isSameColumn, lengthsOf } from "./arrangement.ts";
import { isCoordinate, isIndex, isLabel, isParameter, isSolution, isTarget } from "./conventions.ts";
import { columnsNamed, fileNames, listArrays } from "./lookup.ts";
import type { Table } from "./table-columns.ts";

type Form = Pick<Contents, "tabular" | "dimension">;

/** A bare matrix with fewer rows than this for each column may as well be a field whose axes are missing. */
const ROWS_PER_COLUMN = 10;

const without = (columns: readonly Column[], ...taken: (readonly Column[])[]) =>
  columns.filter((column) => !taken.flat().some((other) => isSameColumn(column, other)));

/** A column of a matrix is judged by the matrix's name. */
const labelOf = ({ name, array }: Column) => (array.columns || /^c\d+$/.test(name) ? name : array.name);

/** The columns whose names make them inputs. Beside lower-case coordinates, T is a temperature. */
function conventionalInputs(columns: readonly Column[]): Column[] {
  const labels = columns.map(labelOf);
  const temperature = labels.some((label) => /^[xyzt]$/.test(label));
  const inputs = columns.filter(
    (_, j) => (isCoordinate(labels[j]) || isParameter(labels[j])) && !(temperature && labels[j] === "T"),
  );
  return inputs.some((column) => isCoordinate(labelOf(column))) ? inputs : [];
}

/** The outputs of a table that is read with no flags, or nothing if its names and order leave that open. */
function evidentOutputs(columns: readonly Column[], { tabular, dimension }: Form): Column[] | undefined {
  if (dimension) return columns.slice(dimension);
  const ordered = tabular || new Set(columns.map(({ array }) => array)).size === 1;
  const inputs = conventionalInputs(columns);
  const rest = without(columns, inputs);
  const targets = columns.filter((column) => isTarget(labelOf(column)));
  const spatial = columns.some(({ name }) => /^x$/i.test(name)) && targets.every(({ name }) => /^y/i.test(name));
  if (targets.length > 0 && !(spatial && (rest.length > 0 || columns.length > 2))) return targets;
  if (rest.length === 0) return ordered ? columns.slice(-1) : undefined;
  if (inputs.length > 0) {
    const changes = columns.filter((column, j) => j > 0 && rest.includes(column) !== rest.includes(columns[j - 1]));
    return !ordered || changes.length === 1 ? rest : undefined;
  }
  const solutions = columns.filter((column) => isSolution(labelOf(column)));
  if (ordered) return columns.slice(solutions.length > 0 ? columns.indexOf(solutions[0]) || -1 : -1);
  const vectors = columns.filter(({ array }) => lengthsOf(array).length === 1);
  return solutions.length > 0 ? solutions : vectors.length === 1 ? vectors : undefined;
}

function ambiguous(columns: readonly Column[], arrays: readonly StoredArray[]): InputError {
  const labels = [...new Set(columns.map(labelOf))];
  const example =
    labels.length > 1 && labels.length < 12
      ? `, for example --inputs ${labels.slice(0, -1)} --outputs ${labels.at(-1)}`
      : ", or add the files that hold the coordinates";
  const held = arrays.some((array) => array.columns) ? labels.slice(0, 12).join(", ") : listArrays(arrays);
  return new InputError(
    `${fileNames(arrays)}: cannot tell inputs from outputs among ${held}; give --inputs and --outputs${example}`,
  );
}

/** Whether the name alone makes a column an output. */
const isNamedOutput = (column: Column) => isSolution(labelOf(column)) || isTarget(labelOf(column));

/**
 * `--group` says what is held out together, so the roles are chosen as without it. The exceptions are columns that
 * cannot be what they would otherwise be taken for: a label is no input, and what rows are grouped by is no output.
 */
export function arrangeTable(table: Table, arrays: readonly StoredArray[], roles: Roles, form: Form): Arrangement {
  const { dimensions, columns } = table;
  const [givenInputs, params, givenOutputs, group] = (["inputs", "params", "outputs", "group"] as const).map((role) =>
    columnsNamed(roles[role] ?? [], columns),
  );
  const labels = group.filter((column) => column.kind === "text" || isLabel(column.name));
  const free = without(columns, givenInputs, params, givenOutputs, labels).filter(({ name }) => !isIndex(name));
  const evident = (among: readonly Column[]) =>
    form.dimension
      ? among.filter((column) => columns.indexOf(column) < (form.dimension ?? 0))
      : conventionalInputs(among);

  function outputsAmong(among: readonly Column[]): readonly Column[] {
    if (roles.outputs) return givenOutputs;
    if (roles.inputs) {
      const others = without(among, evident(among));
      return others.length > 0 ? others : among;
    }
    const bare = !form.tabular && dimensions.length === 1 && dimensions[0] < ROWS_PER_COLUMN * (columns.length - 2);
    return bare || among.length < (params.length > 0 ? 1 : 2) ? [] : (evidentOutputs(among, form) ?? []);
  }

  const grouped = without(free, without(free, group));
  const coordinates = grouped.filter((column) => evident(free).includes(column) || isParameter(labelOf(column)));
  const unknown = without(grouped, coordinates).filter((column) => !isNamedOutput(column));
  const usual = outputsAmong(free);
  let outputs = without(
    usual,
    grouped.filter((column) => !isNamedOutput(column)),
  );
  // Of unknown meaning, and no input without the flag.
  let setAside = unknown.filter((column) => usual.includes(column));
  if (outputs.length === 0) {
    // The grouped columns hid the outputs, as in `x, u, t`. Inputs usually come first.
    outputs = without(outputsAmong([...coordinates, ...without(free, coordinates, unknown)]), coordinates);
    setAside = unknown;
  }
  if (outputs.length === 0) throw ambiguous(columns, arrays);

  // Beside named coordinates, other columns are other fields, which a model will not have when it predicts.
  const left = without(free, outputs, setAside);
  const onlyEvident = roles.outputs && !outputs.some((column) => isTarget(labelOf(column))) && evident(left).length > 0;
  const inputs = roles.inputs ? without(givenInputs, params) : onlyEvident ? evident(left) : left;
  if (inputs.length + params.length === 0) throw ambiguous(columns, arrays);
  const displaced = without(coordinates, outputs).filter((column) => usual.includes(column));
  const notes = [
    ...(roles.inputs ? [] : unknown.flatMap((column) => groupNote(column, inputs))),
    ...displaced.map(({ name }) => `${name} groups the rows, so it is no output; --outputs ${name} makes it one`),
  ];
  return { layout: dimensions.length > 1 ? "grid" : "table", dimensions, inputs, params, outputs, group, notes };
}

/** A name such as `k` does not say whether a column is a design variable or the number of a run. */
function groupNote(column: Column, inputs: readonly Column[]): string | [] {
  const flag = (chosen: readonly Column[]) => `--inputs ${chosen.map(({ name }) => name)}`;
  const others = without(inputs, [column]);
  if (others.length === 0 && inputs.length > 0) return [];
  return inputs.includes(column)
    ? `${column.name} groups the rows and is an input too; if it is only a label, give ${flag(others)}`
    : `${column.name} only groups the rows; if the outputs depend on it, give ${flag([...inputs, column])}`;
}
