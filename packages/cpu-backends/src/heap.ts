import { InputError, type Precision } from "@swimlab/core-tensor";
import { BYTES, FirstFit, RegionTensor } from "@swimlab/core-tensor/regions";
import { MAX_PAGES, PAGE_BYTES } from "./wasm/assembler.ts";

export const CACHE_LINE = 64;
/** From this many cache lines on, padding a row costs at most an eighth more memory. */
const LONG_ROW = 16;
/** 16 MiB. Growing is slow and untouched pages cost nothing, so the memory grows by at least this, or doubles. */
const SPARE_PAGES = 256;
const GIB = 2 ** 30;

/** One WebAssembly memory and its allocator. A shared memory never moves, so BLAS can point into it. */
export class Heap extends FirstFit {
  readonly memory: WebAssembly.Memory;
  readonly shared: boolean;
  #pages = 1;

  constructor(shared: boolean) {
    super(CACHE_LINE);
    this.shared = shared;
    this.memory = new WebAssembly.Memory({ initial: this.#pages, maximum: MAX_PAGES, shared });
  }

  override allocate(bytes: number): number {
    const address = super.allocate(bytes);
    const pages = Math.ceil((address + bytes) / PAGE_BYTES);
    if (pages >= MAX_PAGES) {
      this.free(address);
      const needed = ((address + bytes) / GIB).toFixed(1);
      throw new InputError(
        `this needs ${needed} GiB of working memory, past the limit of 4 GiB; choose a smaller network`,
      );
    }
    if (pages > this.#pages) {
      const target = Math.min(MAX_PAGES, Math.max(pages + SPARE_PAGES, 2 * this.#pages));
      this.memory.grow(target - this.#pages);
      this.#pages = target;
    }
    return address;
  }

  /** Long rows are padded to an odd number of cache lines, so that a column does not fall into a few cache sets. */
  tensor(rows: number, cols: number, precision: Precision): RegionTensor {
    const line = CACHE_LINE / BYTES[precision];
    const stride = cols < LONG_ROW * line ? cols : (Math.ceil(cols / line) | 1) * line;
    const address = this.allocate(rows * stride * BYTES[precision]);
    return new RegionTensor({ address, rows, cols, stride, precision }, () => this.free(address));
  }
}
