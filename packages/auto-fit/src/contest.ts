// Model selection by hold-out validation: contenders are fitted to one part of the data and scored on the other.
import { dot, range, sum } from "@swimlab/core-tensor";
import { type Graph, graphValues } from "@swimlab/network";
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

/** The share of the data that is held out: enough to rank the contenders, and little enough not to change them. */
const HELD_OUT = 0.15;
/** More rows than this would not change a ranking. */
const SCORED_ROWS = 10_000;
/** A few held-out points can flatter a contender, so it must beat one that has seen them all by this factor. */
const CLEAR_LEAD = 0.5;
/** A method's time limit must be positive, even if the time is up. */
const LEAST_SECONDS = 1e-3;

export interface Scored {
  readonly contender: Contender;
  readonly fitted: Fitted;
  /** The mean squared error on new points, over the standardised outputs. */
  readonly error: number;
  /** That on whole lines or runs, as a fit reports it. */
  readonly heldOut: number;
}

/** What one fit is given: its time, and whom it reports to. */
export interface Turn extends Pick<FitContext, "progress" | "checkpoint"> {
  readonly seconds: number;
}

export function contestOn(data: Samples, context: FitContext) {
  const { cpu, registry, random } = context;
  let split: ReturnType<Samples["setAside"]> | undefined;
  /** The hold-out errors of contenders that validate themselves, once a rival has called for them. */
  const pairedErrors = new Map<Scored, number>();

  async function fit(rows: Samples, name: string, given: Options, { seconds, ...hooks }: Turn): Promise<Fitted> {
    const method = registry.get("methods", name);
    const timed = seconds < Infinity && "seconds" in method.options.shape;
    const options = resolveOptions(
      method,
      { ...given, ...(timed && { seconds: Math.max(seconds, LEAST_SECONDS) }) },
      registry,
    );
    const result = await method.fit(rows, options, { ...context, ...hooks, random: random.stream(name) });
    if (!("graph" in result)) throw new TypeError(`the method ${name} gives no network`);
    return result;
  }

  function errorOn(samples: Samples, { rows, byRow }: Pick<Test, "rows"> & Partial<Test>, graph: Graph): number {
    const some = random.stream("judging").sample(rows.length, Math.min(rows.length, SCORED_ROWS));
    const { x, u } = samples.take(some.map((k) => rows[k]));
    const { scale } = graph.output;
    const weights = u.data.map((_, i) => byRow?.[some[Math.floor(i / u.cols)]] ?? 1);
    const errors = graphValues(graph, x, cpu).data.map((value, i) => ((value - u.data[i]) / scale[i % u.cols]) ** 2);
    const error = dot(errors, weights) / sum(weights);
    return Number.isNaN(error) ? Infinity : error;
  }

  async function validate(contender: Contender, turn: Turn): Promise<Scored> {
    split ??= data.setAside(HELD_OUT, random.stream("validation"));
    const { kept, tests } = split;
    const rows = kept.atMost(contender.points ?? Infinity, random.stream("rows"));
    const fitted = await fit(rows, contender.method, contender.options, turn);
    const errors = tests.map((test) => [test.factor, errorOn(data, test, fitted.graph)] as const);
    const training = () => errorOn(kept, { rows: range(kept.points) }, fitted.graph);
    const heldOut = errors.length > 0 ? Math.max(...errors.map(([, error]) => error)) : training();
    return { contender, fitted, error: data.independent ? heldOut : expectedError(training(), errors), heldOut };
  }

  async function score(contender: Contender, turn: Turn): Promise<Scored> {
    if (!contender.validates) return validate(contender, turn);
    const fitted = await fit(data, contender.method, contender.options, turn);
    const { validationError: error = Infinity } = fitted;
    return { contender, fitted, error, heldOut: error };
  }

  async function beats(challenger: Scored, leader: Scored, turn: Turn): Promise<boolean> {
    if (challenger.contender.validates === leader.contender.validates) return challenger.error < leader.error;
    const [own, rival] = challenger.contender.validates ? [challenger, leader] : [leader, challenger];
    if (!(rival.error < CLEAR_LEAD * own.error)) return own === challenger;
    // Points, lines and runs differ widely in how hard they are, so the two are also compared on the same ones.
    const paired = pairedErrors.get(own) ?? (await validate(own.contender, turn)).error;
    pairedErrors.set(own, paired);
    return (rival.error < CLEAR_LEAD * paired ? rival : own) === challenger;
  }

  /** The winner on all the data, if there is time. */
  async function refit({ contender, fitted }: Scored, turn: Turn): Promise<Fitted> {
    const { method, options, final, validates } = contender;
    if (validates || turn.seconds <= 0) return fitted;
    const { graph } = fitted;
    const hidden = graph.layers.slice(0, -1);
    if (final || !hidden.every((layer) => layer.kind === "affine" || layer.kind === "activation"))
      return fit(data, method, final ?? options, turn);
    const progress = (fraction: number) => turn.progress(fraction, "solving");
    const { layer } = await solveReadout(context, data.scaledBy(graph), hidden, {
      random: random.stream("readout"),
      progress,
    });
    return { graph: { ...graph, layers: [...hidden, layer] } };
  }

  return { score, beats, refit };
}
