import {
  type Assignment,
  type Backend,
  type Matrix,
  matrix,
  type Operands,
  type Precision,
  type Tensor,
} from "@swimlab/core-tensor";
import { checkShapes, entriesOf, type Floats, RegionBackend, regionOf } from "@swimlab/core-tensor/regions";
import { BlockPass } from "./block-pass.ts";
import { Engine } from "./engine.ts";
import { Heap } from "./heap.ts";
import { map } from "./map.ts";
import type { PassPlan } from "./pass-plan.ts";
import { TiledDense } from "./tiled-dense.ts";
import { SCRATCH_BYTES, WasmDense } from "./wasm-dense.ts";

/** Both CPU backends. They differ only in the `Dense` of their engine. */
export class CpuBackend extends RegionBackend implements Backend {
  readonly name: string;
  readonly description: string;
  readonly threads: number;
  readonly precision = "float64";
  readonly #engine: Engine;

  /** @param blas Describes the engine's BLAS, if it has one. */
  constructor(engine: Engine, blas?: string) {
    super(new TiledDense(engine));
    this.name = blas ? "blas" : "wasm";
    this.description = blas ?? "WebAssembly SIMD";
    this.threads = engine.threads;
    this.#engine = engine;
  }

  get bytesInUse(): number {
    return this.#engine.heap.bytesInUse;
  }

  empty(rows: number, cols: number, precision: Precision = "float64"): Tensor {
    return this.#engine.heap.tensor(rows, cols, precision);
  }

  write(into: Tensor, values: Matrix): void {
    checkShapes("write", into.rows === values.rows && into.cols === values.cols, into, values);
    const { rows, cols, stride } = regionOf(into);
    const entries = entriesOf(this.#engine.heap.memory, regionOf(into));
    if (stride === cols) entries.set(values.data);
    else copyRows(values.data, cols, entries, stride, rows, cols);
  }

  /** `download`, at once. */
  read(tensor: Tensor): Matrix {
    const { rows, cols, stride } = regionOf(tensor);
    const entries = entriesOf(this.#engine.heap.memory, regionOf(tensor));
    const values = matrix(rows, cols);
    if (stride === cols) values.data.set(entries);
    else copyRows(entries, stride, values.data, cols, rows, cols);
    return values;
  }

  async download(tensor: Tensor): Promise<Matrix> {
    return this.read(tensor);
  }

  map(operands: Operands, ...assignments: Assignment[]): void {
    map(this.#engine, operands, ...assignments);
  }

  /** Compiles a pass over at most `capacity` points. */
  blockPass(plan: PassPlan, capacity: number): BlockPass {
    return new BlockPass(this.#engine, plan, capacity);
  }
}

/** From this many entries on, a block copy repays the view that it needs. */
const LONG_ROW = 32;

function copyRows(from: Floats, fromStride: number, to: Floats, toStride: number, rows: number, cols: number): void {
  for (let i = 0; i < rows; i++) {
    if (cols >= LONG_ROW) to.set(from.subarray(i * fromStride, i * fromStride + cols), i * toStride);
    else for (let j = 0; j < cols; j++) to[i * toStride + j] = from[i * fromStride + j];
  }
}

let local: CpuBackend | undefined;

/** One thread of WebAssembly on ordinary memory: it runs in a browser too. */
export function localBackend(): CpuBackend {
  if (!local) {
    const heap = new Heap(false);
    const dense = new WasmDense(heap.memory, heap.allocate(SCRATCH_BYTES));
    local = new CpuBackend(new Engine(heap, dense));
  }
  return local;
}

/** The backend itself if it is one of these two. A device, or a plugin's own backend, gets `other` to work beside it. */
export const cpuBeside = (backend: Backend, other: (threads: number) => CpuBackend = localBackend): CpuBackend =>
  "blockPass" in backend ? (backend as CpuBackend) : other(backend.threads);

/** Plugins are loaded without a check of their types, and may hand over any backend. */
export const requireCpu = (backend: Backend): CpuBackend =>
  cpuBeside(backend, () => {
    throw new TypeError(`graphs are evaluated and trained on the context's \`cpu\`, not on "${backend.name}"`);
  });
