import type { Chart, Panel, Series } from "@swimlab/plugin-api";
import { position, positionAt } from "./axes.ts";
import { PALETTE, panelGrid } from "./theme.ts";

/** Seven shapes and ten colours tell 70 series apart. */
const SHAPES = ["circle", "square", "triangle-up", "diamond", "triangle-down", "cross", "triangle-right"];
/** A longer legend would dwarf the chart. */
const MAX_LEGEND = 40;
/** The pixels that a legend's entry takes: for each letter, and for its symbol and padding. */
const [LETTER_WIDTH, SYMBOL_WIDTH] = [6.5, 30];

/** A median at y, and what it is the median of from low to high. */
export interface Mark {
  readonly x: number;
  readonly y: number;
  readonly low: number;
  readonly high: number;
}

export interface Line {
  /** In the order in which to join them. */
  readonly marks: readonly Mark[];
  /** Fills the range along the line, rather than drawing a bar at each mark. */
  readonly band?: boolean;
}

interface Axes {
  /** Without a title for x, each line is a row of its own and y runs across. */
  readonly x?: string;
  readonly y: string;
  /** Ticks at the marks' own x, as suits a swept setting. */
  readonly ticksAtMarks?: boolean;
  /** Lets x fall from left to right. */
  readonly reversed?: boolean;
}

/** A channel that tells series apart in the same way in every panel, with one legend below them all. */
export function bySeries(labels: readonly string[], range: readonly unknown[], width: number): object {
  const longest = labels.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = Math.max(Math.floor(width / (LETTER_WIDTH * longest + SYMBOL_WIDTH)), 1);
  const legend = { orient: "bottom", columns, symbolLimit: 0, symbolOpacity: 1, symbolSize: 70, columnPadding: 14 };
  return {
    field: "series",
    title: null,
    scale: { domain: labels, range },
    legend: labels.length > MAX_LEGEND ? null : legend,
  };
}

/** One chart with a line for each series, and the panels in a grid. None if there is no mark at all. */
export function seriesChart(
  panels: readonly Panel[],
  lineOf: (series: Series, panel: Panel) => Line,
  { title, caption, ...axes }: Omit<Chart, "spec"> & Axes,
): Chart[] {
  const filled = panels.flatMap((panel) => {
    const all = panel.series.map((series) => ({ label: series.label, ...lineOf(series, panel) }));
    const lines = all.filter(({ marks }) => marks.length > 0);
    return lines.length > 0 ? { title: panel.label, lines } : [];
  });
  if (filled.length === 0) return [];
  const labels = [...new Set(filled.flatMap(({ lines }) => lines.map(({ label }) => label)))];
  const grid = panelGrid(filled.length);
  const concat = filled.map(({ title, lines }) => {
    const values = lines.flatMap(({ label, marks, band }) => {
      // Many bands would hide each other.
      const banded = Boolean(band) && marks.length > 1 && labels.length <= PALETTE.length;
      return marks.map((mark, order) => ({ ...mark, series: label, order, banded }));
    });
    return { title, data: { values }, ...(axes.x ? curves(values, labels, axes, grid) : rows(values, labels, axes)) };
  });
  return [{ title, caption, spec: { columns: axes.x ? grid.columns : 2, spacing: 24, concat } }];
}

const ends = (marks: readonly Mark[]) => marks.flatMap(({ low, high }) => [low, high]);

function curves(marks: readonly Mark[], labels: readonly string[], axes: Axes, grid: ReturnType<typeof panelGrid>) {
  const xs = [...new Set(marks.map(({ x }) => x))].sort((a, b) => a - b);
  const x = (axes.ticksAtMarks ? positionAt : position)("x", axes.x ?? null, xs);
  const y = (field: string) => position(field, axes.y, ends(marks));
  const [color, shape] = [PALETTE, SHAPES].map((range) => bySeries(labels, range, grid.columns * grid.width));
  const range = { y: y("low"), y2: { field: "high" }, color };
  return {
    width: grid.width,
    height: grid.height,
    encoding: { x: { ...x, scale: { ...x.scale, reverse: axes.reversed } } },
    layer: [
      { transform: [{ filter: "datum.banded" }], mark: { type: "area", opacity: 0.18 }, encoding: range },
      { transform: [{ filter: "!datum.banded" }], mark: { type: "rule", opacity: 0.6 }, encoding: range },
      { mark: { type: "line", strokeWidth: 1.7 }, encoding: { y: y("y"), color, order: { field: "order" } } },
      { mark: { type: "point", filled: true, opacity: 1, size: 40 }, encoding: { y: y("y"), color, shape } },
    ],
  };
}

function rows(marks: readonly Mark[], labels: readonly string[], axes: Axes): object {
  const x = (field: string) => position(field, axes.y, ends(marks));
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
