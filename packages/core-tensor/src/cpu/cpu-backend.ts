import type { Assignment, Backend, Operands, Precision, ProductOptions, Tensor, TriangularSystem } from "../backend.ts";
import { constant } from "../formula/expression.ts";
import { type Matrix, matrix, type Shape } from "../matrix.ts";
import { BlockPass } from "./block-pass.ts";
import { productOf } from "./dense.ts";
import { Engine } from "./engine.ts";
import { Heap } from "./heap.ts";
import { Mapper } from "./mapper.ts";
import type { PassPlan } from "./pass-plan.ts";
import { entriesOf } from "./region.ts";
import { CpuTensor, regionOf } from "./tensor.ts";
import { TiledDense } from "./tiled-dense.ts";
import { SCRATCH_BYTES, WasmDense } from "./wasm-dense.ts";

const ZERO = constant(0);

function checkShapes(operation: string, agree: boolean, ...shapes: Shape[]): void {
  if (!agree)
    throw new RangeError(
      `${operation}: shapes ${shapes.map(({ rows, cols }) => `${rows} × ${cols}`).join(", ")} disagree`,
    );
}

/** Both CPU backends. They differ only in the `Dense` of their engine. */
export class CpuBackend implements Backend {
  readonly name: string;
  readonly description: string;
  readonly threads: number;
  readonly #engine: Engine;
  readonly #heap: Heap;
  readonly #dense: TiledDense;
  readonly #mapper: Mapper;

  constructor(name: string, description: string, engine: Engine) {
    this.name = name;
    this.description = description;
    this.threads = 1 + (engine.crew?.size ?? 0);
    this.#engine = engine;
    this.#heap = engine.heap;
    this.#dense = new TiledDense(engine);
    this.#mapper = new Mapper(engine);
  }

  get bytesInUse(): number {
    return this.#heap.bytesInUse;
  }

  empty(rows: number, cols: number, precision: Precision = "float64"): Tensor {
    return CpuTensor.allocate(this.#heap, rows, cols, precision);
  }

  zeros(rows: number, cols: number, precision?: Precision): Tensor {
    const tensor = this.empty(rows, cols, precision);
    this.map({}, [tensor, ZERO]);
    return tensor;
  }

  upload(values: Matrix, precision?: Precision): Tensor {
    const tensor = this.empty(values.rows, values.cols, precision);
    this.write(tensor, values);
    return tensor;
  }

  write(into: Tensor, values: Matrix): void {
    checkShapes("write", into.rows === values.rows && into.cols === values.cols, into, values);
    const { rows, cols, stride } = regionOf(into);
    const entries = entriesOf(this.#heap.memory, regionOf(into));
    if (stride === cols) entries.set(values.data);
    else copyRows(values.data, cols, entries, stride, rows, cols);
  }

  /** `download`, at once. */
  read(tensor: Tensor): Matrix {
    const { rows, cols, stride } = regionOf(tensor);
    const entries = entriesOf(this.#heap.memory, regionOf(tensor));
    const values = matrix(rows, cols);
    if (stride === cols) values.data.set(entries);
    else copyRows(entries, stride, values.data, cols, rows, cols);
    return values;
  }

  async download(tensor: Tensor): Promise<Matrix> {
    return this.read(tensor);
  }

  map(operands: Operands, ...assignments: Assignment[]): void {
    this.#mapper.map(operands, assignments);
  }

  /** Compiles a pass over at most `capacity` points. */
  blockPass(plan: PassPlan, capacity: number): BlockPass {
    return new BlockPass(this.#engine, this.#mapper, plan, capacity);
  }

  multiply(out: Tensor, a: Tensor, b: Tensor, options: ProductOptions = {}): void {
    const [rows, depth] = options.transposeA ? [a.cols, a.rows] : [a.rows, a.cols];
    const [depthOfB, cols] = options.transposeB ? [b.cols, b.rows] : [b.rows, b.cols];
    checkShapes("multiply", out.rows === rows && out.cols === cols && depth === depthOfB, out, a, b);
    this.#dense.multiply(productOf(regionOf(out), regionOf(a), regionOf(b), options));
  }

  diagonal(square: Tensor): Tensor {
    const region = regionOf(square);
    return new CpuTensor({ ...region, cols: 1, stride: region.stride + 1 });
  }

  async cholesky(a: Tensor): Promise<boolean> {
    checkShapes("cholesky", a.rows === a.cols, a);
    return this.#dense.cholesky(regionOf(a));
  }

  solveTriangular(system: TriangularSystem, r: Tensor, b: Tensor): void {
    checkShapes(system, r.rows === r.cols && r.rows === (system === "X R = B" ? b.cols : b.rows), r, b);
    this.#dense.solve(system, regionOf(r), regionOf(b));
  }
}

type Entries = Float64Array | Float32Array;

function copyRows(from: Entries, fromStride: number, to: Entries, toStride: number, rows: number, cols: number): void {
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) to[i * toStride + j] = from[i * fromStride + j];
  }
}

let local: CpuBackend | undefined;

/** One thread of WebAssembly on ordinary memory: it runs in a browser too. */
export function localBackend(): CpuBackend {
  if (!local) {
    const heap = new Heap(false);
    const dense = new WasmDense(heap.memory, heap.allocate(SCRATCH_BYTES));
    local = new CpuBackend("wasm", "WebAssembly SIMD", new Engine(heap, dense));
  }
  return local;
}
