import { InputError, sum } from "@swimlab/core-tensor";
import { FirstFit } from "@swimlab/core-tensor/regions";

/** An address is a slab's index times this, plus bytes into the slab. */
const SPAN = 2 ** 40;
/** The first slab: half of the 128 MiB that WebGPU promises for one binding. */
const SLAB_BYTES = 2 ** 26;
/** WebGPU's default for the offset of a binding. */
const ALIGNMENT = 256;

/** Tensors share a few large buffers, since a kernel can bind only eight. Commands run in order, so space is reused at once. */
export class Memory {
  readonly #device: GPUDevice;
  readonly #slabs: { readonly buffer: GPUBuffer; readonly ranges: FirstFit }[] = [];

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  allocate(bytes: number): number {
    const size = Math.ceil(Math.max(bytes, 1) / ALIGNMENT) * ALIGNMENT;
    for (let index = 0; ; index++) {
      this.#slabs[index] ??= { buffer: this.#newBuffer(size), ranges: new FirstFit(ALIGNMENT) };
      const { buffer, ranges } = this.#slabs[index];
      const offset = ranges.allocate(size);
      if (offset + size <= buffer.size) return index * SPAN + offset;
      ranges.free(offset);
    }
  }

  free(address: number): void {
    this.#slabs[Math.floor(address / SPAN)].ranges.free(address % SPAN);
  }

  locate(address: number): { buffer: GPUBuffer; offset: number } {
    return { buffer: this.#slabs[Math.floor(address / SPAN)].buffer, offset: address % SPAN };
  }

  /** As large as all before it together, so that they stay few. */
  #newBuffer(needed: number): GPUBuffer {
    const { maxStorageBufferBindingSize, maxBufferSize } = this.#device.limits;
    const limit = Math.min(maxStorageBufferBindingSize, maxBufferSize);
    if (needed > limit) {
      throw new InputError(
        `this needs ${needed} bytes in one piece, and the adapter allows ${limit}; choose a smaller network`,
      );
    }
    const wanted = Math.max(SLAB_BYTES, needed, sum(this.#slabs.map(({ buffer }) => buffer.size)));
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    return this.#device.createBuffer({ size: Math.min(wanted, limit - (limit % ALIGNMENT)), usage });
  }
}
