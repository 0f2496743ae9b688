// The CPU backends with threads, which need Node.
import { availableParallelism } from "node:os";
import { CpuBackend } from "./cpu-backend.ts";
import { Engine } from "./engine.ts";
import { blasDense } from "./node/blas.ts";
import { type BlasLibrary, findBlas } from "./node/find-blas.ts";
import { ThreadPool } from "./node/thread-pool.ts";
import { WasmDense } from "./wasm-dense.ts";

export { findBlas };

/** All backends of a process share one heap and one pool. */
let pool: ThreadPool | undefined;

/** `blas` on the given library, or else `wasm`. */
export function openCpuBackend(threads: number, blas?: BlasLibrary): CpuBackend {
  pool ??= new ThreadPool();
  const { heap, scratch } = pool;
  const workers = threads > 1 ? pool.workers(threads - 1, blas?.path) : undefined;
  const dense = blas ? blasDense(blas.path, heap.memory) : new WasmDense(heap.memory, scratch);
  return new CpuBackend(new Engine(heap, dense, workers), blas?.description);
}

/** `blas` if a library is found, and else `wasm`. */
export function openFastestCpuBackend(threads: number): CpuBackend {
  let blas: BlasLibrary | undefined;
  try {
    blas = findBlas();
  } catch {
    // The doctor command says why.
  }
  return openCpuBackend(threads, blas);
}

let predicting: CpuBackend | undefined;

/**
 * The CPU backend that takes a model's large predictions, opened by the first of them. It is the same whatever
 * fitted the model, so that a model predicts the same values before and after it is saved.
 */
export function predictionBackend(): CpuBackend {
  predicting ??= openFastestCpuBackend(availableParallelism());
  return predicting;
}
