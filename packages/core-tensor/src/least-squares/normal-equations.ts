import type { Backend, Tensor } from "../backend.ts";
import { formula } from "../formula/template.ts";
import { type Matrix, matrix } from "../matrix.ts";
import type { Random } from "../random.ts";
import { Scope } from "../scope.ts";
import { factorShifted } from "./factor.ts";
import type { Probes } from "./probes.ts";
import { rowBlocks } from "./row-blocks.ts";
import type { RowSource } from "./row-source.ts";
import { Whitening } from "./whitening.ts";

/** The rounding error of a Gram matrix, as a share of its diagonal. */
const ROUNDING = 2e-14;

interface Setup {
  readonly whitened: number;
  readonly probes?: Probes;
  readonly progress?: (fraction: number) => Promise<void>;
}

/**
 * (AᵀA + λ² D²) c = Aᵀ[b Z] in a whitened basis, where D holds the norms of A's columns and Z the probes.
 * Call `whiten`, then `accumulate` all rows, then `solve` for any number of ridges λ.
 */
export class NormalEquations implements Disposable {
  readonly #backend: Backend;
  readonly #source: RowSource;
  readonly #probes?: Probes;
  readonly #scope = new Scope();
  readonly #whitening: Whitening;
  /** The Gram matrix of [A T, b, Z]. */
  readonly #gram: Tensor;
  /** D², as a row. */
  readonly #squaredNorms: Tensor;
  readonly #solutions = new Map<number, Matrix>();
  readonly #progress: () => Promise<void> | undefined;
  #rowsDone = 0;
  #penalty?: Penalty;

  constructor(backend: Backend, source: RowSource, { whitened, probes, progress }: Setup) {
    const order = source.unknowns + source.targets + (probes?.count ?? 0);
    this.#backend = backend;
    this.#source = source;
    this.#probes = probes;
    this.#progress = () => progress?.((0.9 * this.#rowsDone) / source.rows);
    this.#gram = this.#scope.own(backend.zeros(order, order));
    this.#whitening = this.#scope.own(new Whitening(backend, whitened, source.unknowns));
    this.#squaredNorms = this.#scope.own(backend.zeros(1, source.unknowns));
  }

  whiten(random: Random): Promise<void> {
    return this.#whitening.estimate(this.#source, random);
  }

  async accumulate(rows: Int32Array, into = this.#gram): Promise<void> {
    const [backend, probes] = [this.#backend, this.#probes];
    for await (const block of rowBlocks(backend, this.#source, rows, probes?.count)) {
      const { a, whole } = block;
      if (probes) backend.write(whole.sliceColumns(whole.cols - probes.count), probes.at(block.rows));
      backend.map({ a }, [this.#squaredNorms, formula`a^2`, "add"]);
      this.#whitening.applyToRows(a);
      backend.multiply(into, whole, whole, { transposeA: true, beta: 1, upper: true });
      this.#rowsDone += a.rows;
      await this.#progress();
    }
  }

  /** Like `accumulate`, and returns these rows' own share, for `solve` to leave out. */
  async accumulateFold(rows: Int32Array): Promise<Tensor> {
    const fold = this.#scope.own(this.#backend.zeros(this.#gram.rows, this.#gram.cols));
    await this.accumulate(rows, fold);
    this.#backend.map({ fold }, [this.#gram, formula`fold`, "add"]);
    return fold;
  }

  /** The coefficients of A's own columns: unknowns × (targets + probes). */
  async solve(ridge: number, without?: Tensor): Promise<Matrix> {
    await this.#progress();
    if (without) return this.#solve(ridge, without);
    if (!this.#solutions.has(ridge)) this.#solutions.set(ridge, await this.#solve(ridge));
    return this.#solutions.get(ridge) as Matrix;
  }

  async #solve(ridge: number, without?: Tensor): Promise<Matrix> {
    const [backend, n] = [this.#backend, this.#source.unknowns];
    this.#penalty ??= await this.#makePenalty();
    const left = (gram: Tensor) => gram.sliceRows(0, n).sliceColumns(0, n);
    const right = (gram: Tensor) => gram.sliceRows(0, n).sliceColumns(n);
    const [gram, penalty] = [left(this.#gram), this.#penalty.matrix];
    using r = backend.empty(n, n);
    using size = backend.empty(n, 1);
    using c = backend.empty(n, this.#gram.cols - n);

    const penalised = formula`gram + ridge^2 * penalty`;
    backend.map({ gram: backend.diagonal(gram), penalty: backend.diagonal(penalty), ridge }, [size, penalised]);
    const shift = await factorShifted(backend, r, size, ROUNDING, () => {
      if (without)
        backend.map({ gram, penalty, ridge, fold: left(without) }, [r, formula`gram - fold + ridge^2 * penalty`]);
      else backend.map({ gram, penalty, ridge }, [r, penalised]);
    });
    backend.map({ all: right(this.#gram), fold: without ? right(without) : 0 }, [c, formula`all - fold`]);
    if (this.#penalty.probes) {
      const operands = { ...this.#penalty.probes, ridge, shift, size };
      backend.map(operands, [
        c.sliceColumns(this.#source.targets),
        formula`ridge * onRidge + sqrt(shift * size) * onShift`,
        "add",
      ]);
    }
    backend.solveTriangular("Rᵀ X = B", r, c);
    backend.solveTriangular("R X = B", r, c);
    this.#whitening.restore(c);
    return await backend.download(c);
  }

  /** The ridge is the rows D of the problem, so in the new basis it is (D T)ᵀ(D T). */
  async #makePenalty(): Promise<Penalty> {
    const [backend, n, k] = [this.#backend, this.#source.unknowns, this.#whitening.leading];
    const own = (tensor: Tensor) => this.#scope.own(tensor);
    using norms = backend.upload(matrix(n, 1, (await backend.download(this.#squaredNorms)).data.map(Math.sqrt)));
    // Only the first k rows of D T are dense; the rest are those of D.
    using top = backend.zeros(k, n);
    backend.map({ norms: norms.sliceRows(0, k) }, [backend.diagonal(top.sliceColumns(0, k)), formula`norms`]);
    this.#whitening.applyToRows(top);
    const penalty = own(backend.zeros(n, n));
    backend.multiply(penalty, top, top, { transposeA: true, beta: 1, upper: true });
    backend.map({ norms: norms.sliceRows(k) }, [backend.diagonal(penalty).sliceRows(k), formula`norms^2`, "add"]);
    if (!this.#probes) return { matrix: penalty };

    using signs = backend.upload(this.#probes.extra(n));
    const onRidge = own(backend.empty(n, signs.cols));
    backend.multiply(onRidge, top, signs.sliceRows(0, k), { transposeA: true });
    backend.map({ norms: norms.sliceRows(k), signs: signs.sliceRows(k) }, [
      onRidge.sliceRows(k),
      formula`norms * signs`,
      "add",
    ]);
    return { matrix: penalty, probes: { onRidge, onShift: own(backend.upload(this.#probes.extra(n))) } };
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}

interface Penalty {
  readonly matrix: Tensor;
  /** The ridge and the shift are rows of the problem too, and have probes of their own. */
  readonly probes?: { readonly onRidge: Tensor; readonly onShift: Tensor };
}
