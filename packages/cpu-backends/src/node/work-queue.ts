import { deserialize, serialize } from "node:v8";
import type { Job } from "../jobs.ts";

/** The counters: tasks that no thread has claimed, workers that may take part, and the length of the request. */
const [UNCLAIMED, WORKERS, LENGTH] = [0, 1, 2];
/** The counters have a cache line to themselves. The request of a map with the most operands fits in the rest. */
const [COUNTER_BYTES, REQUEST_BYTES] = [64, 2 ** 16];
/** About 0.2 ms of spinning: the next job usually follows sooner than a sleeping thread would wake. */
const SPINS = 20_000;

/** Spins, and then sleeps, while a shared counter has the given value. */
export function awaitChange(counters: Int32Array, index: number, from: number, milliseconds?: number) {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(counters, index) !== from) return "not-equal";
  return Atomics.wait(counters, index, from, milliseconds);
}

/** A job, with what a worker needs for it. */
export interface Request {
  readonly job: Job;
  readonly kernelId?: number;
  /** The BLAS to use, if any. */
  readonly blas?: string;
  /** The heap's size, which a worker may not have noticed yet. */
  readonly heapBytes: number;
}

/** The tasks of one job at a time, in shared memory, from which each thread claims the next. */
export class WorkQueue {
  readonly buffer: SharedArrayBuffer;
  readonly #counters: Int32Array;
  readonly #request: Buffer;

  constructor(buffer = new SharedArrayBuffer(COUNTER_BYTES + REQUEST_BYTES)) {
    this.buffer = buffer;
    this.#counters = new Int32Array(buffer, 0, COUNTER_BYTES / 4);
    this.#request = Buffer.from(buffer, COUNTER_BYTES);
  }

  /** @param workers How many of them, from the first, may take part. */
  submit(request: Request, workers: number): void {
    if (Atomics.exchange(this.#counters, WORKERS, workers) < workers) Atomics.notify(this.#counters, WORKERS);
    this.#counters[LENGTH] = serialize(request).copy(this.#request);
    Atomics.store(this.#counters, UNCLAIMED, request.job.tasks);
    Atomics.notify(this.#counters, UNCLAIMED);
  }

  /** Drops the tasks that no thread has claimed. */
  clear(): void {
    Atomics.store(this.#counters, UNCLAIMED, 0);
  }

  /** Returns when a job has been submitted for this worker. Other threads may have emptied the queue since. */
  awaitJob(worker: number): void {
    for (;;) {
      awaitChange(this.#counters, UNCLAIMED, 0);
      const workers = Atomics.load(this.#counters, WORKERS);
      if (worker < workers) return;
      Atomics.wait(this.#counters, WORKERS, workers);
    }
  }

  /** The request, if it has tasks left for this worker. Only for a busy worker, under which the job cannot change. */
  requestFor(worker: number): Request | undefined {
    if (Atomics.load(this.#counters, UNCLAIMED) <= 0 || worker >= Atomics.load(this.#counters, WORKERS)) return;
    return deserialize(this.#request.subarray(0, this.#counters[LENGTH]));
  }

  /** Claims and performs the job's tasks until none is left. */
  drain({ tasks }: Job, perform: (task: number) => void): void {
    const counters = this.#counters;
    for (let left = Atomics.load(counters, UNCLAIMED); left > 0; left = Atomics.load(counters, UNCLAIMED)) {
      if (Atomics.compareExchange(counters, UNCLAIMED, left, left - 1) === left) perform(tasks - left);
    }
  }
}
