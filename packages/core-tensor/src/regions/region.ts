import type { Precision } from "../backend.ts";
import type { Shape } from "../matrix.ts";

export const BYTES: Readonly<Record<Precision, number>> = { float64: 8, float32: 4 };

/** Where a row-major matrix lies in memory. Plain data, so that it can be sent to a thread. */
export interface Region extends Shape {
  readonly address: number;
  /** Entries from one row to the next. */
  readonly stride: number;
  readonly precision: Precision;
}

export const rowBytes = (region: Region): number => region.stride * BYTES[region.precision];

export function part(region: Region, row: number, rows: number, col: number, cols: number): Region {
  const { address, stride, precision } = region;
  return { address: address + (row * stride + col) * BYTES[precision], rows, cols, stride, precision };
}

export const rowsOf = (region: Region, start: number, count = region.rows - start): Region =>
  part(region, start, count, 0, region.cols);

export const columnsOf = (region: Region, start: number, count = region.cols - start): Region =>
  part(region, 0, region.rows, start, count);

export type Floats = Float64Array | Float32Array;

/** The region's entries, from its first to its last: (i, j) is at `i * stride + j`. */
export function entriesOf(memory: WebAssembly.Memory, region: Region): Floats {
  const { address, rows, cols, stride, precision } = region;
  const Entries = precision === "float64" ? Float64Array : Float32Array;
  return new Entries(memory.buffer, address, rows && (rows - 1) * stride + cols);
}
