import { isInputError } from "@swimlab/core-tensor";
import { type Chart, defineFigure, type FigureContext, type Panel, type TrialRecord, z } from "@swimlab/plugin-api";
import type { Tile } from "./map-sheet.ts";
import { evenSample, sweptPanels, typicalRecord } from "./seeds.ts";

const options = z.object({
  columns: z.int().min(1).default(4).describe("How many widths to show, spread over those in the grid"),
  series: z.int().min(1).default(4).describe("How many methods to show, the first in the grid"),
  seconds: z.number().min(0).default(30).describe("Leaves out the slowest fits, to spend about this long on the rest"),
});

type Planned = Omit<Tile, "fit"> & { readonly record: TrialRecord };

function plan(panel: Panel, { axis, metric }: FigureContext, limits: z.output<typeof options>): Planned[] {
  return panel.series.slice(0, limits.series).flatMap(({ label, configurations }) =>
    evenSample(configurations, limits.columns).flatMap((configuration) => {
      const [{ settings }, record] = [configuration, typicalRecord(configuration, metric)];
      if (!record) return [];
      const column = axis && axis in settings ? `${axis} ${settings[axis]}` : "";
      const score = record.measures[metric]?.toExponential(1).replace("e+", "e");
      return [{ series: label, column, note: `seed ${record.seed}${score ? `, ${metric} ${score}` : ""}`, record }];
    }),
  );
}

/** The quickest fits, until their recorded times add up to `seconds`. */
function affordable(planned: readonly Planned[], seconds: number): Set<Planned> {
  const cost = ({ record: { measures } }: Planned) => (measures.fitSeconds ?? 0) + (measures.predictSeconds ?? 0);
  let spent = 0;
  const kept = new Set<Planned>();
  for (const each of planned.toSorted((a, b) => cost(a) - cost(b))) {
    spent += cost(each);
    if (spent <= seconds) kept.add(each);
  }
  return kept;
}

async function sheets(context: FigureContext, name: string, planned: Planned[], omitted: number): Promise<Chart[]> {
  const [{ mapSheet }, { plottableInputs }] = await Promise.all([import("./map-sheet.ts"), import("./field-map.ts")]);
  const tiles: Tile[] = [];
  for (const { record, ...labels } of planned) {
    const fit = await context.refit(record);
    if (!plottableInputs(fit.dataset)) return [];
    tiles.push({ ...labels, fit });
  }
  const outputs = tiles[0]?.fit.dataset.outputs ?? [];
  const note =
    omitted > 0 ? ` The ${omitted} slowest fits are left out; raise this figure's "seconds" to draw them.` : "";
  return outputs.map((output, k) => ({
    title: `Truth, prediction and error: ${name}${outputs.length > 1 ? `, ${output}` : ""}`,
    caption: `Each is the seed with the median ${context.metric}, at every point of the dataset.${note}`,
    spec: mapSheet(tiles, k),
  }));
}

export const maps = defineFigure({
  name: "maps",
  description: "Truth, prediction and error across widths, for data with one or two inputs; fits some trials again",
  options,
  async draw(context, limits) {
    const panels = sweptPanels(context);
    const plans = panels.map((panel) => plan(panel, context, limits));
    const kept = affordable(plans.flat(), limits.seconds);
    const charts: Chart[] = [];
    for (const [i, { label }] of panels.entries()) {
      const planned = plans[i].filter((each) => kept.has(each));
      const omitted = plans[i].length - planned.length;
      if (planned.length === 0 && omitted > 0) context.skip(`${label}: its fits take longer than "seconds" allows`);
      try {
        charts.push(...(await sheets(context, label, planned, omitted)));
      } catch (error) {
        if (!isInputError(error)) throw error;
        context.skip(`${label}: ${error.message}`);
      }
    }
    return charts;
  },
});
