import type { Configuration, FigureContext, Panel, TrialRecord } from "@swimlab/plugin-api";
import type { Mark } from "./series-plot.ts";

/** The panels in which a series runs along whatever the grid sweeps. */
export const sweptPanels = ({ axis, panels }: FigureContext): Panel[] => (axis ? panels(axis) : panels());

export const succeeded = (configurations: readonly Configuration[]): TrialRecord[] =>
  configurations.flatMap(({ records }) => records).filter(({ status }) => status === "ok");

/** The seed with the median error: a typical fit, not the luckiest. */
export function typicalRecord(configuration: Configuration, metric: string): TrialRecord | undefined {
  const error = ({ measures }: TrialRecord) => measures[metric] ?? Number.MAX_VALUE;
  const ranked = succeeded([configuration]).sort((a, b) => error(a) - error(b));
  return ranked[ranked.length >> 1];
}

/** The median and the range of some values. An infinite value counts as the highest, but the range stops short of it. */
export function markAt(x: number, values: readonly number[]): Mark[] {
  const sorted = values.toSorted((a, b) => Number(a > b) - Number(a < b));
  const y = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return Number.isFinite(y) ? [{ x, y, low: sorted[0], high: sorted.findLast(Number.isFinite) as number }] : [];
}

/** At most `count` of the items, evenly spread, the last one included. */
export function evenSample<T>(items: readonly T[], count: number): readonly T[] {
  if (count >= items.length) return items;
  const last = items.length - 1;
  return Array.from({ length: count }, (_, i) => items[count === 1 ? last : Math.round((i * last) / (count - 1))]);
}
