import type { ProductOptions, TriangularSystem } from "../backend.ts";
import { columnsOf, part, type Region, rowsOf } from "./region.ts";

export interface Product extends Required<ProductOptions> {
  readonly out: Region;
  readonly a: Region;
  readonly b: Region;
}

/** Dense linear algebra on regions, with the meanings of `Backend`'s operations. */
export interface Dense {
  multiply(product: Product): void;
  solve(system: TriangularSystem, r: Region, b: Region): void;
  cholesky(a: Region): boolean;
}

export function productOf(out: Region, a: Region, b: Region, options: ProductOptions = {}): Product {
  const { transposeA = false, transposeB = false, alpha = 1, beta = 0, upper = false } = options;
  return { out, a, b, transposeA, transposeB, alpha, beta, upper };
}

export const depthOf = ({ a, transposeA }: Product): number => (transposeA ? a.rows : a.cols);

/** The part of a product that makes one block of its result. */
export function blockOf(product: Product, row: number, rows: number, col: number, cols: number): Product {
  const { out, a, b, transposeA, transposeB, upper } = product;
  return {
    ...product,
    out: part(out, row, rows, col, cols),
    a: (transposeA ? columnsOf : rowsOf)(a, row, rows),
    b: (transposeB ? rowsOf : columnsOf)(b, col, cols),
    upper: upper && row === col,
  };
}

/** Blocks of a multiple of this many rows and columns fill the CPU kernels' register tiles in either precision. */
export const GRAIN = 8;

/** Cuts a triangular matrix into [R₁₁ R₁₂; 0 R₂₂], at a multiple of `grain` near the middle. */
function quarters(r: Region, grain: number): [r11: Region, r12: Region, r22: Region] {
  const cut = grain * Math.ceil(r.rows / grain / 2);
  const rest = r.rows - cut;
  return [part(r, 0, cut, 0, cut), part(r, 0, cut, cut, rest), part(r, cut, rest, cut, rest)];
}

const SUBTRACT = { alpha: -1, beta: 1 };

/** A triangular solve as two of half the size and a product. */
export function solveByHalves(dense: Dense, system: TriangularSystem, r: Region, b: Region, grain = GRAIN): void {
  const [r11, r12, r22] = quarters(r, grain);
  const slice = system === "X R = B" ? columnsOf : rowsOf;
  const [b1, b2] = [slice(b, 0, r11.rows), slice(b, r11.rows)];
  if (system === "R X = B") {
    dense.solve(system, r22, b2);
    dense.multiply(productOf(b1, r12, b2, SUBTRACT));
    dense.solve(system, r11, b1);
  } else {
    dense.solve(system, r11, b1);
    if (system === "X R = B") dense.multiply(productOf(b2, b1, r12, SUBTRACT));
    else dense.multiply(productOf(b2, r12, b1, { ...SUBTRACT, transposeA: true }));
    dense.solve(system, r22, b2);
  }
}

/** A Cholesky factorisation as two of half the size, a solve and a product. */
export function choleskyByHalves(dense: Dense, a: Region, grain = GRAIN): boolean {
  const [a11, a12, a22] = quarters(a, grain);
  if (!dense.cholesky(a11)) return false;
  dense.solve("Rᵀ X = B", a11, a12);
  dense.multiply(productOf(a22, a12, a12, { ...SUBTRACT, transposeA: true, upper: true }));
  return dense.cholesky(a22);
}
