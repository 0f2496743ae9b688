import type { Precision, Tensor } from "../backend.ts";
import { BYTES, columnsOf, type Region, rowsOf } from "./region.ts";

/** Hands out addresses, in bytes. */
export interface Allocator {
  allocate(bytes: number): number;
  free(address: number): void;
}

function checkRun(start: number, count: number, size: number): void {
  if (!(start >= 0 && count >= 0 && start + count <= size))
    throw new RangeError(`${count} from ${start} is outside ${size}`);
}

export class RegionTensor implements Tensor {
  readonly region: Region;
  readonly rows: number;
  readonly cols: number;
  readonly precision: Precision;
  #release?: () => void;

  constructor(region: Region, release?: () => void) {
    this.region = region;
    this.rows = region.rows;
    this.cols = region.cols;
    this.precision = region.precision;
    this.#release = release;
  }

  static allocate(heap: Allocator, rows: number, cols: number, precision: Precision): RegionTensor {
    // Long rows are padded to an odd number of cache lines, so that a column does not fall into a few cache sets.
    const line = 64 / BYTES[precision];
    const stride = cols < 16 * line ? cols : (Math.ceil(cols / line) | 1) * line;
    const address = heap.allocate(rows * stride * BYTES[precision]);
    return new RegionTensor({ address, rows, cols, stride, precision }, () => heap.free(address));
  }

  sliceRows(start: number, count = this.rows - start): RegionTensor {
    checkRun(start, count, this.rows);
    return new RegionTensor(rowsOf(this.region, start, count));
  }

  sliceColumns(start: number, count = this.cols - start): RegionTensor {
    checkRun(start, count, this.cols);
    return new RegionTensor(columnsOf(this.region, start, count));
  }

  [Symbol.dispose](): void {
    this.#release?.();
    this.#release = undefined;
  }
}

export const regionOf = (tensor: Tensor): Region => (tensor as RegionTensor).region;
