import type { Precision, Tensor } from "../backend.ts";
import { columnsOf, type Region, rowsOf } from "./region.ts";

function checkRange(start: number, count: number, size: number): void {
  if (!(start >= 0 && count >= 0 && start + count <= size))
    throw new RangeError(`${count} from ${start} is outside ${size}`);
}

export class RegionTensor implements Tensor {
  readonly rows: number;
  readonly cols: number;
  readonly precision: Precision;
  readonly #region: Region;
  /** The tensor that owns the memory: this one, unless it is a view. */
  readonly #owner: RegionTensor;
  #free?: () => void;

  /** @param source The function that frees the region or, for a view, the tensor that it is a view of. */
  constructor(region: Region, source: (() => void) | RegionTensor) {
    this.rows = region.rows;
    this.cols = region.cols;
    this.precision = region.precision;
    this.#region = region;
    this.#owner = typeof source === "function" ? this : source.#owner;
    this.#free = typeof source === "function" ? source : undefined;
  }

  /** Every operation finds the entries through this, so none can reach memory that another tensor may now have. */
  get region(): Region {
    if (!this.#owner.#free)
      throw new ReferenceError(`a ${this.rows} × ${this.cols} tensor was used after its disposal`);
    return this.#region;
  }

  sliceRows(start: number, count = this.rows - start): RegionTensor {
    checkRange(start, count, this.rows);
    return new RegionTensor(rowsOf(this.region, start, count), this);
  }

  sliceColumns(start: number, count = this.cols - start): RegionTensor {
    checkRange(start, count, this.cols);
    return new RegionTensor(columnsOf(this.region, start, count), this);
  }

  [Symbol.dispose](): void {
    this.#free?.();
    this.#free = undefined;
  }
}

export const regionOf = (tensor: Tensor): Region => (tensor as RegionTensor).region;
