import { InputError } from "@swimlab/core-tensor";
import type { Allocator } from "@swimlab/core-tensor/regions";

/** An address is a slab's index times this, plus bytes into the slab. */
const SPAN = 2 ** 40;
const SLAB_BYTES = 2 ** 26;
const ALIGNMENT = 256;

interface Slab {
  readonly buffer: GPUBuffer;
  /** Sorted by address. */
  readonly used: { start: number; end: number }[];
}

/** Tensors share a few large buffers, since a kernel can bind only eight. Commands run in order, so space is reused at once. */
export class Memory implements Allocator {
  readonly #device: GPUDevice;
  readonly #slabs: Slab[] = [];

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  allocate(bytes: number): number {
    const size = Math.ceil(Math.max(bytes, 1) / ALIGNMENT) * ALIGNMENT;
    for (const [index, { buffer, used }] of this.#slabs.entries()) {
      let [start, k] = [0, 0];
      while (k < used.length && used[k].start - start < size) start = used[k++].end;
      if (start + size > buffer.size) continue;
      used.splice(k, 0, { start, end: start + size });
      return index * SPAN + start;
    }
    const { maxStorageBufferBindingSize, maxBufferSize } = this.#device.limits;
    const limit = Math.min(maxStorageBufferBindingSize, maxBufferSize);
    if (size > limit) {
      throw new InputError(
        `this needs ${size} bytes in one piece, and the adapter allows ${limit}; choose a smaller network`,
      );
    }
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    // Each is as large as all before it, so that they stay few.
    const grown = Math.max(
      SLAB_BYTES,
      size,
      this.#slabs.reduce((total, { buffer }) => total + buffer.size, 0),
    );
    const buffer = this.#device.createBuffer({ size: Math.min(grown, limit - (limit % ALIGNMENT)), usage });
    return (this.#slabs.push({ buffer, used: [{ start: 0, end: size }] }) - 1) * SPAN;
  }

  free(address: number): void {
    const { used } = this.#slabs[Math.floor(address / SPAN)];
    used.splice(
      used.findIndex(({ start }) => start === address % SPAN),
      1,
    );
  }

  locate(address: number): { buffer: GPUBuffer; offset: number } {
    return { buffer: this.#slabs[Math.floor(address / SPAN)].buffer, offset: address % SPAN };
  }
}
