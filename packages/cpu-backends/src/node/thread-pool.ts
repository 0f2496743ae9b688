import { createRequire } from "node:module";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { Heap } from "../heap.ts";
import type { Crew } from "../jobs.ts";
import { SCRATCH_BYTES } from "../wasm-dense.ts";
import { Board } from "./board.ts";

export interface ThreadSetup {
  readonly index: number;
  readonly memory: WebAssembly.Memory;
  readonly scratch: number;
  readonly board: SharedArrayBuffer;
  /** Delivers `SharedKernel`s. */
  readonly kernels: MessagePort;
  readonly blas?: string;
}

export type SharedKernel = readonly [id: number, module: WebAssembly.Module];

/** Worker threads on a shared heap. Nobody waits for them to start: each joins in when it is ready. */
export class ThreadPool {
  readonly heap = new Heap(true);
  /** The calling thread's scratch space. */
  readonly scratch = this.heap.allocate(SCRATCH_BYTES);
  readonly #board = new Board();
  readonly #ports: MessagePort[] = [];
  readonly #kernels: SharedKernel[] = [];

  constructor() {
    process.on("exit", () => this.#board.close());
  }

  /** The first `size` threads, started if need be. They use the BLAS at that path, or else WebAssembly. */
  crew(size: number, blas?: string): Crew {
    while (this.#ports.length < size) this.#start(blas);
    return {
      size,
      share: (...kernel) => {
        this.#kernels.push(kernel);
        for (const port of this.#ports) port.postMessage(kernel);
      },
      run: (job, perform) => {
        this.#board.post({ job, blas, heapBytes: this.heap.memory.buffer.byteLength }, size);
        this.#board.work((unclaimed) => perform(job.tasks - unclaimed));
        this.#board.awaitDone();
      },
    };
  }

  #start(blas?: string): void {
    const { port1, port2 } = new MessageChannel();
    const workerData: ThreadSetup = {
      index: this.#ports.length,
      memory: this.heap.memory,
      scratch: this.heap.allocate(SCRATCH_BYTES),
      board: this.#board.buffer,
      kernels: port2,
      blas,
    };
    const script = createRequire(import.meta.url).resolve("#thread");
    new Worker(script, { workerData, transferList: [port2], execArgv: [] }).unref();
    this.#ports.push(port1);
    for (const kernel of this.#kernels) port1.postMessage(kernel);
  }
}
