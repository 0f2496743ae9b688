import {
  type Backend,
  column,
  linspace,
  type Matrix,
  NearestPoints,
  type Random,
  range,
  row,
  Scope,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
import { type DenseLayer, LayerStack, outputWidth, startingLayer } from "@swimlab/network";
import type { Activation, Candidates, FitContext, Neurons, Pair, Samples, SelectionContext } from "@swimlab/plugin-api";
import { fitActivations, type LocalFitOptions } from "@swimlab/rational-pau";
import { CandidateSet } from "./candidates.ts";
import { distance, type Field, FieldPair, neuronsThrough, type Segment, samplePairs } from "./pairs.ts";

/** Random pairs and their neighbours come from at most this many rows, for a small tree. The output layer sees all. */
const MAX_REFERENCE_ROWS = 2 ** 16;

export interface Adaptation extends LocalFitOptions {
  readonly start: "relu-like" | "random";
}

export interface SamplerOptions {
  readonly activation: string;
  /** By default the activation's own. */
  readonly interval?: readonly [number, number];
  /** K of eq. 4. */
  readonly between: number;
  /** How to fit the activation's parameters to each pair. Without it they keep their starting values. */
  readonly adaptation?: Adaptation;
}

/** Makes candidate neurons from pairs of training points. */
export class Sampler implements SelectionContext, Disposable {
  readonly data: Samples;
  readonly backend: Backend;
  readonly cpu: FitContext["cpu"];
  /** The strategy's stream. Pairs and starting values have their own, so that all strategies meet the same pool. */
  readonly random: Random;
  readonly scope = new Scope();
  /** The hidden layers that its neurons read. Without any, they read the inputs. */
  readonly below: readonly DenseLayer[];
  readonly #options: SamplerOptions;
  readonly #activation: Activation;
  readonly #interval: readonly [number, number];
  readonly #streams: { readonly pairs: Random; readonly start: Random };
  readonly #referenceRows: Int32Array;
  readonly #reference: Field;
  readonly #fitted = new WeakMap<Pair, Float64Array>();

  constructor(
    data: Samples,
    options: SamplerOptions,
    { backend, cpu, random, registry }: FitContext,
    below: readonly DenseLayer[] = [],
  ) {
    this.data = data;
    this.below = below;
    this.backend = backend;
    this.cpu = cpu;
    this.random = random.stream("selection");
    this.#options = options;
    this.#activation = registry.get("activations", options.activation);
    this.#interval = options.interval ?? this.#activation.interval ?? [-1, 1];
    this.#streams = { pairs: random.stream("pairs"), start: random.stream("start") };
    this.#referenceRows =
      data.points <= MAX_REFERENCE_ROWS
        ? range(data.points)
        : random.stream("reference").sample(data.points, MAX_REFERENCE_ROWS).sort();
    const { x, u } = data.take(this.#referenceRows);
    let tree: NearestPoints | undefined;
    const nearest: Field["nearest"] = (query, guess) => {
      tree ??= new NearestPoints(x);
      return tree.find(query, guess);
    };
    this.#reference = { x, u, between: options.between, nearest };
  }

  sample(count: number, target?: Matrix): Candidates {
    const field = this.#fieldOf(target);
    const { starts, ends } = samplePairs(field.x, count, this.#streams.pairs);
    const pairs = Array.from(starts, (start, i) => new FieldPair(field, start, ends[i]));
    return new CandidateSet(this, pairs);
  }

  connect(starts: Matrix, ends: Matrix, target?: Matrix): Candidates {
    const field = this.#fieldOf(target);
    const pairs = Array.from(range(starts.rows), (i) => {
      const [start, end] = [row(starts, i), row(ends, i)];
      return new FieldPair(field, field.nearest(start, 0), field.nearest(end, 0), { start, end });
    });
    return new CandidateSet(this, pairs);
  }

  async neuronsOn(pairs: readonly Pair[]): Promise<Neurons> {
    const { adaptation } = this.#options;
    const { formula, parameters: shared } = startingLayer(this.#activation);
    const isAdaptive = adaptation !== undefined && Object.keys(shared).length > 0;
    const parameters = isAdaptive ? await this.#parametersOn(pairs, adaptation) : shared;
    const inputs = outputWidth(this.below, this.data.inputs);
    return { ...neuronsThrough(await this.#mapped(pairs), inputs, this.#interval), formula, parameters };
  }

  /** The pairs as the layers below map them (Bolager et al. 2023, definition 1). */
  async #mapped(pairs: readonly Pair[]): Promise<readonly Segment[]> {
    const { backend, below, data } = this;
    if (below.length === 0 || pairs.length === 0) return pairs;
    using stack = new LayerStack(backend, below);
    using ends = backend.upload(
      tabulate(2 * pairs.length, data.inputs, (i, j) => pairs[i >> 1][i % 2 ? "end" : "start"][j]),
    );
    using mapped = backend.empty(ends.rows, outputWidth(below, data.inputs));
    stack.forward(ends, [mapped]);
    const h = await backend.download(mapped);
    return pairs.map((_, n) => ({
      start: row(h, 2 * n),
      end: row(h, 2 * n + 1),
      length: distance(h, 2 * n, 2 * n + 1),
    }));
  }

  /** Section 4.3: the activation's parameters, fitted to the values along each pair. A pair is fitted only once. */
  async #parametersOn(pairs: readonly Pair[], adaptation: Adaptation): Promise<Neurons["parameters"]> {
    const [{ formula, parameters = {} }, count] = [this.#activation, this.#options.between + 2];
    const names = Object.keys(parameters);
    const fresh = [...new Set(pairs)].filter((pair) => !this.#fitted.has(pair));
    if (fresh.length > 0) {
      const values = fresh.map(widestValues);
      const start = tabulate(names.length, fresh.length, (i) =>
        adaptation.start === "random" ? this.#streams.start.uniform(0, 2) : parameters[names[i]],
      );
      const [z, targets] = [linspace(...this.#interval, count), tabulate(count, fresh.length, (k, n) => values[n][k])];
      const fitted = await fitActivations(this.backend, { formula, names, start, z, targets }, adaptation);
      for (const [n, pair] of fresh.entries()) this.#fitted.set(pair, column(fitted, n));
    }
    const rowOf = (i: number) => tabulate(1, pairs.length, (_, n) => (this.#fitted.get(pairs[n]) as Float64Array)[i]);
    return Object.fromEntries(names.map((name, i) => [name, rowOf(i)]));
  }

  #fieldOf(target?: Matrix): Field {
    return target ? { ...this.#reference, u: takeRows(target, this.#referenceRows) } : this.#reference;
  }

  [Symbol.dispose](): void {
    this.scope[Symbol.dispose]();
  }
}

/** A neuron has one activation, so it follows the output that varies most along its pair. */
function widestValues({ values }: Pair): Float64Array {
  const spread = (along: Float64Array) => Math.max(...along) - Math.min(...along);
  return values.reduce((widest, along) => (spread(along) > spread(widest) ? along : widest));
}
