import { channel, extent, fractionOf } from "./axes.ts";
import type { Input } from "./field-map.ts";
import { PALETTE } from "./theme.ts";

/** About one for each pixel of the widest plot. */
const BINS = 500;

/** The lowest and highest point in each narrow bin of x, from left to right: all that a line can show. */
export function outline(x: Float64Array, y: Float64Array): { x: number; y: number }[] {
  const [left, right] = extent(x);
  const [lowest, highest] = [0, 1].map(() => new Int32Array(BINS + 1).fill(-1));
  for (let i = 0; i < x.length; i++) {
    if (!Number.isFinite(y[i])) continue;
    const bin = Math.floor(fractionOf(x[i], left, right) * BINS);
    if (lowest[bin] < 0 || y[i] < y[lowest[bin]]) lowest[bin] = i;
    if (highest[bin] < 0 || y[i] > y[highest[bin]]) highest[bin] = i;
  }
  const kept = [...new Set([...lowest, ...highest])].filter((i) => i >= 0);
  return kept.sort((a, b) => x[a] - x[b]).map((i) => ({ x: x[i], y: y[i] }));
}

export interface Profile {
  readonly label: string;
  readonly values: Float64Array;
}

export interface ProfileOptions {
  readonly title: string;
  readonly quantity: string;
  /** The labels of all the chart's profiles, the truth's first. */
  readonly labels: readonly string[];
  readonly width: number;
}

/** A Vega-Lite view of functions of one input. The truth is a broad grey line under the others. */
export function profilePlot(input: Input, profiles: readonly Profile[], options: ProfileOptions): object {
  const { title, quantity, labels, width } = options;
  const scale = { domain: labels, range: ["#c5ccd3", ...PALETTE] };
  return {
    title,
    width,
    height: 0.65 * width,
    encoding: {
      x: channel("x", input.name, {}),
      y: channel("y", quantity, { nice: true }),
      color: { field: "label", title: null, scale, legend: { orient: "bottom" } },
    },
    layer: profiles.map(({ label, values }) => ({
      data: { values: outline(input.values, values).map((point) => ({ ...point, label })) },
      mark: { type: "line", strokeWidth: label === labels[0] ? 4.5 : 1.3, strokeJoin: "round" },
    })),
  };
}
