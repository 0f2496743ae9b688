import { type Configuration, defineFigure, type FigureContext, quantity, type Series, z } from "@swimlab/plugin-api";
import { sweptPanels } from "./seeds.ts";
import { type Mark, seriesChart } from "./series-plot.ts";
import { captionOf, headingOf, titleOf } from "./wording.ts";

const x = quantity("setting or measure", "What runs across, such as depth or neurons. Default: what the grid sweeps");
export const metric = quantity("measure", "The error to show. Default: that of the grid's tables");

/** At a setting's value, or else at a measure's median. */
function marksOf(configuration: Configuration, across: string | undefined, up: string): Mark[] {
  const setting = across === undefined ? 0 : configuration.settings[across];
  const x = typeof setting === "number" ? setting : configuration.spread(across as string)?.median;
  const spread = configuration.spread(up);
  return x === undefined || !spread ? [] : [{ x, y: spread.median, low: spread.min, high: spread.max }];
}

/** `up` against `across`, with a line for each series. */
function curves(context: FigureContext, up: string, across: string | undefined) {
  const isSetting = across !== undefined && !context.records.some(({ measures }) => across in measures);
  const lineOf = ({ configurations }: Series) => ({
    marks: configurations.flatMap((configuration) => marksOf(configuration, across, up)),
    band: isSetting,
  });
  const caption = captionOf(context, "Median over the seeds, and their range from lowest to highest.", up, across);
  const axes = { x: across && titleOf(across), y: titleOf(up), ticksAtMarks: isSetting };
  const panels = isSetting ? context.panels(across) : sweptPanels(context);
  return seriesChart(panels, lineOf, { title: headingOf(up, across), caption, ...axes });
}

export const errorCurves = defineFigure({
  name: "error",
  description: "Error against width, or whatever the grid sweeps, with a band over the seeds",
  options: z.object({ metric, x }),
  draw: (context, { metric = context.metric, x = context.axis }) => curves(context, metric, x),
});

export const timeCurves = defineFigure({
  name: "time",
  description: "Time against width, or whatever the grid sweeps, with a band over the seeds",
  options: z.object({ metric: quantity("measure", "The time to show. Default: fitSeconds"), x }),
  draw: (context, { metric = "fitSeconds", x = context.axis }) => curves(context, metric, x),
});

export const accuracyAgainstTime = defineFigure({
  name: "accuracy-time",
  description: "Error against the time to fit: lower left is better",
  options: z.object({ metric }),
  draw: (context, { metric = context.metric }) => curves(context, metric, "fitSeconds"),
});
