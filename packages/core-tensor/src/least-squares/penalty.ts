import { formula } from "@swimlab/formula";
import type { Backend, Precision, Tensor } from "../backend.ts";
import { type Matrix, matrix } from "../matrix.ts";
import { Scope } from "../scope.ts";
import type { Probes } from "./probes.ts";
import type { Whitening } from "./whitening.ts";

/** The ridge as further rows λ D of a least-squares problem. In the whitened basis they are λ D T. */
export class Penalty implements Disposable {
  readonly #backend: Backend;
  readonly #scope = new Scope();
  /** The first k rows of D T, which are dense. */
  readonly #top: Tensor;
  /** The other rows are those of D. */
  readonly #rest: Tensor;
  /** The ridge and the factorisation's shift are further rows of the problem, so they need probes too. */
  readonly #probed?: { readonly onRidge: Tensor; readonly onShift: Tensor };

  /** @param squaredNorms D², as a row. */
  constructor(backend: Backend, squaredNorms: Matrix, whitening: Whitening, probes?: Probes, precision?: Precision) {
    const [n, k] = [squaredNorms.cols, whitening.leading];
    const own = (tensor: Tensor) => this.#scope.own(tensor);
    const norms = own(backend.upload(matrix(n, 1, squaredNorms.data.map(Math.sqrt)), precision));
    this.#backend = backend;
    this.#rest = norms.sliceRows(k);
    this.#top = own(backend.zeros(k, n, precision));
    backend.map({ norms: norms.sliceRows(0, k) }, [backend.diagonal(this.#top.sliceColumns(0, k)), formula`norms`]);
    whitening.applyToRows(this.#top);
    if (!probes) return;

    using signs = probes.extra(backend, n);
    const onRidge = own(backend.empty(n, signs.cols));
    backend.multiply(onRidge, this.#top, signs.sliceRows(0, k), { transposeA: true });
    backend.map({ norms: this.#rest, signs: signs.sliceRows(k) }, [
      onRidge.sliceRows(k),
      formula`norms * signs`,
      "add",
    ]);
    this.#probed = { onRidge, onShift: own(probes.extra(backend, n)) };
  }

  /** gram += λ² (D T)ᵀ(D T) */
  addTo(gram: Tensor, ridge: number): void {
    const [backend, top] = [this.#backend, this.#top];
    backend.multiply(gram, top, top, { transposeA: true, alpha: ridge ** 2, beta: 1, upper: true });
    const diagonal = backend.diagonal(gram).sliceRows(top.rows);
    backend.map({ norms: this.#rest, ridge }, [diagonal, formula`(ridge * norms)^2`, "add"]);
  }

  /** Adds these rows' part of AᵀZ, where the factorisation raised the diagonal by `shift · size`. */
  addToProbes(products: Tensor, ridge: number, shift: number, size: Tensor): void {
    if (!this.#probed) return;
    const part = formula`ridge * onRidge + sqrt(shift * size) * onShift`;
    this.#backend.map({ ...this.#probed, ridge, shift, size }, [products, part, "add"]);
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}
