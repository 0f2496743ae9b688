import type { Entry } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { DataSize, Dataset } from "@swimlab/samples";

export interface DatasetGenerator extends Entry {
  /** How many points a trial trains on unless the grid says otherwise. */
  readonly trainPoints?: number;
  /** The size of what `generate` returns, for planning. */
  readonly size: DataSize;
  /** Worth keeping on disk between runs. */
  readonly expensive?: boolean;
  /** Deterministic. */
  generate(context: { readonly backend: CpuBackend }): Dataset | Promise<Dataset>;
}
