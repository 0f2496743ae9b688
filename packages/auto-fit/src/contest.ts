import { sum } from "@swimlab/core-tensor";
import { type DenseLayer, Evaluator, type Graph } from "@swimlab/network";
import { type FitContext, type Fitted, type Options, resolveOptions, type Samples } from "@swimlab/plugin-api";
import { solveReadout } from "@swimlab/swim-sampler";
import type { Contender } from "./contenders.ts";

/** The share of the data that judges the contenders, and the most rows of it that are read. */
const ASIDE = 0.15;
const JUDGING_ROWS = 50_000;

export interface Entrant {
  readonly contender: Contender;
  readonly fitted: Fitted;
  /** The mean squared error on new points, over the standardised outputs. */
  readonly error: number;
  /** It was fitted to all the data, and the error is its own estimate. */
  readonly complete: boolean;
}

export class OutOfTime extends Error {}

/** Fits contenders to one part of the data, and judges them on the other. */
export class Contest {
  readonly #data: Samples;
  readonly #context: FitContext;
  #parts?: { kept: Samples; aside?: Samples };

  constructor(data: Samples, context: FitContext) {
    this.#data = data;
    this.#context = context;
  }

  async enter(contender: Contender, seconds: number, hooks: Hooks): Promise<Entrant> {
    const [data, { random }] = [this.#data, this.#context];
    if (contender.validates && !data.groups) {
      const fitted = await this.#fit(data, contender, contender.options, seconds, hooks);
      return { contender, fitted, error: fitted.validationError ?? Infinity, complete: true };
    }
    this.#parts ??= data.setAside(ASIDE, random.stream("validation"));
    const { kept, aside = kept } = this.#parts;
    const fitted = await this.#fit(
      kept.atMost(contender.points ?? Infinity, random.stream("rows")),
      contender,
      contender.options,
      seconds,
      hooks,
    );
    const error = this.#errorOn(aside.atMost(JUDGING_ROWS, random.stream("judging")), fitted.graph);
    return { contender, fitted, error, complete: false };
  }

  /** The winner, on all the data. */
  async complete({ contender, fitted, complete }: Entrant, seconds: number, hooks: Hooks): Promise<Fitted> {
    if (complete) return fitted;
    if (contender.final) return this.#fit(this.#data, contender, contender.final, seconds, hooks);
    const { backend, random } = this.#context;
    const { graph } = fitted;
    const hidden = graph.layers.slice(0, -1) as DenseLayer[];
    const options = {
      random: random.stream("readout"),
      progress: (fraction: number) => hooks.progress(fraction, "solving"),
    };
    const { layer } = await solveReadout(backend, this.#data.scaledBy(graph), hidden, options);
    return { graph: { ...graph, layers: [...hidden, layer] } };
  }

  async #fit(
    data: Samples,
    { method: name }: Contender,
    given: Options,
    seconds: number,
    hooks: Hooks,
  ): Promise<Fitted> {
    const { registry, random } = this.#context;
    const method = registry.get("methods", name);
    const timed = seconds < Infinity && "seconds" in method.options.shape ? { seconds: Math.max(seconds, 1e-3) } : {};
    const options = resolveOptions(method, { ...given, ...timed }, registry);
    return (await method.fit(data, options, { ...this.#context, ...hooks, random: random.stream(name) })) as Fitted;
  }

  #errorOn(rows: Samples, graph: Graph): number {
    using evaluator = new Evaluator(graph, this.#context.backend);
    const { x, u } = rows.read();
    const { scale } = graph.output;
    const errors = evaluator.evaluate(x)[0].data.map((value, i) => ((value - u.data[i]) / scale[i % u.cols]) ** 2);
    const error = sum(errors) / errors.length;
    return Number.isNaN(error) ? Infinity : error;
  }
}

export type Hooks = Pick<FitContext, "progress" | "checkpoint">;
