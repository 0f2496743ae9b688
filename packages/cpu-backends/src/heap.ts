import { InputError } from "@swimlab/formula";
import { MAX_PAGES, PAGE_BYTES } from "./wasm/assembler.ts";

const CACHE_LINE = 64;
const GIB = 2 ** 30;

/** Hands out runs of one WebAssembly memory, first fit. A shared memory never moves, so BLAS can point into it. */
export class Heap {
  readonly memory: WebAssembly.Memory;
  readonly shared: boolean;
  /** Sorted by address. */
  readonly #used: { start: number; end: number }[] = [];
  #pages = 1;

  constructor(shared: boolean) {
    this.shared = shared;
    this.memory = new WebAssembly.Memory({ initial: this.#pages, maximum: MAX_PAGES, shared });
  }

  get bytesInUse(): number {
    return this.#used.reduce((total, { start, end }) => total + end - start, 0);
  }

  allocate(bytes: number): number {
    const size = Math.ceil(Math.max(bytes, 1) / CACHE_LINE) * CACHE_LINE;
    let start = CACHE_LINE;
    let index = 0;
    while (index < this.#used.length && this.#used[index].start - start < size) start = this.#used[index++].end;
    const pages = Math.ceil((start + size) / PAGE_BYTES);
    if (pages >= MAX_PAGES) {
      const needed = ((start + size) / GIB).toFixed(1);
      throw new InputError(
        `this needs ${needed} GiB of working memory, past the limit of 4 GiB; choose a smaller network`,
      );
    }
    if (pages > this.#pages) {
      // Growing is slow and untouched pages cost nothing, so grow in large steps.
      const target = Math.min(MAX_PAGES, Math.max(pages + 256, 2 * this.#pages));
      this.memory.grow(target - this.#pages);
      this.#pages = target;
    }
    this.#used.splice(index, 0, { start, end: start + size });
    return start;
  }

  free(address: number): void {
    this.#used.splice(
      this.#used.findIndex(({ start }) => start === address),
      1,
    );
  }
}
