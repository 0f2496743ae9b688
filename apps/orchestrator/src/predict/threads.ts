import { availableParallelism } from "node:os";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { openFastestCpuBackend } from "@swimlab/cpu-backends/node";

let backend: CpuBackend | undefined;

/**
 * The CPU backend that takes a model's large predictions, opened by the first of them. It is the same whatever
 * fitted the model, so that a model predicts the same values before and after it is saved.
 */
export function predictionBackend(): CpuBackend {
  backend ??= openFastestCpuBackend(availableParallelism());
  return backend;
}
