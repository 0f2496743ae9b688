import type { Backend } from "./backend.ts";
import type { Entry } from "./entry.ts";

export type Availability =
  | { readonly available: true; readonly detail: string }
  | { readonly available: false; readonly detail: string; readonly remedy: string };

export interface BackendProvider extends Entry {
  /** `auto` takes the available backend of highest rank, and never one without a rank. */
  readonly rank?: number;
  /** Its backend has a `device`. Datasets and `cpuOnly` methods are kept off it. */
  readonly device?: boolean;
  /** Says what would run, or what is missing and how to get it. */
  probe(): Promise<Availability>;
  /** The most processes that may have it open at once, such as one for each device. Default: any number. */
  maxWorkers?(): Promise<number>;
  /**
   * Callers keep what this returns: a process starts at most one pool of threads.
   * In a sweep, `worker` is a number below `maxWorkers` that no other live process has.
   */
  open(options: { readonly threads: number; readonly worker?: number }): Promise<Backend>;
}
