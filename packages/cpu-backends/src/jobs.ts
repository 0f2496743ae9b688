import type { TriangularSystem } from "@swimlab/core-tensor";
import { blockOf, columnsOf, type Dense, GRAIN, type Product, type Region, rowsOf } from "@swimlab/core-tensor/regions";
import type { KernelFunction } from "./kernel.ts";

/**
 * Work that splits into independent tasks. The split depends on shapes alone, never on the number of threads,
 * which is why that number cannot change a result.
 */
export type Job = { readonly tasks: number } & (MapJob | PassJob | ProductJob | SolveJob);

/** A compiled map. Each task gets `args + task · steps`; the last one has the rows and columns of `last`. */
interface MapJob {
  readonly kind: "map";
  readonly args: readonly number[];
  readonly steps: readonly number[];
  readonly last: readonly [rows: number, cols: number];
}

/** A compiled pass. Each task takes `taskPoints` of the points and has sums of its own; each thread has a scratch. */
interface PassJob extends Readonly<Record<"data" | "scratch" | "sums", readonly [address: number, step: number]>> {
  readonly kind: "pass";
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

/** What a thread brings to a task. */
interface TaskContext {
  /** 0 for the calling thread, and from 1 up for the workers. */
  readonly thread: number;
  readonly dense: Dense;
  /** That of a map or a pass. */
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
    case "map": {
      const args = job.args.map((arg, i) =>
        task === job.tasks - 1 && i < 2 ? job.last[i] : arg + task * job.steps[i],
      );
      (kernel as KernelFunction)(...args);
      return;
    }
    case "pass": {
      const { points, taskPoints, data, scratch, constants, sums } = job;
      const count = Math.min(taskPoints, points - task * taskPoints);
      const nth = ([address, step]: typeof data, n: number) => address + n * step;
      (kernel as KernelFunction)(count, nth(data, task), nth(scratch, thread), constants, nth(sums, task));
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
