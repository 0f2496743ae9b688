import type { TriangularSystem } from "@swimlab/core-tensor";
import {
  choleskyByHalves,
  type Dense,
  depthOf,
  type Product,
  type Region,
  solveByHalves,
} from "@swimlab/core-tensor/regions";
import { type Queue, viewOf } from "./queue.ts";
import { FACTOR, LEAF, PRODUCT, SUBSTITUTE, TILE } from "./wgsl/dense.ts";

export class GpuDense implements Dense {
  /** The address of an entry that a failed factorisation sets to 1. `cholesky` cannot wait to see it. */
  readonly failure: number;
  readonly #queue: Queue;

  constructor(queue: Queue) {
    this.failure = queue.memory.allocate(4);
    this.#queue = queue;
  }

  multiply(product: Product): void {
    const { out, a, b, transposeA, transposeB, alpha, beta, upper } = product;
    this.#queue.launch({
      kernel: PRODUCT,
      groups: [Math.ceil(out.cols / TILE), Math.ceil(out.rows / TILE)],
      sizes: [out.rows, out.cols, depthOf(product), Number(upper)],
      args: [viewOf(out), viewOf(a, transposeA), viewOf(b, transposeB), alpha, beta],
    });
  }

  solve(system: TriangularSystem, r: Region, b: Region): void {
    if (r.rows > LEAF) {
      solveByHalves(this, system, r, b, LEAF);
      return;
    }
    const [backwards, byRows] = [system === "R X = B", system === "X R = B"];
    const systems = byRows ? b.rows : b.cols;
    this.#queue.launch({
      kernel: SUBSTITUTE,
      groups: [Math.ceil(systems / TILE)],
      sizes: [systems, r.rows, Number(backwards)],
      args: [viewOf(r, !backwards), viewOf(b, !byRows)],
    });
  }

  cholesky(a: Region): boolean {
    if (a.rows > LEAF) return choleskyByHalves(this, a, LEAF);
    const args = [viewOf(a), { address: this.failure, rowStep: 0, colStep: 0 }];
    this.#queue.launch({ kernel: FACTOR, groups: [1], sizes: [a.rows], args });
    return true;
  }
}
