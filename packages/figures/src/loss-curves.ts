import { defineFigure, type LossCurve, type Panel, type TrialRecord, z } from "@swimlab/plugin-api";
import { position } from "./axes.ts";
import { evenSample, typicalRecord } from "./seeds.ts";
import { bySeries } from "./series-plot.ts";
import { INK, PALETTE, panelGrid } from "./theme.ts";
import { captionOf } from "./wording.ts";

/** About one for each pixel of a panel's width. */
const MAX_POINTS = 400;
/** More labels than this would cover each other, so further marks are bare. */
const MAX_LABELS = 6;
const DASHES = { domain: ["validation", "training"], range: [[], [3, 3]] };

export const lossCurveOf = ({ artifacts }: TrialRecord) => artifacts?.lossCurve as LossCurve | undefined;

interface Run {
  readonly series: string;
  readonly curve: LossCurve;
}

const runsOf = ({ series }: Panel, metric: string): Run[] =>
  series.flatMap(({ label, configurations: [configuration] }) => {
    const record = typicalRecord(configuration, metric);
    const curve = record && lossCurveOf(record);
    return curve ? [{ series: label, curve }] : [];
  });

type Across = "step" | "seconds";

/** A logarithmic axis has no place for a loss of zero. */
function pointsOf({ series, curve }: Run, across: Across) {
  return Object.entries({ training: curve.train, validation: curve.validation }).flatMap(([kind, losses]) => {
    const points = losses.map((y, i) => ({ series, kind, x: curve[across][i], y })).filter(({ y }) => y > 0);
    return evenSample(points, MAX_POINTS);
  });
}

/** On the training curve. A label shows where it first occurs. */
function marksOf({ series, curve }: Run, across: Across) {
  return (curve.marks ?? []).flatMap(({ step, label }) => {
    const at = curve.step.findIndex((recorded) => recorded >= step);
    return curve.train[at] > 0 ? [{ series, label, x: curve[across][at], y: curve.train[at] }] : [];
  });
}

function lossView(runs: readonly Run[], across: Across, color: object): object {
  const points = runs.flatMap((run) => pointsOf(run, across));
  const marks = runs.flatMap((run) => marksOf(run, across));
  const firsts = marks.filter(({ label }, i) => marks.findIndex((other) => other.label === label) === i);
  const x = position("x", across === "step" ? "step" : "time (s)", [0]);
  const losses = points.map(({ y }) => y);
  const strokeDash = { field: "kind", title: null, scale: DASHES, legend: { orient: "bottom", symbolType: "stroke" } };
  return {
    encoding: { x: { ...x, scale: { ...x.scale, padding: 4 } }, y: position("y", "MSE", losses), color },
    layer: [
      {
        data: { values: points },
        mark: { type: "line", strokeWidth: { expr: "datum.kind === 'training' ? 0.9 : 1.6" } },
        encoding: { strokeDash },
      },
      {
        data: { values: marks },
        mark: { type: "point", filled: true, size: 36, opacity: 1, stroke: INK, strokeWidth: 0.8 },
      },
      // Twice: the first, stroked in white, keeps the second legible over the curves.
      ...[3, 0].map((strokeWidth) => ({
        data: { values: evenSample(firsts, MAX_LABELS) },
        mark: { type: "text", align: "left", dx: 4, dy: -9, fontSize: 10, stroke: "white", strokeWidth },
        encoding: { text: { field: "label" }, color: { value: INK } },
      })),
    ],
  };
}

export const lossCurves = defineFigure({
  name: "loss",
  description: "Training and validation error along the way, for methods that record a loss curve",
  options: z.object({
    x: z.enum(["step", "seconds"]).default("step").describe("What runs across"),
    series: z.int().min(1).default(PALETTE.length).describe("How many configurations to show, spread over the grid"),
  }),
  draw(context, { x, series }) {
    const panels = context.panels().map((panel) => ({ title: panel.label, runs: runsOf(panel, context.metric) }));
    const all = [...new Set(panels.flatMap(({ runs }) => runs.map(({ series }) => series)))];
    if (all.length === 0) return [];
    const labels = evenSample(all, series);
    const shown = panels
      .map(({ title, runs }) => ({ title, runs: runs.filter(({ series }) => labels.includes(series)) }))
      .filter(({ runs }) => runs.length > 0);
    const { columns, width, height } = panelGrid(shown.length);
    const color = bySeries(labels, PALETTE, columns * width + 60);
    const concat = shown.map(({ title, runs }) => ({ title, width, height, ...lossView(runs, x, color) }));
    const part = labels.length < all.length ? ` ${labels.length} of ${all.length} configurations.` : "";
    const caption = captionOf(context, `Each curve is the seed with the median ${context.metric}.${part}`, x);
    return [
      { title: `Loss against ${x === "step" ? "step" : "time"}`, caption, spec: { columns, spacing: 24, concat } },
    ];
  },
});
