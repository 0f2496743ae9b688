import {
  type Backend,
  dot,
  type Matrix,
  matrix,
  Scope,
  sum,
  type Tensor,
  tabulate,
  transpose,
} from "@swimlab/core-tensor";
import { derivative, formula, mul, variable } from "@swimlab/formula";
import { embeddedCentres } from "@swimlab/network";
import { type Kernel, pairDistances, profile } from "./kernel.ts";

/** An entry (a, b) of the symmetric S in metric · exp(S). */
export type Direction = readonly [a: number, b: number];

/** A quadratic model of the loss: in the directions, then in log δ and in the log of the noise. */
export interface Quadratic {
  readonly gradient: Float64Array;
  readonly curvature: Matrix;
}

const BY_DISTANCE = derivative(profile, "z");
const BY_SMOOTHNESS = mul(variable("d"), derivative(profile, "d"));
const TRACE_TERMS = [BY_DISTANCE, BY_SMOOTHNESS].map((slope) => mul(variable("inverse"), slope));

/** Minus the log marginal likelihood of some values under a kernel, with the process's variance σ² profiled out. */
export class Likelihood implements Disposable {
  readonly #backend: Backend;
  readonly #scope = new Scope();
  readonly #x: Matrix;
  readonly #u: Tensor;
  /** Of the last kernel: squared distances, the Cholesky factor of K, R⁻ᵀ u, and uᵀK⁻¹u. */
  readonly #z: Tensor;
  readonly #r: Tensor;
  readonly #w: Tensor;
  #misfit = 0;
  #last?: Kernel;

  /** @param values One for each point, of mean 0. */
  constructor(backend: Backend, x: Matrix, values: Float64Array) {
    const n = x.rows;
    this.#backend = backend;
    this.#x = x;
    this.#u = this.#scope.own(backend.upload(matrix(n, 1, values)));
    [this.#z, this.#r, this.#w] = [n, n, 1].map((cols) => this.#scope.own(backend.empty(n, cols)));
  }

  /** Infinite where rounding makes K indefinite. */
  async loss(kernel: Kernel): Promise<number> {
    const [backend, z, r, w] = [this.#backend, this.#z, this.#r, this.#w];
    this.#last = kernel;
    pairDistances(backend, kernel, this.#x, z);
    backend.map({ z, d: kernel.smoothness }, [r, profile]);
    backend.map({ noise: kernel.noise }, [backend.diagonal(r), formula`1 + noise`]);
    if (!(await backend.cholesky(r))) return Infinity;
    backend.map({ u: this.#u }, [w, formula`u`]);
    backend.solveTriangular("Rᵀ X = B", r, w);
    const { data } = await backend.download(w);
    this.#misfit = dot(data, data);
    const pivots = (await backend.download(backend.diagonal(r))).data;
    return this.#misfit > 0 ? (r.rows / 2) * Math.log(this.#misfit) + sum(pivots.map(Math.log)) : Infinity;
  }

  /**
   * With K′ the change of K in a direction and α = K⁻¹u, the gradient is ½ tr K⁻¹K′ − ½ αᵀK′α / σ². The curvature is
   * the average information ½ (K′α)ᵀ K⁻¹ (K′α) / σ² of Gilmour, Thompson and Cullis (1995), which needs no more.
   * @param kernel Must have a finite loss.
   */
  async quadratic(kernel: Kernel, directions: readonly Direction[]): Promise<Quadratic> {
    if (this.#last !== kernel) await this.loss(kernel);
    const [backend, r, misfit] = [this.#backend, this.#r, this.#misfit];
    const y = transpose(embeddedCentres({ centres: this.#x, metric: kernel.metric }).centres);
    const [n, d, p] = [y.rows, y.cols, directions.length];
    using scope = new Scope();
    const empty = (rows: number, cols: number) => scope.own(backend.empty(rows, cols));
    const times = async (a: Tensor, b: Matrix) => {
      const out = empty(n, b.cols);
      backend.multiply(out, a, scope.own(backend.upload(b)));
      return (await backend.download(out)).data;
    };

    // kz = ∂K/∂z and kd = ∂K/∂log δ, entry by entry. Until it is needed, kz holds R⁻¹.
    const [kz, kd, inverse, traces] = [empty(n, n), empty(n, n), empty(n, n), empty(1, 2)];
    backend.map({}, [kz, formula`0`]);
    backend.map({}, [backend.diagonal(kz), formula`1`]);
    backend.solveTriangular("X R = B", r, kz);
    backend.multiply(inverse, kz, kz, { transposeB: true });
    const solved = empty(n, 1);
    backend.map({ w: this.#w }, [solved, formula`w`]);
    backend.solveTriangular("R X = B", r, solved);
    const alpha = (await backend.download(solved)).data;
    backend.map({ entry: backend.diagonal(inverse) }, [traces.sliceColumns(1), formula`entry`]);
    backend.map(
      { z: this.#z, d: kernel.smoothness, inverse },
      [kz, BY_DISTANCE],
      [kd, BY_SMOOTHNESS],
      [inverse, TRACE_TERMS[0]],
      [traces.sliceColumns(0, 1), TRACE_TERMS[1]],
    );

    // K′ is kz times Δyₐ Δy_b. Multiplied out, all directions take two products with the moments 1, y, yₐ y_b.
    const at = (i: number, a: number) => y.data[i * d + a];
    const moment = (i: number, k: number) =>
      k === 0 ? 1 : k <= d ? at(i, k - 1) : at(i, directions[k - d - 1][0]) * at(i, directions[k - d - 1][1]);
    const forTrace = await times(inverse, tabulate(n, 1 + d, moment));
    const alphaMoments = tabulate(n, 1 + d + p, (i, k) => alpha[i] * moment(i, k));
    const moments = await times(kz, alphaMoments);
    const kdAlpha = await times(kd, matrix(n, 1, alpha));
    const [kdTrace, inverseTrace] = (await backend.download(traces)).data;

    const { trace, changes } = slopesOf(
      y,
      directions,
      forTrace,
      moments,
      kdAlpha,
      alpha.map((value) => kernel.noise * value),
    );
    trace.set([kdTrace, kernel.noise * inverseTrace], p);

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

/**
 * For each parameter, the column K′α, and for each direction tr K⁻¹K′, from the products with the moments. Inside
 * `quadratic`, this loop would have V8 optimise all of that, which takes a core for 0.1 s.
 */
function slopesOf(y: Matrix, directions: readonly Direction[], ...products: Float64Array[]) {
  const [forTrace, moments, kdAlpha, noiseAlpha] = products;
  const [n, d, p] = [y.rows, y.cols, directions.length];
  const trace = new Float64Array(p + 2);
  const changes = matrix(n, p + 2);
  for (let i = 0; i < n; i++) {
    const [own, all] = [i * (1 + d), i * (1 + d + p)];
    for (let k = 0; k < p; k++) {
      const [a, b] = directions[k];
      const [ya, yb, factor] = [y.data[i * d + a], y.data[i * d + b], a === b ? 2 : 4];
      trace[k] += 2 * factor * ya * (yb * forTrace[own] - forTrace[own + 1 + b]);
      changes.data[i * (p + 2) + k] =
        factor *
        (ya * yb * moments[all] - ya * moments[all + 1 + b] - yb * moments[all + 1 + a] + moments[all + 1 + d + k]);
    }
    changes.data[i * (p + 2) + p] = kdAlpha[i];
    changes.data[i * (p + 2) + p + 1] = noiseAlpha[i];
  }
  return { trace, changes };
}
