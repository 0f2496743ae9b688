import { type Chart, type Configuration, defineFigure, type FigureContext, z } from "@swimlab/plugin-api";
import { type Mark, seriesPlot } from "./series-plot.ts";

const measure = (description: string) => z.string().optional().describe(description);
const x = z
  .string()
  .optional()
  .describe("A numeric option or a measure, such as parameters. Default: the swept option");
const metric = measure("The error to show. Default: that of the grid's tables");

/** A setting's value, or else a measure's median. */
function placeOf(configuration: Configuration, key: string): number | undefined {
  const value = configuration.settings[key];
  return typeof value === "number" ? value : configuration.spread(key)?.median;
}

function markOf(configuration: Configuration, across: string | undefined, up: string): Mark | undefined {
  const [x, spread] = [across === undefined ? 0 : placeOf(configuration, across), configuration.spread(up)];
  return x === undefined || !spread ? undefined : { x, y: spread.median, low: spread.min, high: spread.max };
}

function captionOf({ records }: FigureContext, timed: boolean): string {
  const failed = records.filter(({ status }) => status !== "ok").length;
  const shared = records.some(({ workers }) => workers > 1);
  return [
    "Median over seeds, and the range from the lowest seed to the highest.",
    timed ? (shared ? "Trials shared the machine." : "Each trial had the machine to itself.") : "",
    failed > 0 ? `Failed trials are left out: ${failed}.` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** `up` against `across`, with a line for each series. */
function curves(context: FigureContext, up: string, across: string | undefined): Chart[] {
  const { axis, records } = context;
  const measured = records.some(({ measures }) => across !== undefined && across in measures);
  const along = measured ? axis : across;
  const spec = seriesPlot(along ? context.panels(along) : context.panels(), {
    mark: (configuration) => markOf(configuration, across, up),
    titles: { x: across, y: up },
    ticksAtMarks: !measured,
    bands: !measured,
  });
  const caption = captionOf(
    context,
    [up, across].some((key) => key?.endsWith("Seconds")),
  );
  return spec ? [{ title: across ? `${up} against ${across}` : up, caption, spec }] : [];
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
  options: z.object({ metric: measure("The time to show. Default: fitSeconds"), x }),
  draw: (context, { metric = "fitSeconds", x = context.axis }) => curves(context, metric, x),
});

export const accuracyAgainstTime = defineFigure({
  name: "accuracy-time",
  description: "Error against the time to fit: lower left is better",
  options: z.object({ metric }),
  draw: (context, { metric = context.metric }) => curves(context, metric, "fitSeconds"),
});
