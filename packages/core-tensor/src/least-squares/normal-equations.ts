import { formula } from "@swimlab/formula";
import type { Backend, Tensor } from "../backend.ts";
import { blocks, type Matrix, matrix, sum, tabulate } from "../matrix.ts";
import type { Random } from "../random.ts";
import { Scope } from "../scope.ts";
import { factorShifted, solveFactored } from "./factor.ts";
import { Penalty } from "./penalty.ts";
import type { Probes } from "./probes.ts";
import { rowBlocks } from "./row-blocks.ts";
import type { GramSource, RowSource } from "./row-source.ts";
import { Whitening } from "./whitening.ts";

/** The rounding error of a Gram matrix, as a share of its diagonal. */
const ROUNDING = { float64: 2e-14, float32: 2e-7 };

/** The share of a solve's progress that the rows make up. The factorisations are the rest. */
const ACCUMULATING = 0.9;
/** Bands this high cover a triangle with few calls and little of what lies below it. */
const BAND_ROWS = 256;

/** Views that cover the upper triangle of the first rows. Memory below them is never touched, and so costs nothing. */
const upperBands = (rows: number) =>
  Array.from(
    blocks(rows, BAND_ROWS),
    ([start, count]) =>
      (square: Tensor) =>
        square.sliceRows(start, count).sliceColumns(start),
  );

interface Setup {
  readonly whitened: number;
  /** Raises each entry of D² to at least this share of their mean. */
  readonly floor?: number;
  /** D = I, for columns that a prior has scaled. Their ridge can be tiny, so the least shift is one rounding error. */
  readonly unscaled?: boolean;
  readonly probes?: Probes;
  readonly progress?: (fraction: number) => Promise<void>;
}

/**
 * (AᵀA + λ² D²) c = Aᵀ[b Z] in a whitened basis, where D holds the norms of A's columns and Z the probes.
 * Call `whiten`, then `accumulate` all rows, then `solve` for any number of ridges λ.
 */
export class NormalEquations implements Disposable {
  readonly #backend: Backend;
  readonly #source: RowSource | GramSource;
  readonly #setup: Setup;
  readonly #scope = new Scope();
  readonly #whitening: Whitening;
  /** The Gram matrix of [A T, b, Z]. */
  readonly #gram: Tensor;
  /** D², as a row. */
  readonly #squaredNorms: Tensor;
  readonly #solutions = new Map<number, Matrix>();
  #rowsDone = 0;
  #penalty?: Penalty;

  constructor(backend: Backend, source: RowSource | GramSource, setup: Setup) {
    this.#backend = backend;
    this.#source = source;
    this.#setup = setup;
    this.#gram = this.#emptyGram();
    this.#whitening = this.#scope.own(new Whitening(backend, setup.whitened, source));
    this.#squaredNorms = this.#scope.own(backend.zeros(1, source.unknowns, source.precision));
  }

  async whiten(random: Random): Promise<void> {
    if ("addGram" in this.#source) throw new TypeError("only rows can be whitened");
    await this.#whitening.estimate(this.#source, random);
  }

  accumulate(rows: Int32Array): Promise<void> {
    return this.#addRows(rows, this.#gram, true);
  }

  async #progress(): Promise<void> {
    await this.#setup.progress?.((ACCUMULATING * this.#rowsDone) / this.#source.rows);
  }

  /** @param areNew Whether the rows have yet to count towards the columns' norms. */
  async #addRows(rows: Int32Array, into: Tensor, areNew: boolean): Promise<void> {
    const [backend, probes, source] = [this.#backend, this.#setup.probes, this.#source];
    if ("addGram" in source) {
      source.addGram(into);
      const { data } = await backend.download(backend.diagonal(into).sliceRows(0, source.unknowns));
      return backend.write(this.#squaredNorms, matrix(1, data.length, data));
    }
    for await (const block of rowBlocks(backend, source, rows, probes?.count)) {
      const { a, whole } = block;
      probes?.write(backend, block.rows, whole.sliceColumns(whole.cols - probes.count));
      if (areNew) backend.map({ a }, [this.#squaredNorms, formula`a^2`, "add"]);
      this.#whitening.applyToRows(a);
      backend.multiply(into, whole, whole, { transposeA: true, beta: 1, upper: true });
      if (areNew) this.#rowsDone += a.rows;
      await this.#progress();
    }
  }

  /** These rows' own share, for `solve` to leave out. If they `areNew`, they are accumulated too. */
  async shareOf(rows: Int32Array, areNew: boolean): Promise<Tensor> {
    const fold = this.#emptyGram();
    await this.#addRows(rows, fold, areNew);
    for (const band of areNew ? upperBands(fold.rows) : []) {
      this.#backend.map({ fold: band(fold) }, [band(this.#gram), formula`fold`, "add"]);
    }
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
    const { unknowns, precision } = this.#source;
    using system = this.#backend.empty(unknowns, this.#gram.cols, precision);
    await this.factor(ridge, system, without);
    this.#whitening.restore(system.sliceColumns(unknowns));
    return await this.#backend.download(system.sliceColumns(unknowns));
  }

  /** Writes [R c] into `system`: the Cholesky factor and the coefficients, both in the whitened basis. */
  async factor(ridge: number, system: Tensor, without?: Tensor): Promise<void> {
    const [backend, { unknowns: n, targets, precision }] = [this.#backend, this.#source];
    this.#penalty ??= this.#scope.own(
      new Penalty(backend, await this.#penaltyWeights(), this.#whitening, this.#setup.probes, precision),
    );
    const [gram, penalty] = [this.#gram, this.#penalty];
    using size = backend.empty(n, 1, precision);
    const [r, c] = [system.sliceColumns(0, n), system.sliceColumns(n)];
    const diagonal = (square: Tensor) => backend.diagonal(square).sliceRows(0, n);

    const rounding = this.#setup.unscaled ? Number.EPSILON : ROUNDING[system.precision];
    const shift = await factorShifted(backend, r, size, rounding, () => {
      for (const band of upperBands(n)) {
        backend.map({ all: band(gram), fold: without ? band(without) : 0 }, [band(system), formula`all - fold`]);
      }
      penalty.addTo(r, ridge);
      backend.map({ kept: diagonal(r), fold: without ? diagonal(without) : 0 }, [size, formula`kept + fold`]);
    });
    penalty.addToProbes(c.sliceColumns(targets), ridge, shift, size);
    solveFactored(backend, r, c);
  }

  async #penaltyWeights(): Promise<Matrix> {
    const { floor = 0, unscaled } = this.#setup;
    const { cols, data } = await this.#backend.download(this.#squaredNorms);
    const least = (floor * sum(data)) / cols;
    return tabulate(1, cols, (_, j) => (unscaled ? 1 : Math.max(data[j], least)));
  }

  /** Zeros on and above the diagonal. */
  #emptyGram(): Tensor {
    const { unknowns, targets, precision } = this.#source;
    const order = unknowns + targets + (this.#setup.probes?.count ?? 0);
    const gram = this.#scope.own(this.#backend.empty(order, order, precision));
    for (const band of upperBands(order)) this.#backend.map({}, [band(gram), formula`0`]);
    return gram;
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}
