import { createRequire } from "node:module";
import type { Precision } from "@swimlab/core-tensor";
import { type Dense, depthOf, type Region } from "@swimlab/core-tensor/regions";

type Koffi = typeof import("koffi");
export const loadKoffi = (): Koffi => createRequire(import.meta.url)("koffi");

// CBLAS's enumerations.
const [ROW_MAJOR, PLAIN, TRANSPOSED, UPPER, NON_UNIT, LEFT, RIGHT] = [101, 111, 112, 121, 131, 141, 142];

/** Throws if the library lacks a routine. */
export function bind(library: ReturnType<Koffi["load"]>, precision: Precision) {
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

/** Linear algebra by the system's BLAS and LAPACK, straight on the shared heap. */
export function blasDense(path: string, memory: WebAssembly.Memory): Dense {
  const koffi = loadKoffi();
  const library = koffi.load(path);
  const routines = { float64: bind(library, "float64"), float32: bind(library, "float32") };
  const base = koffi.address(new Uint8Array(memory.buffer, 0, 1));
  const at = (region: Region) => base + BigInt(region.address);
  const step = (region: Region) => Math.max(1, region.stride);
  const array = (region: Region) => [at(region), step(region)];
  const form = (transposed: boolean) => (transposed ? TRANSPOSED : PLAIN);

  return {
    multiply(product) {
      const { out, a, b, transposeA, transposeB, alpha, beta } = product;
      const { gemm, syrk } = routines[out.precision];
      const depth = depthOf(product);
      if (product.upper && a.address === b.address && transposeA !== transposeB) {
        syrk(ROW_MAJOR, UPPER, form(transposeA), out.rows, depth, alpha, ...array(a), beta, ...array(out));
      } else {
        const shape = [form(transposeA), form(transposeB), out.rows, out.cols, depth];
        gemm(ROW_MAJOR, ...shape, alpha, ...array(a), ...array(b), beta, ...array(out));
      }
    },
    solve(system, r, b) {
      const { trsm } = routines[b.precision];
      const [side, transposed] = [system === "X R = B" ? RIGHT : LEFT, form(system === "Rᵀ X = B")];
      trsm(ROW_MAJOR, side, UPPER, transposed, NON_UNIT, b.rows, b.cols, 1, ...array(r), ...array(b));
    },
    cholesky(a) {
      const info = new Int32Array(1);
      // To Fortran, our upper triangle is the lower one.
      routines[a.precision].potrf("L", [a.rows], at(a), [step(a)], info, 1);
      return info[0] === 0;
    },
  };
}
