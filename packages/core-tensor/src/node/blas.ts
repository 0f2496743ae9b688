import { createRequire } from "node:module";
import type { Precision, TriangularSystem } from "../backend.ts";
import { type Dense, depthOf, type Product } from "../cpu/dense.ts";
import type { Region } from "../cpu/region.ts";

type Koffi = typeof import("koffi");
const loadKoffi = (): Koffi => createRequire(import.meta.url)("koffi");

/** Libraries with CBLAS and LAPACK. The reference BLAS is left out: it is slower than our WebAssembly. */
const LIBRARIES: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: ["libopenblas.so.0", "libopenblas.so", "libflexiblas.so.3"],
  darwin: ["/System/Library/Frameworks/Accelerate.framework/Accelerate"],
  win32: ["libopenblas.dll", "openblas.dll"],
};

/** Our threads split the work, so the library must start none. It reads these when it is loaded. */
const THREAD_SETTINGS = ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"];

// CBLAS's enumerations.
const [ROW_MAJOR, PLAIN, TRANSPOSED, UPPER, NON_UNIT, LEFT, RIGHT] = [101, 111, 112, 121, 131, 141, 142];

function bind(library: ReturnType<Koffi["load"]>, precision: Precision) {
  const [prefix, real] = precision === "float64" ? ["d", "double"] : ["s", "float"];
  const array = ["void *", "int"];
  const ints = (count: number) => new Array<string>(count).fill("int");
  return {
    gemm: library.func(`cblas_${prefix}gemm`, "void", [...ints(6), real, ...array, ...array, real, ...array]),
    syrk: library.func(`cblas_${prefix}syrk`, "void", [...ints(5), real, ...array, real, ...array]),
    trsm: library.func(`cblas_${prefix}trsm`, "void", [...ints(7), real, ...array, ...array]),
    // Fortran passes the length of a string as a hidden last argument.
    potrf: library.func(`${prefix}potrf_`, "void", ["str", "int *", "void *", "int *", "int *", "size_t"]),
  };
}

/** A BLAS that loads and has the routines we call. */
export interface BlasLibrary {
  readonly path: string;
  readonly description: string;
}

function inspect(path: string): BlasLibrary {
  const library = loadKoffi().load(path);
  bind(library, "float64");
  const description = /openblas/i.test(path) ? library.func("openblas_get_config", "str", [])() : path;
  return { path, description };
}

/** The library that `SWIMLAB_BLAS` names, or else the system's. Throws, with the reason, if there is none. */
export function findBlas(): BlasLibrary {
  const chosen = process.env.SWIMLAB_BLAS;
  const paths = chosen ? [chosen] : (LIBRARIES[process.platform] ?? []);
  const saved = THREAD_SETTINGS.map((name) => [name, process.env[name]] as const);
  for (const name of THREAD_SETTINGS) process.env[name] = "1";
  try {
    const reasons: string[] = [];
    for (const path of paths) {
      try {
        return inspect(path);
      } catch (error) {
        reasons.push((error as Error).message);
      }
    }
    throw new Error(chosen ? `SWIMLAB_BLAS: ${reasons[0]}` : `found none of ${paths.join(", ")}`);
  } finally {
    for (const [name, value] of saved) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }
}

/** Linear algebra by the system's BLAS and LAPACK, straight on the shared heap. */
export function blasDense(path: string, memory: WebAssembly.Memory): Dense {
  const koffi = loadKoffi();
  const library = koffi.load(path);
  const routines = { float64: bind(library, "float64"), float32: bind(library, "float32") };
  const base = koffi.address(new Uint8Array(memory.buffer, 0, 1));
  const at = (region: Region) => base + BigInt(region.address);
  const step = (region: Region) => Math.max(1, region.stride);
  const form = (transposed: boolean) => (transposed ? TRANSPOSED : PLAIN);

  return {
    multiply(product: Product) {
      const { out, a, b, transposeA, transposeB, alpha, beta } = product;
      const { gemm, syrk } = routines[out.precision];
      const depth = depthOf(product);
      if (product.upper && a.address === b.address && transposeA !== transposeB) {
        syrk(ROW_MAJOR, UPPER, form(transposeA), out.rows, depth, alpha, at(a), step(a), beta, at(out), step(out));
      } else {
        const shape = [out.rows, out.cols, depth];
        gemm(
          ROW_MAJOR,
          form(transposeA),
          form(transposeB),
          ...shape,
          alpha,
          at(a),
          step(a),
          at(b),
          step(b),
          beta,
          at(out),
          step(out),
        );
      }
    },
    solve(system: TriangularSystem, r: Region, b: Region) {
      const [side, transposed] = [system === "X R = B" ? RIGHT : LEFT, form(system === "Rᵀ X = B")];
      routines[b.precision].trsm(
        ROW_MAJOR,
        side,
        UPPER,
        transposed,
        NON_UNIT,
        b.rows,
        b.cols,
        1,
        at(r),
        step(r),
        at(b),
        step(b),
      );
    },
    cholesky(a: Region) {
      const info = new Int32Array(1);
      // To Fortran, our upper triangle is the lower one.
      routines[a.precision].potrf("L", [a.rows], at(a), [step(a)], info, 1);
      return info[0] === 0;
    },
  };
}
