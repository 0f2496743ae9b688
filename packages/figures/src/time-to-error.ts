import { defineFigure, type Series, type TrialRecord, z } from "@swimlab/plugin-api";
import { lossCurveOf } from "./loss-curves.ts";
import { panelsBySize } from "./parameter-count.ts";
import { markAt, succeeded } from "./seeds.ts";
import { type Mark, seriesPlot } from "./series-plot.ts";
import { extent } from "./theme.ts";
import { captionOf } from "./wording.ts";

const MOST_TARGETS = 16;

/** A moment at which a fit had a model with some error. */
interface Milestone {
  readonly seconds: number;
  readonly error: number;
}

/** The finished fit, and each step of a training that was validated. A training error would flatter. */
function milestonesOf(record: TrialRecord): Milestone[] {
  const { fitSeconds: seconds, mse: error } = record.measures;
  const curve = lossCurveOf(record);
  const steps = curve?.validation.map((error, i) => ({ seconds: curve.seconds[i], error })) ?? [];
  return [...steps, { seconds, error }].filter(
    (one): one is Milestone => Number.isFinite(one.seconds) && Number.isFinite(one.error),
  );
}

/** For each seed, the milestones of all the series' sizes and shapes. */
function milestonesBySeed({ configurations }: Series): Milestone[][] {
  const records = succeeded(configurations);
  const seeds = new Set(configurations.flatMap((one) => one.records.map(({ seed }) => seed)));
  return [...seeds].map((own) => records.filter(({ seed }) => seed === own).flatMap(milestonesOf));
}

/** Round errors from the worst fit's, or a training's first, down to the best. */
function targetsFor(records: readonly TrialRecord[]): number[] {
  const [best] = extent(records.flatMap(milestonesOf).flatMap(({ error }) => (error > 0 ? error : [])));
  const [, worst] = extent(
    records.flatMap((record) => [record.measures.mse ?? 0, lossCurveOf(record)?.validation[0] ?? 0]),
  );
  if (!(best > 0)) return [];
  const [top, bottom] = [Math.log10(worst), Math.log10(best)];
  const digits = top - bottom < 5 ? [5, 2, 1] : [1];
  const stride = Math.ceil((top - bottom + 1) / MOST_TARGETS);
  const targets: number[] = [];
  for (let power = Math.ceil(top); power >= Math.floor(bottom); power -= stride) {
    targets.push(...digits.map((digit) => Number(`${digit}e${power}`)));
  }
  return targets.filter((target) => target >= best && target <= 2.5 * 10 ** top);
}

/** A seed that never reaches a target takes infinitely long, so a line ends where half the seeds give up. */
export function timesToReach(series: Series, targets: readonly number[]): Mark[] {
  const seeds = milestonesBySeed(series);
  const earliest = (milestones: Milestone[], target: number) =>
    milestones.reduce((least, { seconds, error }) => (error <= target ? Math.min(least, seconds) : least), Infinity);
  return targets.flatMap((target) =>
    markAt(
      target,
      seeds.map((milestones) => earliest(milestones, target)),
    ),
  );
}

export const timeToError = defineFigure({
  name: "time-to-error",
  description: "The time that each method needs to reach a given error, with its quickest size or by stopping early",
  options: z.object({
    errors: z.array(z.number().positive()).min(1).optional().describe("The MSEs to reach. Default: round numbers"),
  }),
  draw(context, { errors }) {
    const views = panelsBySize(context).map(({ label, series }) => {
      const records = succeeded(series.flatMap(({ configurations }) => configurations));
      const targets = errors?.toSorted((a, b) => b - a) ?? targetsFor(records);
      return {
        title: label,
        lines: series.map((one) => ({ label: one.label, marks: timesToReach(one, targets), band: true })),
      };
    });
    const spec = seriesPlot(views, { x: "MSE to reach", y: "time (s)", reversed: true, ticksAtMarks: Boolean(errors) });
    const description = [
      "The quickest of a method's sizes to reach each held-out MSE: median over the seeds, and their range.",
      context.records.some(lossCurveOf)
        ? "A training counts from the step at which its validation MSE gets there."
        : "",
      "A line ends where half the seeds never do.",
    ];
    const caption = captionOf(context, description.filter(Boolean).join(" "), "seconds");
    return spec ? [{ title: "Time to reach an error", caption, spec }] : [];
  },
});
