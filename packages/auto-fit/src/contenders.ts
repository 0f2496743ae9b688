// What is worth trying on data of a given kind, in the order in which to try it.
import type { Options, Samples } from "@swimlab/plugin-api";
import { refinedParameters } from "@swimlab/swim-sampler";

export interface Limits {
  readonly target?: number;
  readonly neurons?: number;
}

export interface Contender {
  readonly method: string;
  readonly options: Options;
  /** It competes on at most so many points. */
  readonly points?: number;
  /** The options with which it is fitted again to all the data if it wins. Without them, only its output layer is. */
  readonly final?: Options;
  /** It estimates its own error, and so is fitted once, to all the data. */
  readonly validates?: boolean;
}

/** From this many inputs on, halving space gains little, and from that many nothing. */
const [MANY_INPUTS, TOO_MANY_TO_SPLIT] = [4, 9];
/** With many inputs, splitting is tried only once the points are twice the centres of the widest single network. */
const POINTS_TO_SPLIT = 3000;
/** The most patches in three inputs, in more, and in a trial version. Each keeps a fit to some seconds. */
const MOST_PATCHES = { threeInputs: 128, manyInputs: 32, trial: 48 };
/** One wide radial network: as wide as `work` multiplications (points × width²) allow, within these bounds. */
const WIDE = { least: 400, most: 1500, work: 2e12 };
/** From this many inputs on a metric, with its inputs² entries, is too costly to learn. */
const TOO_MANY_FOR_A_METRIC = 200;
/** The most parameters that are refined, since each step costs their square for every point. */
const MOST_REFINED = 700;
/** Points to compete on: a quick look at a refined network, a refined one that may be needed, and an unrefined one. */
const TRIAL_POINTS = { quick: 2500, refined: 10_000, sampled: 30_000 };
/** The widths of `a-swim`. With limits they rise in steps, so that the first to meet a target is nearly the smallest. */
const WIDTHS = { quick: [16], sine: [12], rational: [12, 24, 48], greedy: [150, 400], plain: [400] };
/** Sampled neurons overfit with fewer points each. */
const POINTS_PER_NEURON = 4;
/** `adaptive-relu` competes at a third of its final width, which shows whether it suits the data. */
const GROWING = { trial: 24, final: 72 };

function refined(data: Samples, width: number, activation: string, points: number): Contender[] {
  const parameters = refinedParameters(width, data);
  if (parameters > MOST_REFINED || 2 * parameters > data.points * data.outputs) return [];
  return [{ method: "a-swim", options: { width, activation, selection: "greedy", refine: 20 }, points }];
}

/** @param onTrial Whether a small version competes on held-out rows, since a rival is as likely to win. */
function radial({ inputs, points }: Samples, { target, neurons = Infinity }: Limits, onTrial: boolean): Contender[] {
  // So few centres could hardly fit a plane.
  if (inputs >= TOO_MANY_FOR_A_METRIC || neurons <= inputs + 1) return [];
  const patches = (given: Options, trial = {}): Contender => {
    const options = { ...given, ...(target && { target }), ...(neurons < Infinity && { neurons }) };
    if (!onTrial) return { method: "patches", options, validates: true };
    return { method: "patches", options: { ...options, ...trial }, final: options };
  };
  if (inputs < MANY_INPUTS)
    return [patches(inputs > 2 ? { patches: MOST_PATCHES.threeInputs } : {}, { patches: MOST_PATCHES.trial })];
  const width = Math.round(Math.max(WIDE.least, Math.min(WIDE.most, Math.sqrt(WIDE.work / points))));
  const splits = inputs < TOO_MANY_TO_SPLIT && points > POINTS_TO_SPLIT;
  return [patches({ patches: 1, width }), ...(splits ? [patches({ patches: MOST_PATCHES.manyInputs })] : [])];
}

function growing({ params, outputs }: Samples, { target, neurons = Infinity }: Limits): Contender[] {
  const width = Math.min(neurons, GROWING.final);
  // A narrower network would have no room to grow.
  if (params === 0 || width <= 4 + 2 * outputs) return [];
  const options = { width: Math.min(width, GROWING.trial), members: 1 };
  return [{ method: "adaptive-relu", options, final: { width, ...(target && { target }) } }];
}

export function contendersFor(data: Samples, limits: Limits): Contender[] {
  const { target, neurons = Infinity } = limits;
  const widest = Math.min(neurons, Math.ceil(data.points / POINTS_PER_NEURON));
  const capped = (widths: number[]) => [...new Set(widths.map((width) => Math.min(width, widest)))];
  const allRefined = (widths: number[], activation: string, points: number) =>
    capped(widths).flatMap((width) => refined(data, width, activation, points));
  const sampled = (widths: number[], selection: string): Contender[] =>
    capped(widths).map((width) => ({ method: "a-swim", options: { width, selection }, points: TRIAL_POINTS.sampled }));
  const small =
    target === undefined && neurons === Infinity
      ? ["sine", "rational"].flatMap((activation) => allRefined(WIDTHS.quick, activation, TRIAL_POINTS.quick))
      : [
          ...allRefined(WIDTHS.sine, "sine", TRIAL_POINTS.refined),
          ...allRefined(WIDTHS.rational, "rational", TRIAL_POINTS.refined),
          ...sampled(WIDTHS.greedy, "greedy"),
        ];
  // A radial network can fit each run with neurons of its own, and then fail on a new run. Ridge neurons span all runs.
  const hasRuns = data.factors.some(({ kind }) => kind === "groups" || kind === "snapshots");
  const plain = hasRuns || data.inputs >= TOO_MANY_FOR_A_METRIC ? sampled(WIDTHS.plain, "variance") : [];
  const grown = hasRuns ? growing(data, limits) : [];
  const large = [...radial(data, limits, grown.length > 0), ...plain, ...grown];
  // With a target, the first to meet it wins. Otherwise the likeliest winner goes first, in case time runs out.
  return target === undefined ? [...large, ...small] : [...small, ...large];
}
