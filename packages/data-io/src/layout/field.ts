// Fields on a grid, and snapshots on a mesh.
import type { Roles } from "../loaded-dataset.ts";
import { isNumeric, type StoredArray, sameShape } from "../stored-array.ts";
import { type Arrangement, type Column, columnsOf, lengthsOf, longAxes } from "./arrangement.ts";
import { axisArrays } from "./axes.ts";
import { isCoordinate, isParameter } from "./conventions.ts";
import { arrayNamed, columnsNamed } from "./lookup.ts";

/** An axis without coordinates that is at most this long lists a field's components. */
const MAX_COMPONENTS = 16;

interface Axis {
  readonly length: number;
  readonly arrays: readonly StoredArray[];
}

/** The axes of `lead` that have coordinates, or nothing if it is no field. */
export function axesOf(lead: StoredArray, arrays: readonly StoredArray[], roles: Roles): Axis[] | undefined {
  const lengths = lengthsOf(lead);
  if (lengths.length < 2 || (!roles.outputs && isCoordinate(lead.name))) return undefined;
  const arraysIn = (names: readonly string[] = []) => [...new Set(names.map((name) => arrayNamed(name, arrays)))];
  const all = arraysIn([...(roles.inputs ?? []), ...(roles.params ?? [])]).filter(
    (array) => lengthsOf(array).length > 0,
  );
  const outputs = arraysIn(roles.outputs);
  const others = arrays.filter((array) => array !== lead && !outputs.includes(array));
  const found = axisArrays(lead, others, { ordered: arraysIn(roles.inputs), all });

  const bare = lengths.filter((_, axis) => found[axis].length === 0);
  const covered = bare.length === 0 || (bare.length === 1 && lengths.length > 2 && bare[0] <= MAX_COMPONENTS);
  if (!covered || !all.every((array) => found.flat().includes(array))) return undefined;
  return lengths.map((length, axis) => ({ length, arrays: found[axis] })).filter(({ arrays }) => arrays.length > 0);
}

/** The columns of an array that spans the given axes in their order, with at most one axis more. */
function spanning(array: StoredArray, axes: readonly Axis[], order: readonly Axis[]): Column[] {
  let next = 0;
  const along = array.shape.map((length) => (length === axes[next]?.length ? order.indexOf(axes[next++]) : undefined));
  const spare = longAxes(array).filter((axis) => along[axis] === undefined);
  return next === axes.length && spare.length <= 1 ? columnsOf(array, along) : [];
}

/** With several coordinates along one axis, the field is snapshots, and the other axes hold its parameters. */
function parameterArrays(axes: readonly Axis[], roles: Roles): StoredArray[] {
  const isMesh = ({ arrays }: Axis) =>
    !arrays.some(({ name }) => isParameter(name)) && (arrays.length > 1 || lengthsOf(arrays[0]).length > 1);
  const [mesh] = axes.filter(isMesh).sort((a, b) => b.length - a.length);
  if (roles.params) return [];
  return axes.flatMap((axis) => axis.arrays.filter(({ name }) => isParameter(name) || (mesh && axis !== mesh)));
}

export function arrangeField(axes: readonly Axis[], arrays: readonly StoredArray[], roles: Roles): Arrangement {
  const implied = parameterArrays(axes, roles);
  const paramArrays = [...implied, ...(roles.params ?? []).map((name) => arrayNamed(name, arrays))];
  const isParametric = (axis: Axis) => axis.arrays.some((array) => paramArrays.includes(array));
  // Snapshot after snapshot.
  const order = [...axes.filter(isParametric), ...axes.filter((axis) => !isParametric(axis))];

  const coordinates = axes.flatMap((axis) => axis.arrays.flatMap((array) => spanning(array, [axis], order)));
  const rest = arrays.filter((array) => !coordinates.some((column) => column.array === array));
  const fields = rest.flatMap((array) => spanning(array, axes, order));
  const constants = rest.filter((array) => lengthsOf(array).length === 0).flatMap((array) => columnsOf(array, []));
  const labels = rest.flatMap((array) => {
    const fitting = axes.filter(({ length }) => sameShape(lengthsOf(array), [length]));
    return fitting.length === 1 ? spanning(array, fitting, order) : [];
  });

  const choosable = [...coordinates, ...constants];
  const params = [
    ...coordinates.filter(({ array }) => implied.includes(array)),
    ...columnsNamed(roles.params ?? [], choosable),
  ];
  const given = columnsNamed(roles.inputs ?? [], choosable);
  // Without any coordinate of an axis, the field would have several values at one point.
  const unnamed = coordinates.filter(({ array }) => ![...given, ...params].some((column) => column.array === array));
  const inputs = [...given, ...unnamed].filter(({ array, component }) =>
    params.every((param) => param.array !== array || param.component !== component),
  );
  const outputs = roles.outputs
    ? columnsNamed(roles.outputs, fields)
    : fields.filter(({ array }) => isNumeric(array) && !(isCoordinate(array.name) && fields.length > axes.length));
  return {
    layout: params.length > 0 ? "snapshots" : "grid",
    dimensions: order.map(({ length }) => length),
    inputs,
    params,
    outputs,
    group: columnsNamed(roles.group ?? [], [...coordinates, ...labels, ...fields]),
  };
}
