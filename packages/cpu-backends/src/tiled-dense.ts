import type { TriangularSystem } from "@swimlab/core-tensor";
import {
  choleskyByHalves,
  type Dense,
  depthOf,
  type Product,
  type Region,
  solveByHalves,
} from "@swimlab/core-tensor/regions";
import type { Engine } from "./engine.ts";
import { chunkLength } from "./jobs.ts";

/** Multiplications in a task: about 0.1 ms, against the few microseconds that it takes to hand one out. */
const TASK_WORK = 1e6;
/** Large blocks pack less for their work, and small ones spread over more threads: within these, aim at so many tasks. */
const LARGEST_BLOCK = 416;
const SMALLEST_BLOCK = 96;
const WANTED_TASKS = 8;
/** The order up to which one thread takes a whole triangular matrix. */
const LEAF = 128;

/** Spreads linear algebra over an engine's threads, in blocks for its single-threaded `Dense`. */
export class TiledDense implements Dense {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  multiply(product: Product): void {
    const { rows, cols } = product.out;
    if (rows === 0 || cols === 0) return;
    const depth = Math.max(1, depthOf(product));
    const even = Math.min(LARGEST_BLOCK, Math.max(SMALLEST_BLOCK, Math.sqrt((rows * cols) / WANTED_TASKS)));
    const side = Math.max(even, Math.sqrt(TASK_WORK / depth));
    const width = chunkLength(cols, cols / side);
    const height = product.upper ? width : chunkLength(rows, rows / Math.max(side, TASK_WORK / depth / width));
    const [down, across] = [Math.ceil(rows / height), Math.ceil(cols / width)];
    const tasks = product.upper ? (across * (across + 1)) / 2 : down * across;
    this.#engine.run({ kind: "product", tasks, product, height, width });
  }

  solve(system: TriangularSystem, r: Region, b: Region): void {
    const systems = system === "X R = B" ? b.rows : b.cols;
    if (systems === 0 || r.rows === 0) return;
    if (r.rows > LEAF) {
      solveByHalves(this, system, r, b);
    } else {
      const size = chunkLength(systems, Math.min(systems / SMALLEST_BLOCK, (systems * r.rows ** 2) / TASK_WORK));
      this.#engine.run({ kind: "solve", tasks: Math.ceil(systems / size), system, r, b, size });
    }
  }

  cholesky(a: Region): boolean {
    return a.rows > LEAF ? choleskyByHalves(this, a) : this.#engine.dense.cholesky(a);
  }
}
