import {
  type Backend,
  dot,
  type Matrix,
  matrix,
  type Precision,
  type RowSource,
  row,
  Scope,
  type Tensor,
  tabulate,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";

/** What is new in a candidate counts only above this share of its norm, as under the output layer's ridge. */
const RIDGE = { float64: 1e-9, float32: 1e-5 };
/** A Gram matrix resolves a column down to this share of its squared norm. */
const RESOLVED = { float64: 1e-10, float32: 1e-4 };

/** Orthogonal least squares (Chen, Billings and Luo 1989): an orthonormal basis of the chosen neurons, and what it leaves. */
export class Pursuit implements Disposable {
  readonly #backend: Backend;
  readonly #basis: Tensor;
  readonly #residual: Tensor;
  #size = 1;

  constructor(backend: Backend, u: Matrix, width: number) {
    this.#backend = backend;
    this.#basis = backend.empty(u.rows, width + 1);
    this.#residual = backend.upload(u);
    backend.map({ points: u.rows }, [this.#basis.sliceColumns(0, 1), formula`1 / sqrt(points)`]);
    this.#projectOut(this.#residual);
  }

  residual(): Promise<Matrix> {
    return this.#backend.download(this.#residual);
  }

  /** Takes up to `count` of the candidates into the basis, and returns which. */
  async extend(features: RowSource, rows: Int32Array, count: number): Promise<number[]> {
    const backend = this.#backend;
    using scope = new Scope();
    const empty = (rows: number, cols: number) => scope.own(backend.empty(rows, cols));
    const all = empty(rows.length, features.unknowns);
    await features.fill(rows, all, empty(rows.length, features.targets));
    const a = all.sliceColumns(1);
    const [norms, gram, correlations] = [empty(1, a.cols), empty(a.cols, a.cols), empty(a.cols, features.targets)];
    backend.map({ a }, [norms, formula`a^2`]);
    this.#projectOut(a);
    backend.multiply(gram, a, a, { transposeA: true, upper: true });
    backend.multiply(correlations, a, this.#residual, { transposeA: true });
    const { picks, factor } = pivot(
      await backend.download(gram),
      await backend.download(correlations),
      (await backend.download(norms)).data,
      count,
      a.precision,
    );
    if (picks.length === 0) return picks;

    const fresh = this.#basis.sliceColumns(this.#size, picks.length);
    using selector = backend.upload(tabulate(a.cols, picks.length, (i, k) => Number(picks[k] === i)));
    backend.multiply(fresh, a, selector);
    backend.solveTriangular("X R = B", scope.own(backend.upload(factor)), fresh);
    // The division magnifies what rounding left of the old basis in them.
    this.#projectOut(fresh);
    this.#size += picks.length;
    this.#projectOut(this.#residual);
    return picks;
  }

  /** Takes the span of the basis out of some columns. */
  #projectOut(columns: Tensor): void {
    const basis = this.#basis.sliceColumns(0, this.#size);
    using parts = this.#backend.empty(this.#size, columns.cols);
    this.#backend.multiply(parts, basis, columns, { transposeA: true });
    this.#backend.multiply(columns, basis, parts, { alpha: -1, beta: 1 });
  }

  [Symbol.dispose](): void {
    this.#basis[Symbol.dispose]();
    this.#residual[Symbol.dispose]();
  }
}

/** A Cholesky factorisation whose pivot is the column that explains most of the residual. It overwrites `correlations`. */
function pivot(
  gram: Matrix,
  correlations: Matrix,
  norms: Float64Array,
  count: number,
  precision: Precision,
): { picks: number[]; factor: Matrix } {
  const n = gram.rows;
  const remaining = norms.map((_, i) => gram.data[i * (n + 1)]);
  const floors = norms.map((norm, i) => Math.max(RIDGE[precision] ** 2 * norm, RESOLVED[precision] * remaining[i]));
  const lower = matrix(n, count);
  const picks: number[] = [];
  for (let k = 0; k < count; k++) {
    let [best, most] = [-1, 0];
    for (let i = 0; i < n; i++) {
      const gain =
        remaining[i] > floors[i] ? dot(row(correlations, i), row(correlations, i)) / (remaining[i] + floors[i]) : 0;
      if (gain > most) [best, most] = [i, gain];
    }
    if (best < 0) break;
    picks.push(best);
    const root = Math.sqrt(remaining[best]);
    const [explained, earlier] = [row(correlations, best).map((value) => value / root), row(lower, best).slice(0, k)];
    for (let i = 0; i < n; i++) {
      const entry = (gram.data[Math.min(i, best) * n + Math.max(i, best)] - dot(earlier, row(lower, i))) / root;
      lower.data[i * count + k] = entry;
      remaining[i] = i === best ? 0 : remaining[i] - entry * entry;
      for (let j = 0; j < correlations.cols; j++) correlations.data[i * correlations.cols + j] -= entry * explained[j];
    }
  }
  return { picks, factor: tabulate(picks.length, picks.length, (k, l) => lower.data[picks[l] * count + k]) };
}
