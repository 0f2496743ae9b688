import { ticks } from "d3-array";
import { scheme } from "vega";
import { extent, labelledAt, logTicks } from "./axes.ts";

/** An 8-bit palette, less its transparent entry. */
const LEVELS = 255;

/** How values become colours. */
export interface Colours {
  readonly title: string;
  /** One of Vega's continuous schemes. */
  readonly scheme: string;
  readonly domain: readonly [number, number];
  /** Colours the magnitude, on a logarithmic scale. */
  readonly log?: boolean;
}

export function fieldColours(title: string, values: ArrayLike<number>): Colours {
  const [low, high] = extent(values);
  const margin = low === high ? Math.abs(low) || 1 : 0;
  return { title, scheme: "viridis", domain: [low - margin, high + margin] };
}

const peakOf = (errors: ArrayLike<number>) => Math.max(...extent(errors).map(Math.abs));

export function signedErrorColours(errors: ArrayLike<number>): Colours {
  const peak = peakOf(errors) || 1;
  return { title: "error", scheme: "blueorange", domain: [-peak, peak] };
}

/** One scale for fits whose errors lie orders of magnitude apart, from the best one's hundredth to the worst's peak. */
export function errorSizeColours(errors: readonly ArrayLike<number>[]): Colours {
  const [best, worst] = extent(errors.map(peakOf).filter((peak) => peak > 0));
  return { title: "|error|", scheme: "inferno", domain: worst > 0 ? [best / 100, worst] : [0.01, 1], log: true };
}

/** RGBA: first a transparent one for what is not a number, since PNG lists those first, then one for each level. */
export function paletteOf(colours: Colours): number[][] {
  const colourAt = scheme(colours.scheme) as (fraction: number) => string;
  const rgb = (level: number) => Array.from(colourAt(level / (LEVELS - 1)).matchAll(/\d+/g), Number);
  return [[255, 255, 255, 0], ...Array.from({ length: LEVELS }, (_, level) => [...rgb(level), 255])];
}

/** Each value's place in the palette. */
export function levelsOf(values: Float64Array, { domain, log }: Colours): Uint8Array {
  const [low, high] = log ? domain.map(Math.log) : domain;
  const levels = new Uint8Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const fraction = ((log ? Math.log(Math.abs(values[i])) : values[i]) - low) / (high - low);
    levels[i] = Number.isNaN(fraction) ? 0 : 1 + Math.round(Math.min(Math.max(fraction, 0), 1) * (LEVELS - 1));
  }
  return levels;
}

/** A Vega-Lite layer that draws nothing but the colour bar. */
export const colourBar = ({ title, scheme, domain, log }: Colours, length: number) => ({
  data: { values: [] },
  mark: { type: "point", opacity: 1 },
  encoding: {
    color: {
      field: "value",
      type: "quantitative",
      title,
      scale: { scheme, domain, type: log ? "log" : "linear", nice: false },
      legend: {
        ...labelledAt((log && logTicks(...domain)) || ticks(...domain, 5)),
        gradientOpacity: 1,
        gradientLength: length,
        gradientThickness: 10,
        offset: 10,
      },
    },
  },
});
