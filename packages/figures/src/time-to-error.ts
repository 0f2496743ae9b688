import { defineFigure, type Panel, type Series, type TrialRecord, z } from "@swimlab/plugin-api";
import { extent } from "./axes.ts";
import { lossCurveOf } from "./loss-curves.ts";
import { panelsBySize } from "./parameter-count.ts";
import { markAt, succeeded } from "./seeds.ts";
import { type Line, seriesChart } from "./series-plot.ts";
import { captionOf } from "./wording.ts";

/** More marks than this would run into each other, so a wide range of errors skips decades. */
const MAX_TARGETS = 16;

/** A moment at which a fit had a model with some error. */
type Milestone = { readonly seconds: number; readonly error: number };

/** The finished fit, and each step of a training that was validated. A training error would flatter. */
function milestonesOf(record: TrialRecord): Milestone[] {
  const finished = { seconds: record.measures.fitSeconds ?? Number.NaN, error: record.measures.mse ?? Number.NaN };
  const curve = lossCurveOf(record);
  const steps = curve?.validation.map((error, i) => ({ seconds: curve.seconds[i], error })) ?? [];
  return [...steps, finished].filter(({ seconds, error }) => Number.isFinite(seconds) && Number.isFinite(error));
}

/** For each seed, the milestones of all the series' sizes and shapes. */
function milestonesBySeed({ configurations }: Series): Milestone[][] {
  const records = succeeded(configurations);
  const seeds = new Set(configurations.flatMap((one) => one.records.map(({ seed }) => seed)));
  return [...seeds].map((own) => records.filter(({ seed }) => seed === own).flatMap(milestonesOf));
}

/** Round errors from the worst fit's, or a training's first, down to the best. */
function targetsFor({ series }: Panel): number[] {
  const records = succeeded(series.flatMap(({ configurations }) => configurations));
  const [best] = extent(records.flatMap(milestonesOf).flatMap(({ error }) => (error > 0 ? error : [])));
  const [, worst] = extent(records.flatMap((one) => [one.measures.mse ?? 0, lossCurveOf(one)?.validation[0] ?? 0]));
  if (!(best > 0)) return [];
  const [top, bottom] = [Math.log10(worst), Math.log10(best)];
  const digits = top - bottom < 5 ? [5, 2, 1] : [1];
  const stride = Math.ceil((top - bottom + 1) / MAX_TARGETS);
  const targets: number[] = [];
  for (let power = Math.ceil(top); power >= Math.floor(bottom); power -= stride) {
    targets.push(...digits.map((digit) => Number(`${digit}e${power}`)));
  }
  return targets.filter((target) => target >= best && target <= 2.5 * 10 ** top);
}

/** A seed that never reaches a target takes infinitely long, so a line ends where half the seeds give up. */
function timesToReach(series: Series, targets: readonly number[]): Line {
  const seeds = milestonesBySeed(series);
  const earliest = (target: number) => (milestones: Milestone[]) =>
    milestones.reduce((least, { seconds, error }) => (error <= target ? Math.min(least, seconds) : least), Infinity);
  return { marks: targets.flatMap((target) => markAt(target, seeds.map(earliest(target)))), band: true };
}

export const timeToError = defineFigure({
  name: "time-to-error",
  description: "The time that each method needs to reach a given error, with its quickest size or by stopping early",
  options: z.object({
    errors: z.array(z.number().positive()).min(1).optional().describe("The MSEs to reach. Default: round numbers"),
  }),
  draw(context, { errors }) {
    const lineOf = (series: Series, panel: Panel) =>
      timesToReach(series, errors?.toSorted((a, b) => b - a) ?? targetsFor(panel));
    const axes = { x: "MSE to reach", y: "time (s)", reversed: true, ticksAtMarks: Boolean(errors) };
    const early = "A training counts from the step at which its validation MSE gets there. ";
    const description =
      "The quickest of a method's sizes to reach each held-out MSE: median over the seeds, and their range. " +
      `${context.records.some(lossCurveOf) ? early : ""}A line ends where half the seeds never do.`;
    const caption = captionOf(context, description, "seconds");
    return seriesChart(panelsBySize(context), lineOf, { title: "Time to reach an error", caption, ...axes });
  },
});
