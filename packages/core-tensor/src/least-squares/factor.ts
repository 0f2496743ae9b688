import { formula } from "@swimlab/formula";
import type { Backend, Tensor } from "../backend.ts";

/** A matrix that is still indefinite with this share added is not so by rounding. */
const MOST_SHARE = 0.5;

/**
 * Factors a Gram matrix that rounding may have made indefinite, after raising each diagonal entry by a share of
 * its size. The share grows tenfold until the factorisation succeeds.
 * @param fill Writes the matrix into `r`, and the size of each diagonal entry into the column `size`.
 * @returns The share that was added.
 */
export async function factorShifted(
  backend: Backend,
  r: Tensor,
  size: Tensor,
  share: number,
  fill: () => void,
): Promise<number> {
  const diagonal = backend.diagonal(r);
  for (const last = Math.max(MOST_SHARE, share); share <= last; share *= 10) {
    fill();
    // A column of zeros gets any positive pivot, and with it a coefficient of 0.
    backend.map({ size, share }, [diagonal, formula`where(size, share * size, 1)`, "add"]);
    if (await backend.cholesky(r)) return share;
  }
  throw new Error("the least-squares problem holds values that are not finite; does an activation overflow?");
}

/** Overwrites `b` with (RᵀR)⁻¹ b. */
export function solveFactored(backend: Backend, r: Tensor, b: Tensor): void {
  backend.solveTriangular("Rᵀ X = B", r, b);
  backend.solveTriangular("R X = B", r, b);
}
