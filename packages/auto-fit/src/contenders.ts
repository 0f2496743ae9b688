// What is worth trying on data of a given kind, in the order in which to try it.
import type { Options, Samples } from "@swimlab/plugin-api";

export interface Wishes {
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
  /** It estimates its own error, and so needs none set aside. */
  readonly validates?: boolean;
}

/** From this many inputs on, halving space gains little, and from that many nothing. */
const [MANY_INPUTS, TOO_MANY_TO_SPLIT] = [4, 9];
/** A metric has inputs² entries. */
const TOO_MANY_TO_MEASURE = 200;
/** The most parameters that are refined, and the most multiplications for one wide radial network. */
const [REFINED, RADIAL_WORK] = [700, 2e12];

function refined(data: Samples, width: number, activation: string, points: number): Contender[] {
  const parameters = width * (data.inputs + data.outputs + 8);
  if (parameters > REFINED || 2 * parameters > data.points * data.outputs) return [];
  return [{ method: "a-swim", options: { width, activation, selection: "greedy", refine: 20 }, points }];
}

const sampled = (width: number, selection: string): Contender => ({
  method: "a-swim",
  options: { width, selection },
  points: 30_000,
});

/** @param onTrial Whether a small version competes on equal terms, since a rival is as likely to win. */
function radial({ inputs, points }: Samples, { target, neurons = Infinity }: Wishes, onTrial: boolean): Contender[] {
  if (inputs >= TOO_MANY_TO_MEASURE || neurons <= inputs + 1) return [];
  const limits = { ...(target && { target }), ...(neurons < Infinity && { neurons }) };
  const patches = (given: Options, trial = {}): Contender => {
    const options = { ...given, ...limits };
    return {
      method: "patches",
      ...(onTrial ? { options: { ...options, ...trial }, final: options } : { options, validates: true }),
    };
  };
  if (inputs < MANY_INPUTS) return [patches(inputs > 2 ? { patches: 128 } : {}, { patches: 48 })];
  const wide = patches({
    patches: 1,
    width: Math.round(Math.max(400, Math.min(1500, Math.sqrt(RADIAL_WORK / points)))),
  });
  return inputs < TOO_MANY_TO_SPLIT && points > 3000 ? [wide, patches({ patches: 32 })] : [wide];
}

export function contendersFor(data: Samples, wishes: Wishes): Contender[] {
  const { target, neurons = Infinity } = wishes;
  const upTo = (widths: number[]) => [
    ...new Set(widths.map((width) => Math.min(width, neurons, Math.ceil(data.points / 4)))),
  ];
  const economical = target !== undefined || neurons < Infinity;
  const small = economical
    ? [
        ...upTo([12]).flatMap((width) => refined(data, width, "sine", 10_000)),
        ...upTo([12, 24, 48]).flatMap((width) => refined(data, width, "rational", 10_000)),
        ...upTo([150, 400]).map((width) => sampled(width, "greedy")),
      ]
    : upTo([16]).flatMap((width) =>
        ["sine", "rational"].flatMap((activation) => refined(data, width, activation, 2500)),
      );
  // A radial network can learn an offset for each run, which says nothing of a new one. Ridge neurons cannot.
  const hasRuns = data.factors.some(({ kind }) => kind === "groups" || kind === "snapshots");
  const plain =
    hasRuns || data.inputs >= TOO_MANY_TO_MEASURE ? upTo([400]).map((width) => sampled(width, "variance")) : [];
  const width = Math.min(neurons, 72);
  const growing: Contender[] =
    data.params > 0 && hasRuns && width > 4 + 2 * data.outputs
      ? [
          {
            method: "adaptive-relu",
            options: { width: Math.min(width, 24), members: 1 },
            final: { width, ...(target && { target }) },
          },
        ]
      : [];
  const large = [...radial(data, wishes, growing.length > 0), ...plain, ...growing];
  // With a target, the first to meet it wins. Otherwise the likeliest winner goes first, in case time runs out.
  return target === undefined ? [...large, ...small] : [...small, ...large];
}
