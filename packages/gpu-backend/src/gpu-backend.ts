import {
  type Assignment,
  type Backend,
  type Device,
  type Matrix,
  matrix,
  type Operands,
  type Scaling,
  Scope,
  type Shape,
  standardise,
  type Tensor,
  takeRows,
} from "@swimlab/core-tensor";
import { BYTES, checkShapes, planMap, RegionBackend, RegionTensor, regionOf } from "@swimlab/core-tensor/regions";
import { formula } from "@swimlab/formula";
import gpuJs from "gpu.js";
import type { Adapter } from "./adapters.ts";
import { GpuDense } from "./gpu-dense.ts";
import { Queue, type View, viewOf } from "./queue.ts";
import { ResidentData } from "./resident.ts";
import { GROUP, mapSource, SUM } from "./wgsl/map.ts";

/** WebGPU promises this many workgroups along one axis. */
const MAX_GROUPS = 65_535;
const workgroupGrid = (groups: number) => [Math.min(groups, MAX_GROUPS), Math.ceil(groups / MAX_GROUPS)] as const;

/** gpu.js holds the device and the datasets. Its kernels each make a new buffer, so work in place is WGSL on that device. */
export async function openGpuBackend({ instance, description }: Adapter, threads: number): Promise<GpuBackend> {
  if (!("navigator" in globalThis)) Object.assign(globalThis, { navigator: {} });
  Object.defineProperty(navigator, "gpu", { value: instance, configurable: true });
  const { WebGPUContext } = gpuJs as unknown as { WebGPUContext: { acquire(): Promise<{ device: GPUDevice }> } };
  return new GpuBackend((await WebGPUContext.acquire()).device, description, threads);
}

class GpuBackend extends RegionBackend implements Backend, Device {
  readonly name = "gpu";
  readonly description: string;
  readonly threads: number;
  readonly precision = "float32";
  readonly device = this;
  readonly gpu: GPUDevice;
  readonly #queue: Queue;
  readonly #dense: GpuDense;
  readonly #resident = new ResidentData();

  constructor(gpu: GPUDevice, description: string, threads: number) {
    const queue = new Queue(gpu);
    const dense = new GpuDense(queue);
    super(dense);
    this.description = description;
    this.threads = threads;
    this.gpu = gpu;
    this.#queue = queue;
    this.#dense = dense;
  }

  get dispatches(): number {
    return this.#queue.dispatches;
  }

  empty(rows: number, cols: number): Tensor {
    const { memory } = this.#queue;
    const address = memory.allocate(BYTES.float32 * rows * cols);
    return new RegionTensor({ address, rows, cols, stride: cols, precision: "float32" }, () => memory.free(address));
  }

  write(into: Tensor, values: Matrix): void {
    checkShapes("write", into.rows === values.rows && into.cols === values.cols, into, values);
    this.#fill(into, (address) => this.#queue.write(address, Float32Array.from(values.data)));
  }

  async download(tensor: Tensor): Promise<Matrix> {
    const { rows, cols } = regionOf(tensor);
    if (rows * cols === 0) return matrix(rows, cols);
    using packed = this.empty(rows, cols);
    this.map({ source: tensor }, [packed, formula`source`]);
    return matrix(rows, cols, await this.#queue.read(regionOf(packed).address, rows * cols));
  }

  override async cholesky(a: Tensor): Promise<boolean> {
    this.#queue.write(this.#dense.failure, new Float32Array(1));
    await super.cholesky(a);
    return (await this.#queue.read(this.#dense.failure, 1))[0] === 0;
  }

  map(operands: Operands, ...assignments: Assignment[]): void {
    const { formulas, names, values, shape } = planMap(operands, assignments);
    using scope = new Scope();
    // What is to be summed goes to a tensor of the whole shape first.
    const results = assignments.map(([into, formula, mode]) => {
      const summed = into.rows !== shape.rows || into.cols !== shape.cols;
      const target = summed ? scope.own(this.empty(shape.rows, shape.cols)) : into;
      return { formula, into, summed, adds: mode === "add", target };
    });
    const kinds = names.map((name, k) => ({ name, isNumber: typeof values[k] === "number" }));
    const stores = results.map(({ formula, summed, adds }) => ({ formula, add: adds && !summed }));
    const key = `${formulas.map(({ id }) => id)} ${kinds.map(({ isNumber }) => isNumber)} ${stores.map(({ add }) => add)}`;
    this.#queue.launch({
      kernel: { key, source: () => mapSource(kinds, stores) },
      groups: workgroupGrid(Math.ceil((shape.rows * shape.cols) / GROUP)),
      sizes: [shape.rows, shape.cols],
      args: [...values, ...results.map(({ target }) => target)].map((value) =>
        typeof value === "number" ? value : broadcast(value, shape),
      ),
    });
    for (const { into, target, summed, adds } of results) if (summed) this.#sum(into, target, adds);
  }

  keep(matrices: readonly Matrix[]): void {
    this.#resident.keep(matrices);
  }

  async takeRows(into: Tensor, values: Matrix, rows: Int32Array, scaling: Scaling): Promise<void> {
    const gathered = await this.#resident.rowsOf(values, rows, scaling);
    if (!gathered) return this.write(into, standardise(takeRows(values, rows), scaling));
    this.#fill(into, (address) => this.#queue.copyIn(gathered.buffer, address, rows.length * values.cols));
    gathered.delete();
  }

  /** Fills a view that may have gaps between its rows, by way of packed entries. */
  #fill(into: Tensor, fillPacked: (address: number) => void): void {
    const { rows, cols, stride } = regionOf(into);
    using source = stride === cols ? undefined : this.empty(rows, cols);
    fillPacked(regionOf(source ?? into).address);
    if (source) this.map({ source }, [into, formula`source`]);
  }

  /** @param terms Has no gaps between its rows. */
  #sum(into: Tensor, terms: Tensor, adds: boolean): void {
    const count = into.rows * into.cols;
    const down = into.cols > 1;
    this.#queue.launch({
      kernel: SUM,
      groups: workgroupGrid(count),
      sizes: [count, (terms.rows * terms.cols) / count, Number(adds)],
      args: [viewOf(regionOf(terms), down), viewOf(regionOf(into), down)],
    });
  }
}

function broadcast(tensor: Tensor, { rows, cols }: Shape): View {
  const { address, stride } = regionOf(tensor);
  return { address, rowStep: tensor.rows === rows ? stride : 0, colStep: tensor.cols === cols ? 1 : 0 };
}
