import type { Backend, Tensor } from "../backend.ts";
import { blocks } from "../matrix.ts";
import type { RowSource } from "./row-source.ts";

/** About 2²⁰ entries, which stay in the last cache, but at least the 512 rows that products need for full speed. */
const blockHeight = (cols: number) => Math.max(512, Math.min(4096, 256 * Math.round(2 ** 12 / cols)));
/** Enough to keep a device busy, within the smallest buffer that WebGPU promises. */
const deviceHeight = (cols: number) => Math.min(2 ** 15, Math.floor(2 ** 24 / cols));

export interface RowBlock {
  readonly rows: Int32Array;
  /** [A b], and then the spare columns. The consumer may overwrite it. */
  readonly whole: Tensor;
  readonly a: Tensor;
  readonly b: Tensor;
}

/** Goes through the given rows of a source, with one block of them in memory at a time. */
export async function* rowBlocks(
  backend: Backend,
  source: RowSource,
  rows: Int32Array,
  spare = 0,
): AsyncGenerator<RowBlock> {
  const { unknowns, targets } = source;
  const most = (backend.device ? deviceHeight : blockHeight)(unknowns + targets);
  // Blocks of equal height, so that the last is not a few rows.
  const height = Math.ceil(rows.length / Math.ceil(rows.length / most)) || 1;
  using buffer = backend.empty(height, unknowns + targets + spare, source.precision);
  for (const [start, count] of blocks(rows.length, height)) {
    const whole = buffer.sliceRows(0, count);
    const block = {
      rows: rows.subarray(start, start + count),
      whole,
      a: whole.sliceColumns(0, unknowns),
      b: whole.sliceColumns(unknowns, targets),
    };
    await source.fill(block.rows, block.a, block.b);
    yield block;
  }
}
