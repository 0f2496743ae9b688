import { availableParallelism } from "node:os";
import type { Backend } from "@swimlab/core-tensor";
import { openFastestCpuBackend } from "@swimlab/core-tensor/node";

let backend: Backend | undefined;

/**
 * The CPU backend that takes a model's large predictions, opened by the first of them. It is the same whatever
 * fitted the model, so that a model predicts the same values before and after it is saved.
 */
export function predictionBackend(): Backend {
  backend ??= openFastestCpuBackend(availableParallelism());
  return backend;
}
