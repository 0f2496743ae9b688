import { InputError } from "@swimlab/core-tensor";
import type { Roles } from "../loaded-dataset.ts";
import { type Contents, isNumeric, type StoredArray, sizeOf } from "../stored-array.ts";
import { type Arrangement, isSameColumn, largest } from "./arrangement.ts";
import { arrangeField, axesOf } from "./field.ts";
import { arrayNamed, columnsNamed, fileNames, findArray, listArrays } from "./lookup.ts";
import { arrangeTable } from "./table.ts";
import { tableOf } from "./table-columns.ts";
import { type Unpivoted, unpivot } from "./unpivot.ts";

/** Finds the layout of some files' arrays, and the roles that the user left open. It reads no values. */
export function arrange(files: readonly Contents[], given: Roles): Arrangement {
  const [first] = files;
  const alone: Partial<Contents> = files.length === 1 ? first : {};
  const roles = withDeclared(given, alone.declared);
  const pivoted = files.length === 1 && !roles.outputs?.some((name) => name.includes("@")) && unpivot(first);
  if (pivoted) return arrangeUnpivoted(pivoted, roles);

  const all = files.flatMap(({ arrays }) => (files.length > 1 ? arrays.map(namedByFile) : arrays));
  const arrays = all.filter(({ kind, shape }) => (kind !== "unreadable" || alone.tabular) && sizeOf(shape) > 0);
  if (!arrays.some(isNumeric)) {
    const held = all.length > 0 ? `, only ${all.map(({ name, type }) => `${name} (${type})`).join(", ")}` : "";
    throw new InputError(`${files.map(({ file }) => file).join(", ")} holds no numbers${held}`);
  }
  if (alone.tabular) {
    // A saved dataset's groups are no data, even where the user groups by something else.
    const mentioned = Object.values(roles).flat();
    const columns = arrays.filter(({ name }) => !alone.declared?.group?.includes(name) || mentioned.includes(name));
    return arrangeTable(tableOf(arrays[0], columns, true), arrays, roles, alone);
  }

  const lead = leadOf(arrays, all, roles);
  const axes = axesOf(lead, arrays, roles);
  if (axes) return arrangeField(axes, arrays, roles);
  const table = tableOf(lead, arrays);
  for (const name of Object.values(roles).flat()) {
    const array = name && !table.columns.some((column) => column.name === name) && findArray(name, all);
    if (!array || table.columns.some((column) => column.array === array)) continue;
    arrayNamed(name, all);
    throw new InputError(`${fileNames(all)}: the shapes of ${listArrays([array, lead])} do not fit each other`);
  }
  return arrangeTable(table, arrays, roles, {});
}

/** Among several files, text without a header is an array like any other. */
const namedByFile = (array: StoredArray) => (array.anonymous ? Object.assign(array, { columns: undefined }) : array);

function withDeclared(given: Roles, declared: Roles = {}): Roles {
  const roles = Object.fromEntries(Object.entries(given).filter(([, names]) => names !== undefined));
  return roles.inputs || roles.outputs ? { group: declared.group, ...roles } : { ...declared, ...roles };
}

/** The first output, or else the largest array that may be one. */
function leadOf(arrays: readonly StoredArray[], all: readonly StoredArray[], roles: Roles): StoredArray {
  const [output] = roles.outputs ?? [];
  const named = output === undefined ? undefined : findArray(output, all);
  if (named) return arrayNamed(named.name, all);
  const inputs = [...(roles.inputs ?? []), ...(roles.params ?? [])].map((name) => findArray(name, all));
  const numeric = arrays.filter(isNumeric);
  const others = numeric.filter((array) => !inputs.includes(array));
  return largest(others.length > 0 ? others.toReversed() : numeric);
}

function arrangeUnpivoted({ dimensions, coordinates, params, fields }: Unpivoted, roles: Roles): Arrangement {
  const choosable = [...coordinates, ...params];
  const named = columnsNamed(roles.params ?? [], choosable);
  const all = [...named, ...params.filter((param) => !named.some((other) => isSameColumn(param, other)))];
  const inputs = roles.inputs ? columnsNamed(roles.inputs, choosable) : coordinates;
  return {
    layout: "snapshots",
    dimensions,
    inputs: inputs.filter((input) => !all.some((param) => isSameColumn(param, input))),
    params: all,
    outputs: roles.outputs ? columnsNamed(roles.outputs, fields) : fields,
    group: columnsNamed(roles.group ?? [], choosable),
  };
}
