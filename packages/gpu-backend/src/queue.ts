// Records kernels and copies, and sends them to the device in batches while the CPU goes on.
import { LruCache, type Region } from "@swimlab/core-tensor/regions";
import { Memory } from "./memory.ts";
import { PRELUDE, SLOTS, WORDS } from "./wgsl/prelude.ts";

/** Kernels in one submission: enough to spread its cost, and few enough that the device starts early. */
const BATCH = 128;
/** The most compiled kernels that are kept. A fit uses under 100. */
export const MAX_PIPELINES = 256;

/** A matrix as a kernel sees it. A step of 0 repeats a row or a column. */
export interface View {
  readonly address: number;
  readonly rowStep: number;
  readonly colStep: number;
}

export const viewOf = ({ address, stride }: Region, transposed = false): View =>
  transposed ? { address, rowStep: 1, colStep: stride } : { address, rowStep: stride, colStep: 1 };

export interface Launch {
  /** WGSL or, where that takes time to write, a key under which to cache it. */
  readonly kernel: string | { readonly key: string; source(): string };
  readonly groups: readonly [number, number?];
  /** Up to four, which the kernel reads as `launch.sizes`. */
  readonly sizes: readonly number[];
  /** What the kernel reaches by index, with `number`, `load` and `store`. */
  readonly args: readonly (View | number)[];
}

export class Queue {
  readonly memory: Memory;
  dispatches = 0;
  readonly #device: GPUDevice;
  readonly #bindings: GPUBindGroupLayout;
  readonly #layout: GPUPipelineLayout;
  readonly #pipelines = new LruCache<GPUComputePipeline>(MAX_PIPELINES);
  /** Bound to the slots that a kernel does not use, since WebGPU allows no empty one. */
  readonly #placeholders: GPUBuffer[];
  readonly #uniforms: GPUBuffer;
  readonly #words = new Uint32Array(BATCH * WORDS);
  #encoder?: GPUCommandEncoder;
  #recorded = 0;
  #fault?: string;

  constructor(device: GPUDevice) {
    const visibility = GPUShaderStage.COMPUTE;
    const types: GPUBufferBindingType[] = [...new Array(SLOTS).fill("storage"), "uniform"];
    this.memory = new Memory(device);
    this.#device = device;
    this.#bindings = device.createBindGroupLayout({
      entries: types.map((type, binding) => ({ binding, visibility, buffer: { type } })),
    });
    this.#layout = device.createPipelineLayout({ bindGroupLayouts: [this.#bindings] });
    this.#placeholders = Array.from({ length: SLOTS }, () =>
      device.createBuffer({ size: 4, usage: GPUBufferUsage.STORAGE }),
    );
    this.#uniforms = device.createBuffer({
      size: this.#words.byteLength,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });
    device.onuncapturederror = ({ error }) => {
      this.#fault ??= `the GPU failed, perhaps for lack of memory: ${error.message}`;
    };
    device.lost.then(({ message }) => {
      this.#fault = `the GPU was lost: ${message}`;
    });
  }

  launch({ kernel, groups: [across, down = 1], sizes, args }: Launch): void {
    if (across * down === 0) return;
    // The sizes, and then each argument, take four words of the uniforms.
    if (4 * (args.length + 1) > WORDS) throw new RangeError(`a kernel takes fewer than ${WORDS / 4} operands`);
    const words = this.#words.subarray(this.#recorded * WORDS);
    const buffers: GPUBuffer[] = [];
    words.set(sizes);
    for (const [i, arg] of args.entries()) {
      if (typeof arg === "number") {
        new Float32Array(words.buffer, words.byteOffset)[4 * i + 4] = arg;
        continue;
      }
      const { buffer, offset } = this.memory.locate(arg.address);
      if (!buffers.includes(buffer)) buffers.push(buffer);
      words.set([offset / 4, arg.rowStep, arg.colStep, buffers.indexOf(buffer)], 4 * i + 4);
    }
    if (buffers.length > SLOTS) throw new RangeError(`a kernel's tensors lie in more than ${SLOTS} buffers`);
    const resources = [
      ...this.#placeholders.map((placeholder, slot) => ({ buffer: buffers[slot] ?? placeholder })),
      { buffer: this.#uniforms, offset: 4 * this.#recorded * WORDS, size: 4 * WORDS },
    ];
    const { key, source } = typeof kernel === "string" ? { key: kernel, source: () => kernel } : kernel;
    const pipeline = this.#pipelines.get(key, () => {
      const module = this.#device.createShaderModule({ code: PRELUDE + source() });
      return this.#device.createComputePipeline({ layout: this.#layout, compute: { module } });
    });
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    const pass = this.#open().beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, this.#device.createBindGroup({ layout: this.#bindings, entries }));
    pass.dispatchWorkgroups(across, down);
    pass.end();
    this.dispatches++;
    if (++this.#recorded === BATCH) this.#flush();
  }

  write(address: number, values: Float32Array<ArrayBuffer>): void {
    const { buffer, offset } = this.memory.locate(address);
    this.#flush();
    this.#device.queue.writeBuffer(buffer, offset, values);
  }

  /** From a buffer of gpu.js's, which it may overwrite once this returns. */
  copyIn(from: GPUBuffer, address: number, count: number): void {
    const { buffer, offset } = this.memory.locate(address);
    this.#open().copyBufferToBuffer(from, 0, buffer, offset, 4 * count);
    this.#flush();
  }

  /** The copy is queued at once. Rejects if anything before it has failed. */
  async read(address: number, count: number): Promise<Float64Array> {
    const { buffer, offset } = this.memory.locate(address);
    const staging = this.#device.createBuffer({
      size: 4 * count,
      usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
    });
    this.#open().copyBufferToBuffer(buffer, offset, staging, 0, 4 * count);
    this.#flush();
    const failure = await staging.mapAsync(GPUMapMode.READ).catch((error: Error) => error);
    if (failure || this.#fault) throw new Error(this.#fault ?? `the GPU was lost: ${failure?.message}`);
    const values = Float64Array.from(new Float32Array(staging.getMappedRange()));
    staging.destroy();
    return values;
  }

  #flush(): void {
    if (!this.#encoder) return;
    this.#device.queue.writeBuffer(this.#uniforms, 0, this.#words, 0, this.#recorded * WORDS);
    this.#device.queue.submit([this.#encoder.finish()]);
    this.#encoder = undefined;
    this.#recorded = 0;
  }

  #open(): GPUCommandEncoder {
    this.#encoder ??= this.#device.createCommandEncoder();
    return this.#encoder;
  }
}
