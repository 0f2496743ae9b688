import type { Dense } from "@swimlab/core-tensor/regions";
import type { Heap } from "./heap.ts";
import { type Crew, instantiate, type Job, type Kernel, runTask, type Workbench } from "./jobs.ts";

/** Engines may share threads, so ids are unique in the process. */
let nextKernel = 0;

/** A heap and the threads that work on it. */
export class Engine implements Workbench {
  readonly heap: Heap;
  readonly dense: Dense;
  readonly crew?: Crew;
  readonly seat = 0;
  readonly #kernels: Kernel[] = [];
  readonly #ids = new Map<string, number>();

  constructor(heap: Heap, dense: Dense, crew?: Crew) {
    this.heap = heap;
    this.dense = dense;
    this.crew = crew;
  }

  /** Compiles a kernel unless there is one with this key. Returns the id by which jobs name it. */
  installOnce(key: string, compile: () => WebAssembly.Module): number {
    let id = this.#ids.get(key);
    if (id === undefined) {
      const module = compile();
      id = nextKernel++;
      this.#kernels[id] = instantiate(module, this.heap.memory, this.#kernels);
      this.#ids.set(key, id);
      this.crew?.share(id, module);
    }
    return id;
  }

  kernel(id: number): Kernel {
    return this.#kernels[id];
  }

  run(job: Job): void {
    const perform = (task: number) => runTask(job, task, this);
    if (this.crew && job.tasks > 1) this.crew.run(job, perform);
    else for (let task = 0; task < job.tasks; task++) perform(task);
  }
}
