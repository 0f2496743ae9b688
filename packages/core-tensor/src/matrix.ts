export interface Shape {
  readonly rows: number;
  readonly cols: number;
}

/** Row-major values in ordinary memory: entry (i, j) is `data[i * cols + j]`. */
export interface Matrix extends Shape {
  readonly data: Float64Array;
}

/** Zeros, or the given row-major values. A `Float64Array` is shared, not copied. */
export function matrix(rows: number, cols: number, values?: ArrayLike<number>): Matrix {
  if (values === undefined) return { rows, cols, data: new Float64Array(rows * cols) };
  if (values.length !== rows * cols) throw new RangeError(`${values.length} values do not fill ${rows} × ${cols}`);
  return { rows, cols, data: values instanceof Float64Array ? values : Float64Array.from(values) };
}

/** A matrix from a function of the row and the column. */
export function tabulate(rows: number, cols: number, entry: (row: number, col: number) => number): Matrix {
  const data = new Float64Array(rows * cols);
  for (let i = 0; i < rows; i++) for (let j = 0; j < cols; j++) data[i * cols + j] = entry(i, j);
  return { rows, cols, data };
}

/** A matrix of the same shape. `f` gets each entry and its index in `data`. */
export const mapEntries = ({ rows, cols, data }: Matrix, f: (value: number, index: number) => number): Matrix =>
  matrix(rows, cols, data.map(f));

/** One entry, counted from 0. */
export const entry = (m: Matrix, row: number, col: number): number => m.data[row * m.cols + col];

/** A view of one row. */
export const row = (m: Matrix, i: number): Float64Array => m.data.subarray(i * m.cols, (i + 1) * m.cols);

/** A copy of one column. */
export const column = (m: Matrix, j: number): Float64Array => takeColumns(m, [j]).data;

/** A view of `count` rows from `start`. */
export const sliceRows = (m: Matrix, start: number, count: number): Matrix =>
  matrix(count, m.cols, m.data.subarray(start * m.cols, (start + count) * m.cols));

/** A copy of the given rows, in that order. */
export function takeRows({ cols, data }: Matrix, indices: ArrayLike<number>): Matrix {
  const taken = new Float64Array(indices.length * cols);
  for (let i = 0; i < indices.length; i++) {
    const from = indices[i] * cols;
    for (let j = 0; j < cols; j++) taken[i * cols + j] = data[from + j];
  }
  return matrix(indices.length, cols, taken);
}

/** A copy of the given columns, in that order. */
export const takeColumns = (m: Matrix, indices: ArrayLike<number>): Matrix =>
  tabulate(m.rows, indices.length, (i, j) => entry(m, i, indices[j]));

/** A transposed copy. */
export const transpose = (m: Matrix): Matrix => tabulate(m.cols, m.rows, (i, j) => entry(m, j, i));

/** The matrices one above the other. */
export function stackRows(parts: readonly Matrix[]): Matrix {
  const stacked = matrix(sum(parts.map(({ rows }) => rows)), parts[0].cols);
  let at = 0;
  for (const { data } of parts) {
    stacked.data.set(data, at);
    at += data.length;
  }
  return stacked;
}

/** The matrices side by side. */
export function stackColumns(parts: readonly Matrix[]): Matrix {
  const stacked = matrix(parts[0].rows, sum(parts.map(({ cols }) => cols)));
  let first = 0;
  for (const { rows, cols, data } of parts) {
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) stacked.data[i * stacked.cols + first + j] = data[i * cols + j];
    }
    first += cols;
  }
  return stacked;
}

/** Σ valuesᵢ, in order. */
export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** The index of the first of the largest values. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** 0, 1 … count − 1. */
export function range(count: number): Int32Array {
  const indices = new Int32Array(count);
  for (let i = 0; i < count; i++) indices[i] = i;
  return indices;
}

/** `count` evenly spaced values, both ends included. */
export const linspace = (low: number, high: number, count: number): Float64Array =>
  Float64Array.from({ length: count }, (_, i) =>
    i === 0 ? low : i === count - 1 ? high : low + (i * (high - low)) / (count - 1),
  );

/** One row for each point of a tensor grid, with the first axis running fastest. */
export function gridPoints(axes: readonly ArrayLike<number>[]): Matrix {
  const strides = [1];
  for (const [j, { length }] of axes.entries()) strides.push(strides[j] * length);
  return tabulate(strides[axes.length], axes.length, (i, j) => axes[j][Math.floor(i / strides[j]) % axes[j].length]);
}

/** Splits 0 … total into `[start, count]` runs of `size`, the last one perhaps shorter. */
export function* blocks(total: number, size: number): Generator<[start: number, count: number]> {
  for (let start = 0; start < total; start += size) yield [start, Math.min(size, total - start)];
}

export const identity = (order: number): Matrix => tabulate(order, order, (i, j) => Number(i === j));

/** a · b in plain loops, for matrices too small to be worth a backend. Zeros in `a`, as of a diagonal, cost nothing. */
export function product(a: Matrix, b: Matrix): Matrix {
  const data = new Float64Array(a.rows * b.cols);
  for (let i = 0; i < a.rows; i++) {
    for (let k = 0; k < a.cols; k++) {
      const factor = a.data[i * a.cols + k];
      if (factor === 0) continue;
      for (let j = 0; j < b.cols; j++) data[i * b.cols + j] += factor * b.data[k * b.cols + j];
    }
  }
  return matrix(a.rows, b.cols, data);
}

/** Σ aᵢ bᵢ */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function allFinite({ data }: Pick<Matrix, "data">): boolean {
  for (let i = 0; i < data.length; i++) if (!Number.isFinite(data[i])) return false;
  return true;
}
