import { formula } from "@swimlab/formula";
import type { Backend } from "../backend.ts";
import { type Matrix, range, stackColumns, stackRows } from "../matrix.ts";
import { rowBlocks } from "./row-blocks.ts";
import type { RowSource } from "./row-source.ts";

/** b − A c, rows × targets. */
export async function residuals(backend: Backend, source: RowSource, coefficients: Matrix): Promise<Matrix> {
  using c = backend.upload(coefficients);
  const parts: Matrix[] = [];
  for await (const { a, b } of rowBlocks(backend, source, range(source.rows))) {
    backend.multiply(b, a, c, { alpha: -1, beta: 1 });
    parts.push(await backend.download(b));
  }
  return stackRows(parts);
}

/** The sums of squared residuals over some rows, solutions × targets. */
export async function squaredResiduals(
  backend: Backend,
  source: RowSource,
  rows: Int32Array,
  solutions: readonly Matrix[],
): Promise<Matrix> {
  const { targets } = source;
  using coefficients = backend.upload(stackColumns(solutions));
  using sums = backend.zeros(solutions.length, targets);
  for await (const { a, b } of rowBlocks(backend, source, rows)) {
    using fits = backend.empty(a.rows, coefficients.cols);
    backend.multiply(fits, a, coefficients);
    for (const i of solutions.keys()) {
      backend.map({ u: fits.sliceColumns(i * targets, targets), b }, [sums.sliceRows(i, 1), formula`(u - b)^2`, "add"]);
    }
  }
  return await backend.download(sums);
}
