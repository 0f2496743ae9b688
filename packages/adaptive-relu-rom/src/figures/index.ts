import { isInputError } from "@swimlab/core-tensor";
import { type Chart, defineFigure, type FigureContext, type Refitted, type TrialRecord, z } from "@swimlab/plugin-api";

const options = z.object({
  seconds: z.number().min(0).default(60).describe("Leaves out the fits that would take longer than this in all"),
});

/** Each dataset's series that `wants` keeps, fitted again under their first seed. */
async function* refitted(context: FigureContext, seconds: number, wants: (record: TrialRecord) => boolean) {
  let spent = 0;
  for (const { label, series } of context.panels()) {
    const fits: (Refitted & { label: string })[] = [];
    for (const one of series) {
      const record = one.configurations[0].records.find(({ status }) => status === "ok");
      if (!record || !wants(record)) continue;
      const cost = record.measures.fitSeconds ?? 0;
      if (spent + cost > seconds) {
        context.skip(`${label}, ${one.label}: fitting it again would pass the figure's ${seconds} seconds`);
        continue;
      }
      spent += cost;
      try {
        fits.push({ ...(await context.refit(record)), label: one.label });
      } catch (error) {
        if (!isInputError(error)) throw error;
        context.skip(error.message);
      }
    }
    if (fits.length > 0) yield { name: label, fits };
  }
}

export const cells = defineFigure({
  name: "cells",
  description: "a grown network's breaking lines over the solution, and its error by cell",
  options,
  async draw(context, { seconds }) {
    const charts: Chart[] = [];
    for await (const { name, fits } of refitted(context, seconds, ({ method }) => method === "adaptive-relu")) {
      const { cellViews } = await import("./cell-views.ts");
      const views = fits.flatMap((fit) => cellViews(fit, fit.label) ?? []);
      if (views.length > 0)
        charts.push({
          title: `Breaking lines and error by cell: ${name}`,
          spec: { vconcat: views, resolve: { scale: { color: "independent" } } },
        });
    }
    return charts;
  },
});

export const snapshots = defineFigure({
  name: "snapshots",
  description: "truth and predictions at parameters that training did not see",
  options,
  async draw(context, { seconds }) {
    const charts: Chart[] = [];
    for await (const { name, fits } of refitted(context, seconds, ({ measures }) => Boolean(measures.testSnapshots))) {
      const spec = (await import("./snapshot-views.ts")).snapshotViews(fits);
      if (spec) charts.push({ title: `Snapshots at unseen parameters: ${name}`, spec });
    }
    return charts;
  },
});
