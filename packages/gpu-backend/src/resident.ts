// Datasets that stay on the device from one trial to the next, as results of gpu.js kernels.
import { boundsOf, type Matrix, range, type Scaling } from "@swimlab/core-tensor";
import { GPU, type IKernelFunctionThis } from "gpu.js";

/** gpu.js launches at most 65,535 workgroups of 64 entries. Its indices are float32, which is exact that far. */
const MAX_ENTRIES = 4_000_000;

/** A gpu.js result that stays on the device. */
interface Handle {
  readonly buffer: GPUBuffer;
  delete(): void;
}

/** Its values are sent scaled to [−1, 1], since float32 would lose the digits of a column far from 0. */
interface Copy extends Scaling {
  readonly handle: Handle;
}

type Kernel = ((...args: unknown[]) => Promise<Handle>) & { setOutput(size: number[]): Kernel };

export class ResidentData {
  readonly #copy: Kernel;
  readonly #gather: Kernel;
  #kept = new Map<Matrix, Promise<Copy> | undefined>();

  constructor() {
    const gpu = new GPU({ mode: "webgpu" });
    const settings = { pipeline: true, dynamicOutput: true, dynamicArguments: true, output: [1] };
    function copy(this: IKernelFunctionThis, values: number[]) {
      return values[this.thread.x];
    }
    function gather(
      this: IKernelFunctionThis,
      values: number[],
      rows: number[],
      factors: number[],
      offsets: number[],
      cols: number,
    ) {
      const row = Math.floor((this.thread.x + 0.5) / cols);
      const col = this.thread.x - row * cols;
      return values[rows[row] * cols + col] * factors[col] + offsets[col];
    }
    this.#copy = gpu.createKernel(copy, { ...settings, immutable: true }) as unknown as Kernel;
    this.#gather = gpu.createKernel(gather, settings) as unknown as Kernel;
  }

  /** Each is sent when it is first read. */
  keep(matrices: readonly Matrix[]): void {
    for (const copy of this.#kept.values()) copy?.then(({ handle }) => handle.delete());
    this.#kept = new Map(
      matrices.filter(({ data }) => data.length <= MAX_ENTRIES).map((values) => [values, undefined]),
    );
  }

  /** The rows, standardised, in a buffer that is valid until the next call. Nothing, if the matrix is not kept. */
  async rowsOf(values: Matrix, rows: Int32Array, { shift, scale }: Scaling): Promise<Handle | undefined> {
    if (!this.#kept.has(values)) return undefined;
    const sending = this.#kept.get(values) ?? this.#send(values);
    this.#kept.set(values, sending);
    const copy = await sending;
    const factors = Float32Array.from(scale, (unit, j) => copy.scale[j] / unit);
    const offsets = Float32Array.from(scale, (unit, j) => (copy.shift[j] - shift[j]) / unit);
    const gather = this.#gather.setOutput([rows.length * values.cols]);
    return gather(copy.handle, Float32Array.from(rows), factors, offsets, values.cols);
  }

  async #send(values: Matrix): Promise<Copy> {
    const { rows, cols, data } = values;
    const { low, high } = boundsOf(values, range(rows));
    const shift = low.map((end, j) => end / 2 + high[j] / 2);
    const scale = low.map((end, j) => high[j] / 2 - end / 2 || 1);
    const scaled = Float32Array.from(data, (value, i) => (value - shift[i % cols]) / scale[i % cols]);
    return { shift, scale, handle: await this.#copy.setOutput([data.length])(scaled) };
  }
}
