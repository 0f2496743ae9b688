// A worker thread of the pool: waits for a job, takes tasks from it, and waits again.
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import type { Dense } from "@swimlab/core-tensor/regions";
import { runTask } from "./jobs.ts";
import { instantiate, type Kernel, type KernelFunction } from "./kernel.ts";
import { blasDense } from "./node/blas.ts";
import { type Request, WorkQueue } from "./node/work-queue.ts";
import { BUSY, cacheSlot, IDLE, LOADING, STARTING, type WorkerSetup } from "./node/worker-handle.ts";
import { WasmDense } from "./wasm-dense.ts";

const setup: WorkerSetup = workerData;
const { index, memory, state, port } = setup;
const queue = new WorkQueue(setup.queue);
const kernels: KernelFunction[] = [];
const denses = new Map<string | undefined, Dense>([[undefined, new WasmDense(memory, setup.scratch)]]);

function enter(next: number): void {
  Atomics.store(state, 0, next);
  Atomics.notify(state, 0);
}

function receiveKernels(): void {
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
    const { id, module, callees }: Kernel = next.message;
    kernels[cacheSlot(id)] = instantiate(module, memory, callees);
  }
}

function denseFor(blas?: string): Dense {
  if (blas && !denses.has(blas)) denses.set(blas, blasDense(blas, memory));
  return denses.get(blas) as Dense;
}

function work({ job, kernelId, blas, heapBytes }: Request): void {
  if (memory.buffer.byteLength < heapBytes) memory.grow(0);
  receiveKernels();
  const kernel = kernelId === undefined ? undefined : kernels[cacheSlot(kernelId)];
  queue.drain(job, (task) => runTask(job, task, { thread: index + 1, dense: denseFor(blas), kernel }));
}

if (Atomics.compareExchange(state, 0, STARTING, LOADING) !== STARTING) process.exit();
try {
  // Loading the library takes a while, which would hold up the first job.
  denseFor(setup.blas);
  for (;;) {
    enter(IDLE);
    // Also those of jobs that it came too late for, which would pile up in the port.
    receiveKernels();
    queue.awaitJob(index);
    Atomics.store(state, 0, BUSY);
    const request = queue.requestFor(index);
    if (request) work(request);
  }
} catch (error) {
  port.postMessage(String(error));
  throw error;
}
