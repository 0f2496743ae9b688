import { type Backend, dot, type Matrix, matrix, Scope, sum, type Tensor, tabulate } from "@swimlab/core-tensor";
import { derivative, formula, mul, variable } from "@swimlab/formula";
import { embed, type Kernel, profile, squaredDistances } from "./kernel.ts";

/** An entry (a, b) of the symmetric S in metric · exp(S). */
export type Direction = readonly [a: number, b: number];

/** The loss's gradient and curvature in the directions, then in log δ and in the log of the noise. */
export interface Slopes {
  readonly gradient: Float64Array;
  readonly curvature: Matrix;
}

const byDistance = derivative(profile, "z");
const bySmoothness = mul(variable("d"), derivative(profile, "d"));

/** How badly a kernel explains some values: minus their log likelihood as a Gaussian process of the best variance. */
export class Likelihood implements Disposable {
  readonly #backend: Backend;
  readonly #scope = new Scope();
  readonly #x: Matrix;
  readonly #origin: Float64Array;
  readonly #u: Tensor;
  /** Of the last kernel: squared distances, the Cholesky factor of K, and R⁻ᵀ u. */
  readonly #z: Tensor;
  readonly #r: Tensor;
  readonly #w: Tensor;
  #last?: { kernel: Kernel; y: Matrix; misfit: number };

  /** @param values One for each point, of mean 0. */
  constructor(backend: Backend, x: Matrix, origin: Float64Array, values: Float64Array) {
    const n = x.rows;
    this.#backend = backend;
    this.#x = x;
    this.#origin = origin;
    this.#u = this.#scope.own(backend.upload(matrix(n, 1, values)));
    [this.#z, this.#r, this.#w] = [n, n, 1].map((cols) => this.#scope.own(backend.empty(n, cols)));
  }

  /** Infinite where rounding makes K indefinite. */
  async loss(kernel: Kernel): Promise<number> {
    const [backend, z, r, w] = [this.#backend, this.#z, this.#r, this.#w];
    const y = embed(this.#x, this.#origin, kernel);
    this.#last = undefined;
    squaredDistances(backend, z, y, y);
    backend.map({ z, d: kernel.smoothness }, [r, profile]);
    backend.map({ noise: kernel.noise }, [backend.diagonal(r), formula`1 + noise`]);
    if (!(await backend.cholesky(r))) return Infinity;
    backend.map({ u: this.#u }, [w, formula`u`]);
    backend.solveTriangular("Rᵀ X = B", r, w);
    const { data } = await backend.download(w);
    const misfit = dot(data, data);
    this.#last = { kernel, y, misfit };
    const pivots = (await backend.download(backend.diagonal(r))).data;
    return misfit > 0 ? (y.rows / 2) * Math.log(misfit) + sum(pivots.map(Math.log)) : Infinity;
  }

  /**
   * With K′ the change of K in a direction and α = K⁻¹u, the gradient is ½ tr K⁻¹K′ − ½ αᵀK′α / σ². The curvature is
   * the average information ½ (K′α)ᵀ K⁻¹ (K′α) / σ² of Gilmour, Thompson and Cullis (1995), which needs no more.
   */
  async slopes(kernel: Kernel, directions: readonly Direction[]): Promise<Slopes> {
    if (this.#last?.kernel !== kernel) await this.loss(kernel);
    const [backend, r] = [this.#backend, this.#r];
    const { y, misfit } = this.#last as { y: Matrix; misfit: number };
    const [n, d, p] = [y.rows, y.cols, directions.length];
    using scope = new Scope();
    const empty = (rows: number, cols: number) => scope.own(backend.empty(rows, cols));
    const times = async (a: Tensor, b: Matrix) => {
      const out = empty(n, b.cols);
      backend.multiply(out, a, scope.own(backend.upload(b)));
      return (await backend.download(out)).data;
    };

    const [slope, bend, inverse, traces] = [empty(n, n), empty(n, n), empty(n, n), empty(1, 2)];
    invert(backend, r, slope, inverse);
    const solved = empty(n, 1);
    backend.map({ w: this.#w }, [solved, formula`w`]);
    backend.solveTriangular("R X = B", r, solved);
    const alpha = (await backend.download(solved)).data;
    backend.map({ z: this.#z, d: kernel.smoothness }, [slope, byDistance], [bend, bySmoothness]);
    backend.map({ entry: backend.diagonal(inverse) }, [traces.sliceColumns(1), formula`entry`]);
    backend.map(
      { inverse, slope, bend },
      [inverse, formula`inverse * slope`],
      [traces.sliceColumns(0, 1), formula`inverse * bend`],
    );

    // K′ is the slope times Δyₐ Δy_b. Multiplied out, all directions take two products with the moments 1, y, yₐ y_b.
    const at = (i: number, a: number) => y.data[i * d + a];
    const moment = (i: number, k: number) =>
      k === 0 ? 1 : k <= d ? at(i, k - 1) : at(i, directions[k - d - 1][0]) * at(i, directions[k - d - 1][1]);
    const weighted = await times(inverse, tabulate(n, 1 + d, moment));
    const pulled = await times(
      slope,
      tabulate(n, 1 + d + p, (i, k) => alpha[i] * moment(i, k)),
    );
    const bent = await times(bend, matrix(n, 1, alpha));
    const [bendTrace, inverseTrace] = (await backend.download(traces)).data;

    const trace = new Float64Array(p + 2);
    const changes = matrix(n, p + 2);
    for (let i = 0; i < n; i++) {
      const [own, all] = [i * (1 + d), i * (1 + d + p)];
      for (let k = 0; k < p; k++) {
        const [a, b] = directions[k];
        const [ya, yb, factor] = [at(i, a), at(i, b), a === b ? 2 : 4];
        trace[k] += 2 * factor * ya * (yb * weighted[own] - weighted[own + 1 + b]);
        changes.data[i * (p + 2) + k] =
          factor *
          (ya * yb * pulled[all] - ya * pulled[all + 1 + b] - yb * pulled[all + 1 + a] + pulled[all + 1 + d + k]);
      }
      changes.data[i * (p + 2) + p] = bent[i];
      changes.data[i * (p + 2) + p + 1] = kernel.noise * alpha[i];
    }
    trace.set([bendTrace, kernel.noise * inverseTrace], p);

    const [whitened, along, information] = [scope.own(backend.upload(changes)), empty(p + 2, 1), empty(p + 2, p + 2)];
    backend.multiply(along, whitened, solved, { transposeA: true });
    backend.solveTriangular("Rᵀ X = B", r, whitened);
    backend.multiply(information, whitened, whitened, { transposeA: true, alpha: n / (2 * misfit) });
    backend.multiply(information, along, along, { transposeB: true, alpha: -n / (2 * misfit ** 2), beta: 1 });
    const gradient = (await backend.download(along)).data.map((value, k) => (trace[k] - (n * value) / misfit) / 2);
    return { gradient, curvature: await backend.download(information) };
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}

/** Writes R⁻¹. */
export function invertFactor(backend: Backend, r: Tensor, into: Tensor): void {
  backend.map({}, [into, formula`0`]);
  backend.map({}, [backend.diagonal(into), formula`1`]);
  backend.solveTriangular("X R = B", r, into);
}

/** Writes (RᵀR)⁻¹. */
function invert(backend: Backend, r: Tensor, scratch: Tensor, into: Tensor): void {
  invertFactor(backend, r, scratch);
  backend.multiply(into, scratch, scratch, { transposeB: true });
}
