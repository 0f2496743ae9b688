import { blocks, type Precision, type TriangularSystem } from "@swimlab/core-tensor";
import {
  BYTES,
  blockOf,
  choleskyByHalves,
  type Dense,
  depthOf,
  entriesOf,
  type Floats,
  GRAIN,
  type Product,
  type Region,
  rowBytes,
  solveByHalves,
} from "@swimlab/core-tensor/regions";
import { type Expr, formula } from "@swimlab/formula";
import { instantiate } from "./kernel.ts";
import { compileMap } from "./wasm/map-kernel.ts";
import { compilePack, compileStrip, tileCols } from "./wasm/product-kernels.ts";
import { TILE_ROWS } from "./wasm/register-tile.ts";

/** A block of the result and the depth of one pass: a panel of A stays in L1 and the packed B in L2. */
const BLOCK = 424;
const DEPTH = 128;
/** Up to this order, triangular work is plain loops. */
const LEAF = GRAIN;

const PACKED_BYTES = BYTES.float64 * BLOCK * DEPTH;
/** Packed A, packed B and the block's sums, for each thread. */
export const SCRATCH_BYTES = 2 * PACKED_BYTES + BYTES.float64 * BLOCK * BLOCK;

const FINISH_OPERANDS = [
  { name: "alpha", access: "number" },
  { name: "beta", access: "number" },
  { name: "sums", access: "entries" },
  { name: "out", access: "entries" },
] as const;

function compileKernels(memory: WebAssembly.Memory, precision: Precision) {
  const shared = !(memory.buffer instanceof ArrayBuffer);
  const finish = (formula: Expr) =>
    compileMap({ precision, operands: FINISH_OPERANDS, results: [{ formula, store: "set" }] }, shared);
  return {
    width: tileCols(precision),
    packA: instantiate(compilePack(precision, TILE_ROWS, shared), memory),
    packB: instantiate(compilePack(precision, tileCols(precision), shared), memory),
    strip: instantiate(compileStrip(precision, shared), memory),
    replace: instantiate(finish(formula`alpha * sums`), memory),
    update: instantiate(finish(formula`alpha * sums + beta * out`), memory),
  };
}

/** Linear algebra in WebAssembly SIMD. */
export class WasmDense implements Dense {
  readonly #memory: WebAssembly.Memory;
  readonly #scratch: number;
  readonly #kernels: Partial<Record<Precision, ReturnType<typeof compileKernels>>> = {};

  /** @param scratch The address of `SCRATCH_BYTES` that only this thread uses. */
  constructor(memory: WebAssembly.Memory, scratch: number) {
    this.#memory = memory;
    this.#scratch = scratch;
  }

  multiply(product: Product): void {
    for (const [row, rows] of blocks(product.out.rows, BLOCK)) {
      for (const [col, cols] of blocks(product.out.cols, BLOCK)) {
        if (!product.upper || col >= row) this.#multiplyBlock(blockOf(product, row, rows, col, cols));
      }
    }
  }

  solve(system: TriangularSystem, r: Region, b: Region): void {
    if (r.rows > LEAF) solveByHalves(this, system, r, b);
    else substitute(system, r, entriesOf(this.#memory, r), b, entriesOf(this.#memory, b));
  }

  cholesky(a: Region): boolean {
    return a.rows > LEAF ? choleskyByHalves(this, a) : factorLeaf(a, entriesOf(this.#memory, a));
  }

  #multiplyBlock(product: Product): void {
    const { out, a, b, alpha, beta } = product;
    const { precision } = out;
    this.#kernels[precision] ??= compileKernels(this.#memory, precision);
    const { width, packA, packB, strip, replace, update } = this.#kernels[precision];
    const bytes = BYTES[precision];
    const packedA = this.#scratch;
    const packedB = packedA + PACKED_BYTES;
    const sums = packedB + PACKED_BYTES;
    const panels = Math.ceil(out.cols / width);
    const sumsRow = panels * width * bytes;
    const [aLine, aDepth] = product.transposeA ? [bytes, rowBytes(a)] : [rowBytes(a), bytes];
    const [bLine, bDepth] = product.transposeB ? [rowBytes(b), bytes] : [bytes, rowBytes(b)];

    new Uint8Array(this.#memory.buffer, sums, Math.ceil(out.rows / TILE_ROWS) * TILE_ROWS * sumsRow).fill(0);
    for (const [k, depth] of blocks(depthOf(product), DEPTH)) {
      packA(packedA, a.address + k * aDepth, out.rows, aLine, depth, aDepth);
      packB(packedB, b.address + k * bDepth, out.cols, bLine, depth, bDepth);
      for (let i = 0; i < out.rows; i += TILE_ROWS) {
        const skipped = product.upper ? Math.floor(i / width) : 0;
        const [c, right] = [sums + i * sumsRow + skipped * width * bytes, packedB + skipped * width * depth * bytes];
        strip(c, sumsRow, packedA + i * depth * bytes, right, panels - skipped, depth);
      }
    }
    const [address, step] = [out.address, rowBytes(out)];
    (beta === 0 ? replace : update)(out.rows, out.cols, alpha, beta, sums, sumsRow, address, step, address, step);
  }
}

/** Forward or back substitution. */
function substitute(system: TriangularSystem, r: Region, R: Floats, b: Region, X: Floats): void {
  const n = r.rows;
  const [systems, systemStep, step] = system === "X R = B" ? [b.rows, b.stride, 1] : [b.cols, 1, b.stride];
  const backwards = system === "R X = B";
  for (let s = 0, at = 0; s < systems; s++, at += systemStep) {
    for (let done = 0; done < n; done++) {
      const i = backwards ? n - 1 - done : done;
      let value = X[at + i * step];
      if (backwards) for (let k = i + 1; k < n; k++) value -= R[i * r.stride + k] * X[at + k * step];
      else for (let k = 0; k < i; k++) value -= R[k * r.stride + i] * X[at + k * step];
      X[at + i * step] = value / R[i * r.stride + i];
    }
  }
}

function factorLeaf({ rows: n, stride }: Region, A: Floats): boolean {
  for (let i = 0; i < n; i++) {
    for (let j = i; j < n; j++) {
      let value = A[i * stride + j];
      for (let k = 0; k < i; k++) value -= A[k * stride + i] * A[k * stride + j];
      if (j === i && !(value > 0)) return false;
      A[i * stride + j] = j === i ? Math.sqrt(value) : value / A[i * stride + i];
    }
  }
  return true;
}
