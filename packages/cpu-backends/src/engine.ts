import { type Dense, LruCache } from "@swimlab/core-tensor/regions";
import type { Heap } from "./heap.ts";
import { type Job, runTask } from "./jobs.ts";
import { instantiate, type Kernel, type KernelFunction, MAX_KERNELS } from "./kernel.ts";

/** Threads that share a job's tasks with the calling thread. */
export interface Workers {
  readonly count: number;
  /** The calling thread does its share through `perform`. When this returns or throws, no thread is at work. */
  run(job: Job, kernel: Kernel | undefined, perform: (task: number) => void): void;
}

let nextKernelId = 0;

/** A heap, the threads that work on it, and the kernels that are compiled for it. */
export class Engine {
  readonly heap: Heap;
  readonly dense: Dense;
  /** The calling thread included. */
  readonly threads: number;
  readonly #workers?: Workers;
  readonly #kernels = new LruCache<Kernel>(MAX_KERNELS);
  readonly #instances = new WeakMap<Kernel, KernelFunction>();

  constructor(heap: Heap, dense: Dense, workers?: Workers) {
    this.heap = heap;
    this.dense = dense;
    this.threads = 1 + (workers?.count ?? 0);
    this.#workers = workers;
  }

  /** Compiles a kernel unless one with this key is cached. */
  kernel(key: string, compile: () => WebAssembly.Module, callees: readonly Kernel[] = []): Kernel {
    return this.#kernels.get(key, () => ({ id: nextKernelId++, module: compile(), callees }));
  }

  run(job: Job, kernel?: Kernel): void {
    if (kernel && !this.#instances.has(kernel))
      this.#instances.set(kernel, instantiate(kernel.module, this.heap.memory, kernel.callees));
    const context = { thread: 0, dense: this.dense, kernel: kernel && this.#instances.get(kernel) };
    const perform = (task: number) => runTask(job, task, context);
    if (this.#workers && job.tasks > 1) this.#workers.run(job, kernel, perform);
    else for (let task = 0; task < job.tasks; task++) perform(task);
  }
}
