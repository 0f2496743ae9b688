import { column, entry, labelRows, range, rowsByLabel, takeRows } from "@swimlab/core-tensor";
import { fieldColours, fieldMap, type Input, interpolate, planeOf, profilePlot } from "@swimlab/figures/charts";
import type { Refitted, Table } from "@swimlab/plugin-api";

const SHOWN = 3;
const WIDTH = 260;

/** The rows of each held-out snapshot. */
export const unseenSnapshots = ({ dataset: { x, params }, testRows }: Refitted): Int32Array[] =>
  params.length > 0 ? rowsByLabel(labelRows(x, x.cols - params.length), testRows) : [];

export const settingOf = ({ x, inputs, params }: Table, [row]: Int32Array): string =>
  params.map((name) => `${name} = ${Number(entry(x, row, inputs.indexOf(name)).toPrecision(3))}`).join(", ");

/** The first `count` inputs at some rows. */
export const axesAt = ({ x, inputs }: Table, rows: Int32Array, count: number): Input[] =>
  inputs.slice(0, count).map((name, j) => ({ name, values: column(takeRows(x, rows), j) }));

/** The first output, for meshes in one or two dimensions. */
export function snapshotViews(fits: readonly (Refitted & { label: string })[]): object | undefined {
  const [{ dataset }] = fits;
  const { u, inputs, params, outputs } = dataset;
  const unseen = unseenSnapshots(fits[0]);
  const dimension = inputs.length - params.length;
  if (unseen.length === 0 || dimension < 1 || dimension > 2) return undefined;
  const count = Math.min(SHOWN, unseen.length);
  const shown = Array.from(range(count), (k) => unseen[Math.floor(((k + 0.5) * unseen.length) / count)]);
  const fields = [{ label: "truth", predicted: u }, ...fits];
  const valuesAt = (rows: Int32Array) =>
    fields.map(({ label, predicted }) => ({ label, values: column(takeRows(predicted, rows), 0) }));

  if (dimension === 1) {
    const options = { quantity: outputs[0], labels: fields.map(({ label }) => label), width: WIDTH };
    return {
      hconcat: shown.map((rows) =>
        profilePlot(axesAt(dataset, rows, 1)[0], valuesAt(rows), { ...options, title: settingOf(dataset, rows) }),
      ),
    };
  }
  const colours = fieldColours(outputs[0], column(u, 0));
  const columns = shown.map((rows, k) => {
    const [x, y] = axesAt(dataset, rows, 2);
    const plane = planeOf(x, y, WIDTH);
    const maps = valuesAt(rows).map(({ label, values }) =>
      fieldMap(plane, interpolate(plane.mesh, values), {
        title: `${label}, ${settingOf(dataset, rows)}`,
        colours,
        bar: k === count - 1,
      }),
    );
    return { vconcat: maps };
  });
  return { hconcat: columns };
}
