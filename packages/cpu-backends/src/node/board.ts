import { deserialize, serialize } from "node:v8";
import type { Job } from "../jobs.ts";

// Slots of the counters.
const [UNCLAIMED, UNFINISHED, SERIAL, LENGTH, FAILED, HELPERS, SHIELDED, CLOSED] = [0, 1, 2, 3, 4, 5, 6, 7];
const COUNTER_BYTES = 64;
const TEXT_BYTES = 1 << 16;
/** Looks at a counter before sleeping on it, for about 0.2 ms: the next job usually follows sooner than a wake-up. */
const SPINS = 20_000;

export interface Posting {
  readonly job: Job;
  /** The BLAS to use, if any. */
  readonly blas?: string;
  /** The heap's size, which a thread may not have noticed yet. */
  readonly heapBytes: number;
}

/** Shared memory on which one thread posts a job, and from which all threads claim its tasks. */
export class Board {
  readonly buffer: SharedArrayBuffer;
  readonly #counters: Int32Array;
  readonly #text: Buffer;
  #read?: { serial: number; posting: Posting };

  constructor(buffer = new SharedArrayBuffer(COUNTER_BYTES + TEXT_BYTES)) {
    this.buffer = buffer;
    this.#counters = new Int32Array(buffer, 0, COUNTER_BYTES / 4);
    this.#text = Buffer.from(buffer, COUNTER_BYTES);
  }

  /** @param helpers How many of the threads may take part. */
  post(posting: Posting, helpers: number): void {
    const { job } = posting;
    if (Atomics.exchange(this.#counters, HELPERS, helpers) < helpers) Atomics.notify(this.#counters, HELPERS);
    this.#counters[LENGTH] = serialize(posting).copy(this.#text);
    this.#counters[SERIAL]++;
    this.#counters[FAILED] = 0;
    Atomics.store(this.#counters, UNFINISHED, job.tasks);
    Atomics.store(this.#counters, UNCLAIMED, job.tasks);
    Atomics.notify(this.#counters, UNCLAIMED);
  }

  /** The posting. It stays in place only while the caller holds one of its tasks. */
  read(): Posting {
    const serial = this.#counters[SERIAL];
    if (this.#read?.serial !== serial) {
      this.#read = { serial, posting: deserialize(this.#text.subarray(0, this.#counters[LENGTH])) };
    }
    return this.#read.posting;
  }

  /** Claims and performs tasks until none is left. `perform` is told how many were unclaimed, its own included. */
  work(perform: (unclaimed: number) => void): void {
    const counters = this.#counters;
    for (let left = Atomics.load(counters, UNCLAIMED); left > 0; left = Atomics.load(counters, UNCLAIMED)) {
      if (Atomics.compareExchange(counters, UNCLAIMED, left, left - 1) !== left) continue;
      try {
        perform(left);
      } catch (error) {
        console.error(error);
        Atomics.store(counters, FAILED, 1);
      }
      if (Atomics.sub(counters, UNFINISHED, 1) === 1) Atomics.notify(counters, UNFINISHED);
    }
  }

  /** Returns when there is a job in which the thread with this index may take part. */
  awaitJob(index: number): void {
    for (;;) {
      this.#awaitChange(UNCLAIMED, 0);
      const helpers = Atomics.load(this.#counters, HELPERS);
      if (index < helpers) return;
      Atomics.wait(this.#counters, HELPERS, helpers);
    }
  }

  /** Runs native code that would abort the process if its thread were ended in the middle, unless that end is near. */
  shield(run: () => void): void {
    Atomics.add(this.#counters, SHIELDED, 1);
    try {
      if (!Atomics.load(this.#counters, CLOSED)) run();
    } finally {
      Atomics.sub(this.#counters, SHIELDED, 1);
      Atomics.notify(this.#counters, SHIELDED);
    }
  }

  /** Returns when the threads may be ended. */
  close(): void {
    Atomics.store(this.#counters, CLOSED, 1);
    for (let left = 1; left > 0; left = Atomics.load(this.#counters, SHIELDED)) this.#awaitChange(SHIELDED, left);
  }

  awaitDone(): void {
    for (let left = 1; left > 0; left = Atomics.load(this.#counters, UNFINISHED)) this.#awaitChange(UNFINISHED, left);
    if (Atomics.load(this.#counters, FAILED)) throw new Error("a compute thread failed");
  }

  #awaitChange(slot: number, from: number): void {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(this.#counters, slot) !== from) return;
    Atomics.wait(this.#counters, slot, from);
  }
}
