import type { Expr } from "@swimlab/formula";
import type { Backend } from "./backend.ts";
import { blocks, type Matrix, matrix, sliceRows, transpose } from "./matrix.ts";

/** The backend holds about this many values at a time: 8 MB. */
const BLOCK_VALUES = 1 << 20;

/** Points × formulas. The points' columns are the first of the `variables`. */
export async function valuesAt(
  backend: Backend,
  variables: readonly string[],
  formulas: readonly Expr[],
  points: Matrix,
): Promise<Matrix> {
  const values = matrix(points.rows, formulas.length);
  for (const [start, count] of blocks(points.rows, Math.ceil(BLOCK_VALUES / (points.cols + values.cols)))) {
    // One variable a row, so that the kernel runs along contiguous memory.
    using columns = backend.upload(transpose(sliceRows(points, start, count)));
    using results = backend.empty(values.cols, count);
    const operands = Object.fromEntries(
      variables.slice(0, points.cols).map((name, j) => [name, columns.sliceRows(j, 1)]),
    );
    for (const [k, formula] of formulas.entries()) backend.map(operands, [results.sliceRows(k, 1), formula]);
    values.data.set(transpose(await backend.download(results)).data, start * values.cols);
  }
  return values;
}
