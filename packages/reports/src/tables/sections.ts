import { counted } from "@swimlab/core-tensor";
import type { Results, TableRequest } from "@swimlab/sweeps";
import { extent } from "d3-array";
import { isTime, timingNote } from "../conditions.ts";
import { configurationsOf, type Trials } from "../configurations.ts";
import type { Section, Table } from "../document.ts";
import { findBaseline, ratios } from "./baseline.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { medians, SPREADS } from "./medians.ts";
import { pivot } from "./pivot.ts";

const MEANINGS = new Map([
  ["mse", "mean squared error on held-out points"],
  ["mseAll", "mean squared error on all points, those trained on included"],
  ["relativeL2", "relative L2 error on held-out points"],
  ["maxError", "largest error on held-out points"],
]);

export const metricsOf = ({ metric = "mse" }: TableRequest): string[] => [metric].flat();

function seedsOf(configurations: readonly Trials[]): string {
  const [fewest = 0, most = 0] = extent(configurations, ({ planned }) => planned.length);
  return `${fewest < most ? `${fewest} to ` : ""}${counted(most, "seed")}`;
}

/** Explains the marks that the tables have. */
function marksOf(tables: readonly Table[], { contest, twins }: Layout): string[] {
  const cells = tables.flatMap(({ rows }) => rows.flat());
  const each = contest.length > 0 ? `for each ${contest.join(" and ")}` : "of each table";
  return [
    cells.some(({ best }) => best) ? `The best ${each} is marked.` : "",
    cells.some(({ warning }) => warning) ? "(k/n): only k of n seeds gave a figure, so the cell is not ranked." : "",
    ...[...twins].map(([key, twin]) => `${key} changes together with ${twin}.`),
  ].filter(Boolean);
}

/** A section for each metric of the request. @param baseline Shows ratios to it instead of medians. */
export function sectionsOf(results: Results, request: TableRequest, baseline?: string): Section[] {
  const { rows, columns, split, spread = "half-range" } = request;
  const configurations = configurationsOf(results, [rows, columns, split].flat().includes("seed"));
  const layout = layoutOf(
    configurations.map(({ settings }) => settings),
    request,
  );
  const pairs = baseline === undefined ? undefined : findBaseline(baseline, configurations);
  const seeds = seedsOf(configurations);
  const summary =
    seeds === "1 seed"
      ? `One seed a cell${pairs ? `, over that seed of ${baseline}` : ""}.`
      : pairs
        ? `Geometric mean of the ratios to ${baseline}, paired over ${seeds} [95% confidence interval].`
        : `Median of ${seeds}${SPREADS[spread].words}.`;

  return metricsOf(request).map((metric) => {
    const maximised = results.manifest.maximised?.includes(metric) ?? false;
    const tables = pairs
      ? pivot(configurations, layout, `${metric} ratio`, ratios(metric, maximised, pairs))
      : pivot(configurations, layout, metric, medians(metric, maximised, spread));
    const meaning = MEANINGS.has(metric) ? [`${metric}: ${MEANINGS.get(metric)}.`] : [];
    const timing = isTime(metric) && results.records.length > 0 ? [timingNote(results.records)] : [];
    return { tables, notes: [...meaning, summary, ...marksOf(tables, layout), ...timing] };
  });
}
