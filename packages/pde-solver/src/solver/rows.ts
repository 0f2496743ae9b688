// One site's equations on a basis, at all the times of a window.
import { type Backend, type Matrix, matrix, Scope, type Tensor } from "@swimlab/core-tensor";
import { type Expr, formula } from "@swimlab/formula";
import type { Derivative } from "@swimlab/network";
import { GIVEN, type Site } from "../problem/sites.ts";
import { frequency, slopeOf, waveNumber } from "../problem/stiffness.ts";
import { jetsIn, normalName } from "../problem/symbols.ts";
import type { Basis } from "./basis.ts";
import { fromNodes, gaussNodes, perUnitTime, timesIn, type Window } from "./legendre.ts";

/** One derivative of the unknown in a site's formula. */
interface Term {
  readonly name: string;
  readonly space: Derivative;
  readonly order: number;
  /** ∂formula/∂(this derivative) */
  readonly slope: Expr;
  /** Points × basis. Terms with one derivative in space share it. */
  readonly features: Tensor;
  /** Points × times: its values. */
  readonly values: Tensor;
}

export class SiteRows implements Disposable {
  readonly site: Site;
  readonly basis: Basis;
  readonly terms: readonly Term[];
  /** The distinct features. */
  readonly features: readonly Tensor[];
  /** For each order in time, times × nodes. */
  readonly timeFactors: readonly Matrix[];
  readonly times: number;
  readonly #backend: Backend;
  readonly #window: Window;
  readonly #scope = new Scope();
  readonly #operands: Record<string, Tensor> = {};
  readonly #result: Tensor;

  constructor(backend: Backend, site: Site, basis: Basis, window: Window, variables: readonly string[]) {
    const { points, normals, opposite, given } = site;
    const { polynomials } = window;
    const upload = (values: Matrix) => this.#scope.own(backend.upload(values));
    const empty = () => this.#scope.own(backend.empty(points.rows, this.times));
    const at = site.atStart ? Float64Array.of(-1) : gaussNodes(polynomials);
    this.site = site;
    this.times = at.length;
    this.#backend = backend;
    this.basis = basis;
    this.#window = window;
    this.#result = empty();

    const jets = jetsIn(site.formula).map(({ name, by }) => {
      const space = by.filter((axis) => axis < points.cols);
      return { name, space, order: by.length - space.length, slope: slopeOf(site.formula, name) };
    });
    const distinct = [...new Map(jets.map(({ space }) => [String(space), space])).values()];
    this.features = basis.features(backend, points, distinct, this.#scope);
    if (opposite) {
      using scope = new Scope();
      for (const [k, there] of basis.features(backend, opposite, distinct, scope).entries()) {
        backend.map({ there }, [this.features[k], formula`-there`, "add"]);
      }
    }
    this.terms = jets.map((jet) => ({
      ...jet,
      features: this.features[distinct.map(String).indexOf(String(jet.space))],
      values: empty(),
    }));
    this.timeFactors = [0, 1, 2].map((order) =>
      perUnitTime(fromNodes(polynomials, order, site.atStart), window, order),
    );

    const [place, outward] = [upload(points), normals && upload(normals)];
    for (let j = 0; j < points.cols; j++) {
      this.#operands[variables[j]] = place.sliceColumns(j, 1);
      if (outward) this.#operands[normalName(j)] = outward.sliceColumns(j, 1);
    }
    this.#operands.t = upload(matrix(1, at.length, timesIn(window, at)));
    if (given) this.#operands[GIVEN] = upload(given);
    for (const { name, values } of this.terms) this.#operands[name] = values;
  }

  /** Sets the unknown to basis × nodes coefficients of the features, or adds that. */
  assign(coefficients: Tensor, add = false): void {
    const backend = this.#backend;
    using modes = backend.empty(this.site.points.rows, coefficients.cols);
    for (const { features, values, order } of this.terms) {
      using time = backend.upload(this.timeFactors[order]);
      backend.multiply(modes, features, coefficients);
      backend.multiply(values, modes, time, { transposeB: true, beta: Number(add) });
    }
  }

  /** Points × times, valid until the next call. */
  evaluate(what = this.site.formula): Tensor {
    this.#backend.map(this.#operands, [this.#result, what]);
    return this.#result;
  }

  /**
   * At each point, how large a residual a smooth error of 1 makes in this window.
   * It must not shrink with the neurons, or a fine part of the mesh could go unsolved.
   */
  async stiffness(): Promise<Float64Array> {
    const [{ half }, { points }, { start, end }] = [this.basis.space, this.site, this.#window];
    const total = new Float64Array(points.rows);
    for (const { slope, space, order } of this.terms) {
      const { data } = await this.#backend.download(this.evaluate(slope));
      const unit = space.reduce(
        (factor, axis) => factor * waveNumber(2 * half[axis], points.cols),
        frequency(end - start) ** order,
      );
      for (let k = 0; k < data.length; k++)
        total[Math.floor(k / this.times)] += (Math.abs(data[k]) * unit) / this.times;
    }
    const largest = total.reduce((most, value) => Math.max(most, value), 0) || 1;
    return total.map((value) => (value === 0 ? largest : value));
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}
