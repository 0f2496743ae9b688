import type { Configuration, Panel } from "@swimlab/plugin-api";
import { PALETTE, position } from "./theme.ts";

/** Seven shapes and ten colours tell 70 series apart. */
const SHAPES = ["circle", "square", "triangle-up", "diamond", "triangle-down", "cross", "triangle-right"];
const MAX_LEGEND = 40;

/** One configuration in a plot: its median at y, and its seeds from low to high. */
export interface Mark {
  readonly x: number;
  readonly y: number;
  readonly low: number;
  readonly high: number;
}

export interface SeriesPlot {
  /** Undefined for a configuration that has nothing to show. */
  mark(configuration: Configuration): Mark | undefined;
  /** Without a title for x, each series is a row of its own and y runs across. */
  readonly titles: { readonly x?: string; readonly y: string };
  /** Ticks at the marks' own x, as suits a swept setting. */
  readonly ticksAtMarks?: boolean;
  /** Fills the range of the seeds along each line, rather than drawing a bar at each mark. */
  readonly bands?: boolean;
}

type Point = Mark & { readonly series: string; readonly order: number };

/** A Vega-Lite chart with a view for each panel and one legend; undefined if there is no mark at all. */
export function seriesPlot(panels: readonly Panel[], plot: SeriesPlot): object | undefined {
  const filled = panels
    .map(({ label, series }) => ({
      title: label,
      points: series.flatMap(({ label, configurations }) =>
        configurations.flatMap((configuration, order) => {
          const mark = plot.mark(configuration);
          return mark ? [{ ...mark, series: label, order }] : [];
        }),
      ),
    }))
    .filter(({ points }) => points.length > 0);
  if (filled.length === 0) return undefined;
  const labels = [...new Set(panels.flatMap(({ series }) => series.map(({ label }) => label)))];
  const columns = plot.titles.x && filled.length !== 4 ? 3 : 2;
  const width = filled.length === 1 ? 520 : filled.length > 2 && columns === 3 ? 270 : 380;
  return {
    columns,
    spacing: 24,
    concat: filled.map(({ title, points }) => ({
      title,
      data: { values: points },
      ...(plot.titles.x ? lines(points, labels, plot, width) : rows(points, labels, plot)),
    })),
  };
}

const ends = (points: readonly Point[]) => points.flatMap(({ low, high }) => [low, high]);

function lines(points: readonly Point[], labels: readonly string[], plot: SeriesPlot, width: number): object {
  const xs = [...new Set(points.map(({ x }) => x))].sort((a, b) => a - b);
  const ticks = plot.ticksAtMarks && xs.length <= 10 ? { values: xs, labelOverlap: "greedy" } : {};
  const y = (field: string) => position(field, plot.titles.y, ends(points));
  const legend =
    labels.length > MAX_LEGEND ? null : { orient: "bottom", columns: legendColumns(labels), symbolLimit: 0 };
  const bySeries = (range: string[]) => ({ field: "series", title: null, scale: { domain: labels, range }, legend });
  const banded = plot.bands && xs.length > 1 && labels.length <= PALETTE.length;
  const range = banded ? { type: "area", opacity: 0.16 } : { type: "rule", opacity: 0.5 };
  return {
    width,
    height: Math.min(0.75 * width, 300),
    encoding: { x: position("x", plot.titles.x ?? null, xs, ticks) },
    layer: [
      { mark: range, encoding: { y: y("low"), y2: { field: "high" }, color: bySeries(PALETTE) } },
      {
        mark: { type: "line", strokeWidth: 1.7 },
        encoding: { y: y("y"), color: bySeries(PALETTE), order: { field: plot.ticksAtMarks ? "x" : "order" } },
      },
      {
        mark: { type: "point", filled: true, opacity: 1, size: 42 },
        encoding: { y: y("y"), color: bySeries(PALETTE), shape: bySeries(SHAPES) },
      },
    ],
  };
}

/** As many as fit in about 110 characters. */
const legendColumns = (labels: readonly string[]) =>
  Math.ceil(110 / labels.reduce((longest, { length }) => Math.max(longest, length + 10), 0));

function rows(points: readonly Point[], labels: readonly string[], plot: SeriesPlot): object {
  const x = (field: string) => position(field, plot.titles.y, ends(points));
  return {
    width: 300,
    height: { step: 20 },
    encoding: {
      y: { field: "series", title: null, sort: null, axis: { ticks: false, domain: false, labelPadding: 6 } },
      color: { field: "series", scale: { domain: labels }, legend: null },
    },
    layer: [
      { mark: { type: "rule", strokeWidth: 2, opacity: 0.5 }, encoding: { x: x("low"), x2: { field: "high" } } },
      { mark: { type: "circle", size: 60, opacity: 1 }, encoding: { x: x("y") } },
    ],
  };
}
