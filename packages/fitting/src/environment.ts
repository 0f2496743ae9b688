import type { Backend } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { Registry } from "@swimlab/plugin-api";

/** What can be chosen by name, and where it computes. */
export interface Environment {
  readonly registry: Registry;
  readonly backend: Backend;
  /** As a `FitContext`'s. */
  readonly cpu: CpuBackend;
}
