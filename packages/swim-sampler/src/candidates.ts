import { InputError, type Matrix, residuals, type Scope, stackRows } from "@swimlab/core-tensor";
import type { DenseLayer } from "@swimlab/network";
import type { Candidates, FitContext, Neurons, Pair, SelectionContext } from "@swimlab/plugin-api";
import { featureRows, layersOf, type Readout, solveReadout } from "./readout.ts";

/** What candidates need of the sampler that made them. */
interface Origin extends Pick<SelectionContext, "data" | "backend" | "random">, Pick<FitContext, "cpu"> {
  readonly scope: Scope;
  readonly below: readonly DenseLayer[];
  neuronsOn(pairs: readonly Pair[]): Promise<Neurons>;
}

export class CandidateSet implements Candidates {
  readonly pairs: readonly Pair[];
  readonly #sampler: Origin;
  #readout?: Promise<Readout>;

  constructor(sampler: Origin, pairs: readonly Pair[]) {
    this.#sampler = sampler;
    this.pairs = pairs;
  }

  neurons() {
    return this.#sampler.neuronsOn(this.pairs);
  }

  async features() {
    const { backend, data, scope } = this.#sampler;
    return scope.own(featureRows(backend, data, await this.#hidden()));
  }

  async coefficients(): Promise<Matrix> {
    return (await this.#solve()).layer.weights;
  }

  async residual(): Promise<Matrix> {
    const { backend, data } = this.#sampler;
    const { bias, weights } = (await this.#solve()).layer;
    using features = featureRows(backend, data, await this.#hidden());
    return await residuals(backend, features, stackRows([bias, weights]));
  }

  pick(indices: ArrayLike<number>): Candidates {
    const pair = (i: number) => {
      if (!(i in this.pairs))
        throw new InputError(`a strategy picked candidate ${i} from a pool of ${this.pairs.length}`);
      return this.pairs[i];
    };
    return new CandidateSet(this.#sampler, Array.from(indices, pair));
  }

  draw(count: number, weights: ArrayLike<number> | ((pair: Pair) => number)): Candidates {
    const { pairs } = this;
    const values = typeof weights === "function" ? pairs.map((pair) => weights(pair)) : Array.from(weights);
    if (values.length !== pairs.length)
      throw new InputError(`a strategy gave ${values.length} weights for ${pairs.length} candidates`);
    const bad = values.findIndex((weight) => !(weight >= 0));
    if (bad >= 0) throw new InputError(`a strategy gave the weight ${values[bad]}; weights must be numbers from 0 up`);
    return this.pick(this.#sampler.random.weighted(values, Math.min(count, pairs.length)));
  }

  concat(other: Candidates): Candidates {
    return new CandidateSet(this.#sampler, [...this.pairs, ...other.pairs]);
  }

  async #hidden() {
    return [...this.#sampler.below, ...layersOf(await this.neurons())];
  }

  #solve(): Promise<Readout> {
    const { data, random } = this.#sampler;
    this.#readout ??= this.#hidden().then((hidden) =>
      solveReadout(this.#sampler, data, hidden, { random: random.stream("readout") }),
    );
    return this.#readout;
  }
}
