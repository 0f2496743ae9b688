import type { Json } from "./json.ts";

export const TRIAL_FORMAT = 1;

/** `ok`, or how the trial failed: it threw, its process died, it ran out of time, or it predicted NaN or ±∞. */
export type TrialStatus = "ok" | "error" | "crash" | "timeout" | "nan";

/** One fit of one method on one dataset under one seed, as stored. */
export interface TrialRecord {
  readonly format: typeof TRIAL_FORMAT;
  /** A hash of the dataset, the method, the options and the seed: the same on every commit and machine. */
  readonly id: string;
  /** Hashes of what the result depends on, by what they cover, such as `data`, `backend` or `plugin my-strategy`. */
  readonly fingerprint: Readonly<Record<string, string>>;
  /** The dataset's name in tables. */
  readonly dataset: string;
  /** How the dataset was sampled, such as `trainPoints` and `noise`. */
  readonly datasetOptions: Readonly<Record<string, Json>>;
  readonly method: string;
  /** With the defaults filled in. */
  readonly options: Readonly<Record<string, Json>>;
  readonly seed: number;
  readonly status: TrialStatus;
  /** Why it failed. */
  readonly error?: string;
  /**
   * Empty after a failure. Otherwise each registered metric on the held-out points, and `mseAll`, `neurons`,
   * `parameters`, `trainRows`, `testRows`, `fitSeconds` and `predictSeconds`; with parameters, `testSnapshots` too.
   * Null where a figure is undefined.
   */
  readonly measures: Readonly<Record<string, number | null>>;
  readonly details?: Readonly<Record<string, string | number | boolean>>;
  readonly artifacts?: Readonly<Record<string, Json>>;
  readonly backend: string;
  readonly threads: number;
  /** How many trials ran on the machine at once: above 1, the times are of a shared machine. */
  readonly workers: number;
  readonly machine: { readonly cpu: string; readonly cores: number; readonly platform: string; readonly node: string };
}
