import { dot, range, sum } from "@swimlab/core-tensor";
import { type DenseLayer, Evaluator, type Graph } from "@swimlab/network";
import {
  expectedError,
  type FitContext,
  type Fitted,
  type Options,
  resolveOptions,
  type Samples,
  type Test,
} from "@swimlab/plugin-api";
import { solveReadout } from "@swimlab/swim-sampler";
import type { Contender } from "./contenders.ts";

/** The share of the data that judges the contenders, and the most rows of it that are read. */
const ASIDE = 0.15;
const JUDGING_ROWS = 10_000;
/** A few points set aside can flatter a contender, so it must beat one that has seen them all by this factor. */
const CLEARLY = 0.5;

export interface Entrant {
  readonly contender: Contender;
  readonly fitted: Fitted;
  /** The mean squared error on new points, over the standardised outputs. */
  readonly error: number;
  /** That on whole lines or runs, as a fit reports it. */
  readonly heldOut: number;
  /** It was fitted to all the data, and the error is its own estimate. */
  readonly complete: boolean;
}

export class OutOfTime extends Error {}

/** Fits contenders to one part of the data, and judges them on the other. */
export class Contest {
  readonly #data: Samples;
  readonly #context: FitContext;
  readonly #rematches = new Map<Entrant, number>();
  #parts?: ReturnType<Samples["setAside"]>;

  constructor(data: Samples, context: FitContext) {
    this.#data = data;
    this.#context = context;
  }

  async enter(contender: Contender, seconds: number, hooks: Hooks): Promise<Entrant> {
    if (!contender.validates) return this.#tryOut(contender, seconds, hooks);
    const fitted = await this.#fit(this.#data, contender, contender.options, seconds, hooks);
    const { validationError: error = Infinity } = fitted;
    return { contender, fitted, error, heldOut: error, complete: true };
  }

  async beats(entrant: Entrant, leader: Entrant, hooks: Hooks): Promise<boolean> {
    if (entrant.complete === leader.complete) return entrant.error < leader.error;
    const [own, rival] = entrant.complete ? [entrant, leader] : [leader, entrant];
    // Points, lines and runs differ widely in how hard they are, so the two also meet on the same ones.
    const rematch = async () => {
      if (!this.#rematches.has(own))
        this.#rematches.set(own, (await this.#tryOut(own.contender, Infinity, hooks)).error);
      return this.#rematches.get(own) as number;
    };
    const wins = rival.error < CLEARLY * own.error && rival.error < CLEARLY * (await rematch());
    return wins === (rival === entrant);
  }

  /** Fits without the rows that are set aside, and judges on those. */
  async #tryOut(contender: Contender, seconds: number, hooks: Hooks): Promise<Entrant> {
    const { random } = this.#context;
    this.#parts ??= this.#data.setAside(ASIDE, random.stream("validation"));
    const { kept, tests } = this.#parts;
    const rows = kept.atMost(contender.points ?? Infinity, random.stream("rows"));
    const fitted = await this.#fit(rows, contender, contender.options, seconds, hooks);
    const errors = tests.map((test) => [test.factor, this.#errorOn(this.#data, test, fitted.graph)] as const);
    const onLines = () => this.#errorOn(kept, { rows: range(kept.points) }, fitted.graph);
    const heldOut = errors.length > 0 ? Math.max(...errors.map(([, error]) => error)) : onLines();
    const error = this.#data.independent ? heldOut : expectedError(onLines(), errors);
    return { contender, fitted, error, heldOut, complete: false };
  }

  /** The winner, on all the data if there is time. */
  async complete({ contender, fitted, complete }: Entrant, seconds: number, hooks: Hooks): Promise<Fitted> {
    if (complete || seconds <= 0) return fitted;
    if (contender.final) return this.#fit(this.#data, contender, contender.final, seconds, hooks);
    const { random } = this.#context;
    const { graph } = fitted;
    const hidden = graph.layers.slice(0, -1) as DenseLayer[];
    const options = {
      random: random.stream("readout"),
      progress: (fraction: number) => hooks.progress(fraction, "solving"),
    };
    const { layer } = await solveReadout(this.#context, this.#data.scaledBy(graph), hidden, options);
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

  #errorOn(data: Samples, { rows, byRow }: Pick<Test, "rows"> & Partial<Test>, graph: Graph): number {
    const { cpu, random } = this.#context;
    using evaluator = new Evaluator(graph, cpu);
    const some = random.stream("judging").sample(rows.length, Math.min(rows.length, JUDGING_ROWS));
    const { x, u } = data.take(some.map((k) => rows[k]));
    const { scale } = graph.output;
    const weights = u.data.map((_, i) => byRow?.[some[Math.floor(i / u.cols)]] ?? 1);
    const errors = evaluator.evaluate(x)[0].data.map((value, i) => ((value - u.data[i]) / scale[i % u.cols]) ** 2);
    const error = dot(errors, weights) / sum(weights);
    return Number.isNaN(error) ? Infinity : error;
  }
}

export type Hooks = Pick<FitContext, "progress" | "checkpoint">;
