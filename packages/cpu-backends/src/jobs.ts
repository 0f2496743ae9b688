import type { TriangularSystem } from "@swimlab/core-tensor";
import { blockOf, columnsOf, type Dense, type Product, type Region, rowsOf } from "@swimlab/core-tensor/regions";

/**
 * Work that splits into independent tasks. The split depends on shapes alone, never on the number of threads,
 * which is why that number cannot change a result.
 */
export type Job = { readonly tasks: number } & (MapJob | PassJob | ProductJob | SolveJob);

/** A compiled map. Each task gets `args + task · steps`; the last one has the rows and columns of `last`. */
interface MapJob {
  readonly kind: "map";
  readonly kernel: number;
  readonly args: readonly number[];
  readonly steps: readonly number[];
  readonly last: readonly [rows: number, cols: number];
}

/** A compiled pass. Each task takes `taskPoints` of the points and has sums of its own; each thread has a scratch. */
interface PassJob extends Readonly<Record<"data" | "scratch" | "sums", readonly [address: number, step: number]>> {
  readonly kind: "pass";
  readonly kernel: number;
  readonly points: number;
  readonly taskPoints: number;
  readonly constants: number;
}

/** Each task makes one block of the result. */
interface ProductJob {
  readonly kind: "product";
  readonly product: Product;
  readonly height: number;
  readonly width: number;
}

/** Each task solves `size` of the systems. */
interface SolveJob {
  readonly kind: "solve";
  readonly system: TriangularSystem;
  readonly r: Region;
  readonly b: Region;
  readonly size: number;
}

export type Kernel = (...args: number[]) => void;

/** @param kernels Those that the module may call, by id. */
export const instantiate = (
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  kernels: Record<number, Kernel> = {},
): Kernel => new WebAssembly.Instance(module, { env: { memory }, kernels }).exports.run as Kernel;

/** What one thread works with. */
export interface Workbench {
  readonly dense: Dense;
  /** 0 for the calling thread, and from 1 up for its crew. */
  readonly seat: number;
  kernel(id: number): Kernel;
}

/** The block row and column of a task. A triangle's half-filled diagonal blocks come last, to even out the load. */
function blockPosition({ product, width }: ProductJob, task: number): [number, number] {
  const across = Math.ceil(product.out.cols / width);
  if (!product.upper) return [Math.floor(task / across), task % across];
  let [row, length] = [task, 1];
  while (row >= length) row -= length++;
  return [row, row + across - length];
}

export function runTask(job: Job, task: number, bench: Workbench): void {
  switch (job.kind) {
    case "map": {
      const args = job.args.map((arg, i) =>
        task === job.tasks - 1 && i < 2 ? job.last[i] : arg + task * job.steps[i],
      );
      bench.kernel(job.kernel)(...args);
      return;
    }
    case "pass": {
      const { points, taskPoints, data, scratch, constants, sums } = job;
      const count = Math.min(taskPoints, points - task * taskPoints);
      const nth = ([address, step]: typeof data, n: number) => address + n * step;
      bench.kernel(job.kernel)(count, nth(data, task), nth(scratch, bench.seat), constants, nth(sums, task));
      return;
    }
    case "product": {
      const { product, height, width } = job;
      const [i, j] = blockPosition(job, task);
      const [row, col] = [i * height, j * width];
      const { rows, cols } = product.out;
      bench.dense.multiply(blockOf(product, row, Math.min(height, rows - row), col, Math.min(width, cols - col)));
      return;
    }
    case "solve": {
      const { system, r, b, size } = job;
      const [slice, systems] = system === "X R = B" ? [rowsOf, b.rows] : [columnsOf, b.cols];
      bench.dense.solve(system, r, slice(b, task * size, Math.min(size, systems - task * size)));
    }
  }
}

/** Other threads that take tasks off the caller's hands. */
export interface Crew {
  readonly size: number;
  /** Gives the threads a kernel that jobs may name from now on. */
  share(id: number, module: WebAssembly.Module): void;
  /** Returns when all tasks are done; the calling thread does its share through `perform`. */
  run(job: Job, perform: (task: number) => void): void;
}

/** The length of the pieces when `total` is cut into about `pieces`, as a multiple of 8. */
export const pieceLength = (total: number, pieces: number): number =>
  8 * Math.ceil(total / Math.max(1, Math.round(pieces)) / 8);
