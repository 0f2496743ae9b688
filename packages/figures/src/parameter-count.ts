import { type Configuration, defineFigure, type FigureContext, type Panel, type Series, z } from "@swimlab/plugin-api";
import { metric } from "./curves.ts";
import { markAt, succeeded } from "./seeds.ts";
import { type Line, seriesChart } from "./series-plot.ts";
import { captionOf, headingOf, titleOf } from "./wording.ts";

/** Networks whose parameter counts are within this factor are shapes of one budget: widths come in whole neurons. */
const SAME_BUDGET = 1.15;

const sizeOf = (configuration: Configuration) => configuration.spread("parameters")?.median ?? Number.NaN;

/** The panels in which a series runs through all the options that change the size of a method's network. */
export function panelsBySize({ records, panels }: FigureContext): Panel[] {
  const numeric = records.flatMap(({ options }) =>
    Object.keys(options).filter((key) => typeof options[key] === "number"),
  );
  const resizes = (key: string) =>
    panels(key).some(({ series }) =>
      series.some(({ configurations }) => new Set(configurations.map(sizeOf).filter(Number.isFinite)).size > 1),
    );
  return panels(...[...new Set(numeric)].filter(resizes));
}

/** From small to large. */
function budgetsOf(configurations: readonly Configuration[]): Configuration[][] {
  const budgets: Configuration[][] = [];
  for (const shape of configurations.filter((one) => sizeOf(one) > 0).sort((a, b) => sizeOf(a) - sizeOf(b))) {
    const last = budgets.at(-1);
    if (last && sizeOf(shape) <= SAME_BUDGET * sizeOf(last[0])) last.push(shape);
    else budgets.push([shape]);
  }
  return budgets;
}

function lineOf({ configurations }: Series, measure: string): Line {
  const budgets = budgetsOf(configurations);
  const valuesOf = (shapes: Configuration[]) => succeeded(shapes).flatMap(({ measures }) => measures[measure] ?? []);
  const marks = budgets.flatMap((shapes) => markAt(sizeOf(shapes[shapes.length >> 1]), valuesOf(shapes)));
  return { marks, band: budgets.some(({ length }) => length > 1) };
}

/** The a-SWIM paper's figure 7. */
export const againstParameters = defineFigure({
  name: "parameters",
  description: "Error against the number of parameters: a band for a method with several shapes, otherwise a line",
  options: z.object({ metric }),
  draw(context, { metric = context.metric }) {
    const panels = panelsBySize(context);
    const banded = panels.some(({ series }) => series.some((one) => lineOf(one, metric).band));
    const ranges = `A bar spans the seeds${banded ? "; a band spans all shapes and seeds of about that size" : ""}.`;
    const caption = captionOf(context, `Medians. ${ranges}`, metric);
    const texts = { title: headingOf(metric, "parameters"), caption, x: "parameters", y: titleOf(metric) };
    return seriesChart(panels, (series) => lineOf(series, metric), texts);
  },
});
