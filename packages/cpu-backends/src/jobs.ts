import type { TriangularSystem } from "@swimlab/core-tensor";
import { blockOf, columnsOf, type Dense, GRAIN, type Product, type Region, rowsOf } from "@swimlab/core-tensor/regions";
import type { KernelFunction } from "./kernel.ts";

/**
 * Work that splits into independent tasks. The split depends on shapes alone, never on the number of threads,
 * which is why that number cannot change a result.
 */
export type Job = { readonly tasks: number } & (KernelJob | ProductJob | SolveJob);

/** A compiled map or pass. Its arguments start with sizes, and go on with addresses, strides and numbers. */
interface KernelJob {
  readonly kind: "kernel";
  /** Those of the first task, on the calling thread. */
  readonly args: readonly number[];
  /** What each argument gains from one task to the next and, for scratch space, from one thread to the next. */
  readonly perTask: readonly number[];
  readonly perThread?: readonly number[];
  /** The sizes of the last task, which may be smaller. */
  readonly last: readonly number[];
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

/** What a thread brings to a task. */
interface TaskContext {
  /** 0 for the calling thread, and from 1 up for the workers. */
  readonly thread: number;
  readonly dense: Dense;
  readonly kernel?: KernelFunction;
}

/** The block row and column of a task. A triangle's half-filled diagonal blocks come last, to even out the load. */
function blockPosition({ product, width }: ProductJob, task: number): [number, number] {
  const across = Math.ceil(product.out.cols / width);
  if (!product.upper) return [Math.floor(task / across), task % across];
  let [row, length] = [task, 1];
  while (row >= length) row -= length++;
  return [row, row + across - length];
}

export function runTask(job: Job, task: number, { thread, dense, kernel }: TaskContext): void {
  switch (job.kind) {
    case "kernel": {
      const args = job.args.map((arg, i) => arg + task * job.perTask[i] + thread * (job.perThread?.[i] ?? 0));
      if (task === job.tasks - 1) for (let i = 0; i < job.last.length; i++) args[i] = job.last[i];
      (kernel as KernelFunction)(...args);
      return;
    }
    case "product": {
      const { product, height, width } = job;
      const [i, j] = blockPosition(job, task);
      const [row, col] = [i * height, j * width];
      const { rows, cols } = product.out;
      dense.multiply(blockOf(product, row, Math.min(height, rows - row), col, Math.min(width, cols - col)));
      return;
    }
    case "solve": {
      const { system, r, b, size } = job;
      const [slice, systems] = system === "X R = B" ? [rowsOf, b.rows] : [columnsOf, b.cols];
      dense.solve(system, r, slice(b, task * size, Math.min(size, systems - task * size)));
    }
  }
}

/** The length of the chunks when `total` is cut into about `chunks`. */
export const chunkLength = (total: number, chunks: number): number =>
  GRAIN * Math.ceil(total / Math.max(1, Math.round(chunks)) / GRAIN);
