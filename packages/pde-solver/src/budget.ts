// The time that a whole command may take, and the signal that ends it sooner.
import { setImmediate } from "node:timers/promises";

/** Await it between steps. It lets the event loop run, and rejects with `Stopped` once the budget is spent. */
export type Pause = () => Promise<void>;

export type Stop = "seconds" | "signal";

export class Stopped extends Error {}

/** Milliseconds between turns of the event loop, in which a signal can arrive. */
const TURN = 20;

export interface Limits {
  readonly signal?: AbortSignal;
  /** When the seconds began, by `performance.now()`. Default: now. */
  readonly began?: number;
}

export class Budget {
  readonly #began: number;
  readonly #seconds: number;
  readonly #signal?: AbortSignal;
  #turned = 0;

  constructor(seconds: number, { signal, began = performance.now() }: Limits = {}) {
    this.#seconds = seconds;
    this.#signal = signal;
    this.#began = began;
  }

  /** In seconds. */
  get spent(): number {
    return (performance.now() - this.#began) / 1000;
  }

  get left(): number {
    return this.#seconds - this.spent;
  }

  get stop(): Stop | undefined {
    return this.#signal?.aborted ? "signal" : this.left <= 0 ? "seconds" : undefined;
  }

  readonly pause: Pause = async () => {
    if (performance.now() - this.#turned > TURN) {
      await setImmediate();
      this.#turned = performance.now();
    }
    if (this.stop) throw new Stopped();
  };
}

/** The result, or nothing if the budget ran out first. */
export const unlessStopped = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error) => (error instanceof Stopped ? undefined : Promise.reject(error)));
