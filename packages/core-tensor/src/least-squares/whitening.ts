import { formula } from "@swimlab/formula";
import type { Backend, Tensor } from "../backend.ts";
import type { Random } from "../random.ts";
import { factorShifted } from "./factor.ts";
import { rowBlocks } from "./row-blocks.ts";
import type { RowSource } from "./row-source.ts";

/** Rows that estimate the factor, for each whitened column: enough that it is well conditioned on all the others. */
const PILOT_ROWS_PER_COLUMN = 6;
/** Bounds R₁₁⁻¹ where a column is small on the pilot rows and large elsewhere. */
const PILOT_SHIFT = { float64: 1e-12, float32: 4e-6 };

/**
 * A change of basis A ↦ A T that rescues the accuracy of a Gram matrix.
 *
 * Rounding in AᵀA hides what is below 1e-7 of a column's norm, and nearly all of a smooth feature's norm lies in a
 * few directions that all features share. T = [R₁₁ R₁₂; 0 I]⁻¹, from a partial Cholesky factorisation on a sample of
 * rows, makes the k leading columns orthonormal and takes their span out of the rest. What remains of a column is
 * up to a million times smaller, and so is its rounding error. With k = n this is as accurate as QR.
 *
 * Call `estimate`, or `addRows` and then `factor`, before using it.
 */
export class Whitening implements Disposable {
  readonly leading: number;
  readonly #backend: Backend;
  /** A₁ᵀA₁, until it is factored. */
  readonly #gram: Tensor;
  /** [R₁₁ R₁₂] */
  readonly #top: Tensor;
  readonly #r11: Tensor;
  readonly #r12: Tensor;

  constructor(backend: Backend, leading: number, { unknowns, precision }: Pick<RowSource, "unknowns" | "precision">) {
    this.leading = leading;
    this.#backend = backend;
    this.#gram = backend.zeros(leading, leading);
    this.#top = backend.zeros(leading, unknowns, precision);
    this.#r11 = this.#top.sliceColumns(0, leading);
    this.#r12 = this.#top.sliceColumns(leading);
  }

  /** From a random sample of a source's rows. */
  async estimate(source: RowSource, random: Random): Promise<void> {
    const pilot = random.sample(source.rows, Math.min(source.rows, PILOT_ROWS_PER_COLUMN * this.leading));
    for await (const { a } of rowBlocks(this.#backend, source, pilot)) this.addRows(a);
    await this.factor(PILOT_SHIFT[this.#gram.precision]);
  }

  /** Adds `alpha` · aᵀa to the Gram matrix. */
  addRows(a: Tensor, alpha = 1): void {
    const a1 = a.sliceColumns(0, this.leading);
    this.#backend.multiply(this.#gram, a1, a1, { transposeA: true, alpha, beta: 1, upper: true });
    this.#backend.multiply(this.#r12, a1, a.sliceColumns(this.leading), { transposeA: true, alpha, beta: 1 });
  }

  /** @param shift The least share by which the diagonal is raised. */
  async factor(shift: number): Promise<void> {
    const backend = this.#backend;
    using gram = this.#gram;
    const fill = () => backend.map({ gram }, [this.#r11, formula`gram`]);
    await factorShifted(backend, this.#r11, backend.diagonal(gram), shift, fill);
    backend.solveTriangular("Rᵀ X = B", this.#r11, this.#r12);
  }

  /** a ← a T */
  applyToRows(a: Tensor): void {
    const a1 = a.sliceColumns(0, this.leading);
    this.#backend.solveTriangular("X R = B", this.#r11, a1);
    this.#backend.multiply(a.sliceColumns(this.leading), a1, this.#r12, { alpha: -1, beta: 1 });
  }

  /** c ← T c: coefficients of the new columns become those of the original ones. */
  restore(c: Tensor): void {
    const c1 = c.sliceRows(0, this.leading);
    this.#backend.multiply(c1, this.#r12, c.sliceRows(this.leading), { alpha: -1, beta: 1 });
    this.#backend.solveTriangular("R X = B", this.#r11, c1);
  }

  [Symbol.dispose](): void {
    this.#gram[Symbol.dispose]();
    this.#top[Symbol.dispose]();
  }
}
