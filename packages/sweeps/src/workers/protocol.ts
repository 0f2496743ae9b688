// What a sweep and its trial processes say to each other. Each request gets one reply.
import type { TrialRecord } from "@swimlab/plugin-api";
import type { DatasetSpec } from "@swimlab/project";
import type { PlannedTrial } from "../store/manifest.ts";

export interface ProcessSetup {
  readonly plugins: readonly string[];
  readonly backend: string;
  readonly cpuBackend: string;
  readonly threads: number;
  /** No other live process of the sweep has this number. */
  readonly worker: number;
}

export type Outcome = Pick<TrialRecord, "status" | "error" | "measures" | "details" | "artifacts"> & {
  /** Of the data and the code that really ran. */
  readonly fingerprint?: TrialRecord["fingerprint"];
  /** The process may be damaged, as by a lost device or a full heap, and should be replaced. */
  readonly corrupted?: boolean;
};

export type Request =
  | { readonly type: "start"; readonly setup: ProcessSetup }
  | { readonly type: "load"; readonly spec: DatasetSpec }
  | { readonly type: "run"; readonly trial: PlannedTrial };

/** Wrapped, since a plugin's own libraries may use the channel too. */
export interface Reply {
  readonly outcome: Outcome;
}
