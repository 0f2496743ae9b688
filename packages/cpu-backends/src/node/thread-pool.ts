import type { Workers } from "../engine.ts";
import { Heap } from "../heap.ts";
import { SCRATCH_BYTES } from "../wasm-dense.ts";
import { WorkQueue } from "./work-queue.ts";
import { WorkerHandle } from "./worker-handle.ts";

/**
 * Worker threads on a shared heap. Nobody waits for them to start, so one that fails to, or dies between jobs, only
 * leaves its share to the others. One that dies at work fails that job, since a task in place cannot be done twice.
 */
export class ThreadPool {
  readonly heap = new Heap(true);
  /** The calling thread's scratch space. */
  readonly scratch = this.heap.allocate(SCRATCH_BYTES);
  readonly #queue = new WorkQueue();
  readonly #workers: WorkerHandle[] = [];

  constructor() {
    process.on("exit", () => {
      for (const worker of this.#workers) worker.prepareExit();
    });
  }

  /** The first `count` workers, started if need be. They use the BLAS at that path, or else WebAssembly. */
  workers(count: number, blas?: string): Workers {
    const [queue, workers, { memory }] = [this.#queue, this.#workers, this.heap];
    for (let index = workers.length; index < count; index++) {
      const scratch = this.heap.allocate(SCRATCH_BYTES);
      workers.push(new WorkerHandle({ index, memory, scratch, queue: queue.buffer, blas }));
    }
    return {
      count,
      run(job, kernel, perform) {
        for (let index = 0; kernel && index < count; index++) workers[index].provide(kernel);
        queue.submit({ job, kernelId: kernel?.id, blas, heapBytes: memory.buffer.byteLength }, count);
        let failure: string | undefined;
        try {
          queue.drain(job, perform);
        } finally {
          // After an error too, since the caller will free the memory that the workers write to. And for all workers,
          // since one that has no part in this job may still be reading its request.
          queue.clear();
          for (const worker of workers) failure = worker.join() ?? failure;
        }
        if (failure) throw new Error(`a compute thread died in the middle of its work: ${failure}`);
      },
    };
  }
}
