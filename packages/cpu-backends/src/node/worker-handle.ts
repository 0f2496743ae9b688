import { createRequire } from "node:module";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { type Kernel, MAX_KERNELS } from "../kernel.ts";
import { awaitChange } from "./work-queue.ts";

/** A worker's states. It is busy from before it claims a task until it has finished all that it claimed. */
export const [STARTING, LOADING, IDLE, BUSY, CANCELLED] = [0, 1, 2, 3, 4];
/** Milliseconds of waiting between checks that a worker is alive. This is no time limit: a task may take any time. */
const CHECK_INTERVAL = 100;

export interface WorkerSetup {
  readonly index: number;
  readonly memory: WebAssembly.Memory;
  readonly scratch: number;
  readonly queue: SharedArrayBuffer;
  readonly blas?: string;
  /** One shared entry. */
  readonly state: Int32Array;
  /** Brings the worker `Kernel`, and takes back the error of a task. */
  readonly port: MessagePort;
}

/** A worker's kernels are a direct-mapped cache, so that the main thread knows what is in it without asking. */
export const cacheSlot = (kernelId: number): number => kernelId % MAX_KERNELS;

const warn = (error: Error) => process.emitWarning(`going on with one compute thread fewer: ${error.message}`);

/** The main thread's side of a worker thread. */
export class WorkerHandle {
  readonly #state = new Int32Array(new SharedArrayBuffer(4));
  readonly #kernelIds: number[] = [];
  #port: MessagePort;
  #error?: string;

  constructor(setup: Omit<WorkerSetup, "state" | "port">) {
    const { port1, port2 } = new MessageChannel();
    const workerData: WorkerSetup = { ...setup, state: this.#state, port: port2 };
    this.#port = port1;
    try {
      const script = createRequire(import.meta.url).resolve("#thread");
      new Worker(script, { workerData, transferList: [port2], execArgv: [] }).on("error", warn).unref();
    } catch (error) {
      port2.close();
      warn(error as Error);
    }
  }

  /** Sends a kernel, unless the worker has it. */
  provide(kernel: Kernel): void {
    if (this.#kernelIds[cacheSlot(kernel.id)] === kernel.id) return;
    this.#kernelIds[cacheSlot(kernel.id)] = kernel.id;
    this.#port.postMessage(kernel);
  }

  /** Waits until the worker is not busy. Returns, once, the reason if it died at work. */
  join(): string | undefined {
    if (this.#awaitLeaving(BUSY)) return undefined;
    Atomics.store(this.#state, 0, CANCELLED);
    return this.#error ?? "it was terminated, or ran out of memory";
  }

  /** Makes it safe to end the process, which would abort if a thread were ended while it loads a native library. */
  prepareExit(): void {
    Atomics.compareExchange(this.#state, 0, STARTING, CANCELLED);
    this.#awaitLeaving(LOADING);
  }

  /** False if the worker died in that state. */
  #awaitLeaving(state: number): boolean {
    while (Atomics.load(this.#state, 0) === state) {
      const late = awaitChange(this.#state, 0, state, CHECK_INTERVAL) === "timed-out";
      if (late && !this.#isAlive()) return Atomics.load(this.#state, 0) !== state;
    }
    return true;
  }

  /**
   * A blocked thread gets no "exit" event. But however a worker ends, Node closes its port; reading our end then closes
   * that too, and a closed port cannot be transferred.
   */
  #isAlive(): boolean {
    this.#error = receiveMessageOnPort(this.#port)?.message ?? this.#error;
    try {
      this.#port = structuredClone(this.#port, { transfer: [this.#port] });
      return true;
    } catch (error) {
      if ((error as Error).name !== "DataCloneError") throw error;
      return false;
    }
  }
}
