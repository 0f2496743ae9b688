// The life of a compute thread: wait for a job, take tasks from it, wait again.
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import type { Dense } from "@swimlab/core-tensor/regions";
import { instantiate, type Kernel, runTask } from "./jobs.ts";
import { blasDense } from "./node/blas.ts";
import { Board } from "./node/board.ts";
import type { SharedKernel, ThreadSetup } from "./node/thread-pool.ts";
import { WasmDense } from "./wasm-dense.ts";

const setup: ThreadSetup = workerData;
const { memory } = setup;
const board = new Board(setup.board);
const kernels: Kernel[] = [];
const denses = new Map<string | undefined, Dense>([[undefined, new WasmDense(memory, setup.scratch)]]);

function kernel(wanted: number): Kernel {
  while (!kernels[wanted]) {
    const { message } = receiveMessageOnPort(setup.kernels) as { message: SharedKernel };
    kernels[message[0]] = instantiate(message[1], memory, kernels);
  }
  return kernels[wanted];
}

function denseFor(blas?: string): Dense {
  if (blas && !denses.has(blas)) denses.set(blas, blasDense(blas, memory));
  return denses.get(blas) as Dense;
}

// Loading the library takes a while, and nobody should wait for that with a task in hand.
board.shield(() => denseFor(setup.blas));
for (;;) {
  board.awaitJob(setup.index);
  board.work((unclaimed) => {
    const { job, blas, heapBytes } = board.read();
    if (memory.buffer.byteLength < heapBytes) memory.grow(0);
    runTask(job, job.tasks - unclaimed, { dense: denseFor(blas), seat: setup.index + 1, kernel });
  });
}
