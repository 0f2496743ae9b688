import type { TriangularSystem } from "@swimlab/core-tensor";
import type { Region } from "@swimlab/core-tensor/regions";
import { choleskyByHalves, type Dense, depthOf, type Product, solveByHalves } from "@swimlab/core-tensor/regions";
import type { Engine } from "./engine.ts";
import { pieceLength } from "./jobs.ts";

/** Multiplications that are worth a task of their own. */
const TASK_WORK = 1e6;
/** Large blocks pack less for their work; small ones spread over more threads. */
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
    const spread = Math.min(LARGEST_BLOCK, Math.max(SMALLEST_BLOCK, Math.sqrt((rows * cols) / WANTED_TASKS)));
    const side = Math.max(spread, Math.sqrt(TASK_WORK / depth));
    const width = pieceLength(cols, cols / side);
    const height = product.upper ? width : pieceLength(rows, rows / Math.max(side, TASK_WORK / depth / width));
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
      const size = pieceLength(systems, Math.min(systems / SMALLEST_BLOCK, (systems * r.rows ** 2) / TASK_WORK));
      this.#engine.run({ kind: "solve", tasks: Math.ceil(systems / size), system, r, b, size });
    }
  }

  cholesky(a: Region): boolean {
    return a.rows > LEAF ? choleskyByHalves(this, a) : this.#engine.dense.cholesky(a);
  }
}
