import type { Spread } from "@swimlab/plugin-api";
import type { TableRequest } from "@swimlab/sweeps";
import { measureOf, type Trials } from "../configurations.ts";
import type { Cell } from "../document.ts";
import { type NumberStyle, styleFor } from "../numbers.ts";
import type { Filler } from "./pivot.ts";

export type SpreadKind = NonNullable<TableRequest["spread"]>;

const between = (ends: readonly number[], style: NumberStyle) => `[${ends.map((end) => style(end, 2)).join(", ")}]`;

export const SPREADS: Record<SpreadKind, { words: string; text(spread: Spread, style: NumberStyle): string }> = {
  "half-range": { words: " ± half their range", text: ({ min, max }, style) => `±${style(max / 2 - min / 2, 2)}` },
  range: { words: " [lowest, highest]", text: ({ min, max }, style) => between([min, max], style) },
  quartiles: { words: " [lower quartile, upper quartile]", text: ({ quartiles }, style) => between(quartiles, style) },
  none: { words: "", text: () => "" },
};

/** `3/5` if only three of five seeds count. */
export const shortfall = (count: number, { planned }: Trials): string | undefined =>
  count < planned.length ? `${count}/${planned.length}` : undefined;

/** Says why there is no number. */
export function emptyCell(trials: Trials): Cell {
  const { records } = trials;
  if (records.length === 0) return { text: "not run" };
  if (records.some(({ status }) => status === "ok")) return { text: "n/a" };
  return { text: [...new Set(records.map(({ status }) => status))].join(", "), warning: shortfall(0, trials) };
}

/** The median over the seeds, with their spread. */
export const medians =
  (metric: string, maximised: boolean, kind: SpreadKind): Filler =>
  (configurations) => {
    const spreads = configurations.map((trials) => trials.spread(metric));
    const style = styleFor(
      spreads.flatMap((spread) => spread?.median ?? []),
      maximised,
    );
    return configurations.map((trials, i) => {
      const spread = spreads[i];
      if (!spread) return { cell: emptyCell(trials) };
      const count = trials.records.filter((record) => measureOf(record, metric) !== undefined).length;
      const [value, warning] = [spread.median, shortfall(count, trials)];
      return {
        cell: { text: style(value), value, spread: count > 1 ? SPREADS[kind].text(spread, style) : "", warning },
        rank: warning ? undefined : maximised ? -value : value,
      };
    });
  };
