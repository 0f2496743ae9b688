import { bind, loadKoffi } from "./blas.ts";

/** Libraries with CBLAS and LAPACK. The reference BLAS is left out: it is slower than our WebAssembly. */
const LIBRARIES: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: ["libopenblas.so.0", "libopenblas.so", "libflexiblas.so.3"],
  darwin: ["/System/Library/Frameworks/Accelerate.framework/Accelerate"],
  win32: ["libopenblas.dll", "openblas.dll"],
};

/** Our threads split the work, so the library must start none. It reads these when it is loaded. */
const THREAD_SETTINGS = ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"];

/** A BLAS that loads and has the routines we call. */
export interface BlasLibrary {
  readonly path: string;
  readonly description: string;
}

function load(path: string): BlasLibrary {
  const saved = THREAD_SETTINGS.map((name) => [name, process.env[name]] as const);
  for (const name of THREAD_SETTINGS) process.env[name] = "1";
  try {
    const library = loadKoffi().load(path);
    bind(library, "float64");
    return { path, description: /openblas/i.test(path) ? library.func("openblas_get_config", "str", [])() : path };
  } finally {
    for (const [name, value] of saved) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }
}

/** The library that `SWIMLAB_BLAS` names, or else the system's. Throws, with the reason, if there is none. */
export function findBlas(): BlasLibrary {
  const chosen = process.env.SWIMLAB_BLAS;
  const paths = chosen ? [chosen] : (LIBRARIES[process.platform] ?? []);
  for (const path of paths) {
    try {
      return load(path);
    } catch (error) {
      if (chosen) throw new Error(`SWIMLAB_BLAS: ${(error as Error).message}`);
    }
  }
  throw new Error(`found none of ${paths.join(", ")}`);
}
