import { column, InputError, type Matrix, matrix } from "@swimlab/core-tensor";

/** Values by name: a number stands for the same value in every row. */
export type Columns = Readonly<Record<string, number | ArrayLike<number>>>;

/** One point, a list of points, a points × inputs matrix, or values by the inputs' names. */
export type PointsLike = ArrayLike<number> | readonly ArrayLike<number>[] | Matrix | Columns;

const isList = (points: PointsLike): points is ArrayLike<number> | readonly ArrayLike<number>[] =>
  Array.isArray(points) || ArrayBuffer.isView(points);

const isMatrix = (points: Matrix | Columns): points is Matrix =>
  typeof points.rows === "number" && typeof points.cols === "number" && points.data instanceof Float64Array;

const isPoint = (points: ArrayLike<unknown>): points is ArrayLike<number> =>
  points.length > 0 && (typeof points[0] !== "object" || points[0] === null);

function numeric(value: unknown): number {
  if (typeof value === "number") return value;
  // A missing value must not turn into 0, as `null` does in a typed array.
  if (value === null || value === undefined) return Number.NaN;
  throw new InputError(`expected a number, not the ${typeof value} ${String(value).slice(0, 40)}`);
}

/** Points × names. */
export function toMatrix(points: PointsLike, names: readonly string[]): Matrix {
  const requireWidth = (width: number | undefined) => {
    if (width === names.length) return;
    throw new InputError(
      `a point needs ${names.length} value(s) (${names.join(", ")}), not ${width ?? "a value outside a list"}`,
    );
  };
  if (typeof points !== "object" || points === null) requireWidth(undefined);
  if (!isList(points)) {
    if (!isMatrix(points)) return fromColumns(points, names);
    requireWidth(points.cols);
    return points;
  }
  const rows = isPoint(points) ? [points] : points;
  const x = matrix(rows.length, names.length);
  for (let i = 0; i < x.rows; i++) {
    requireWidth(rows[i]?.length);
    for (let j = 0; j < x.cols; j++) x.data[i * x.cols + j] = numeric(rows[i][j]);
  }
  return x;
}

function fromColumns(columns: Columns, names: readonly string[]): Matrix {
  const values = names.map((name) => {
    const value = columns[name];
    if (typeof value === "number" || (typeof value === "object" && value !== null)) return value;
    throw new InputError(`no numbers are given for ${JSON.stringify(name)} (needed: ${names.join(", ")})`);
  });
  const x = matrix(values.find((value) => typeof value !== "number")?.length ?? 1, names.length);
  values.forEach((value, j) => {
    if (typeof value !== "number" && value.length !== x.rows) {
      throw new InputError(`${JSON.stringify(names[j])} has ${value.length} values, but the others have ${x.rows}`);
    }
    for (let i = 0; i < x.rows; i++) x.data[i * x.cols + j] = typeof value === "number" ? value : numeric(value[i]);
  });
  return x;
}

/** Much faster than `Array.from` on a view of the row. */
function listOf({ cols, data }: Matrix, i: number): number[] {
  const list = new Array<number>(cols);
  for (let k = 0; k < cols; k++) list[k] = data[i * cols + k];
  return list;
}

/** Gives results the form that their points came in. */
export function shapedLike(points: PointsLike, values: Matrix, inputs: readonly string[], outputs: readonly string[]) {
  if (isList(points)) {
    return isPoint(points) ? listOf(values, 0) : Array.from({ length: values.rows }, (_, i) => listOf(values, i));
  }
  if (isMatrix(points)) return values;
  const single = inputs.every((name) => typeof points[name] === "number");
  return Object.fromEntries(outputs.map((name, k) => [name, single ? values.data[k] : column(values, k)]));
}
