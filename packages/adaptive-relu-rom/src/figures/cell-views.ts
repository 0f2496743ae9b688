import { column, type Matrix, range, row, standardise, tabulate, takeRows } from "@swimlab/core-tensor";
import { errorSizeColours, fieldColours, fieldMap, interpolate, planeOf, profilePlot } from "@swimlab/figures/charts";
import type { Refitted } from "@swimlab/plugin-api";
import { cellsOf, errorByCell } from "../cells.ts";
import { networkOf } from "../relu-network.ts";
import { axesAt, settingOf, unseenSnapshots } from "./snapshot-views.ts";

/** Of one view, in pixels. */
const WIDTH = 400;

/** The first output, over all inputs if they are one or two, or else over a held-out snapshot of a plane mesh. */
export function cellViews(fit: Refitted, label: string): object | undefined {
  const { dataset, graph, predicted } = fit;
  const { x, u, params, outputs } = dataset;
  const unseen = unseenSnapshots(fit);
  const whole = x.cols <= 2;
  if (!graph || (!whole && (x.cols - params.length !== 2 || unseen.length === 0))) return undefined;
  const rows = whole ? range(x.rows) : unseen[unseen.length >> 1];
  const title = whole ? label : `${label}, ${settingOf(dataset, rows)}`;
  const [truth, fitted] = [u, predicted].map((values) => column(takeRows(values, rows), 0));
  const cellsAt = (points: Matrix) => cellsOf(networkOf(graph.layers), standardise(points, graph.input));
  /** At each point, the root mean square error of its cell. */
  function cellErrors(cells: ReturnType<typeof cellsAt>, errors: Float64Array): Float64Array {
    const totals = (of: (error: number) => number) => errorByCell(cells, errors.map(of));
    const [squares, sizes] = [totals((error) => error * error || 0), totals((error) => Number(!Number.isNaN(error)))];
    // A point outside the mesh stays NaN.
    return errors.map((error, i) => 0 * error + Math.sqrt(squares[cells.labels[i]] / sizes[cells.labels[i]]));
  }
  const errors = fitted.map((value, i) => value - truth[i]);
  const [across, up] = axesAt(dataset, rows, Math.min(2, x.cols));

  if (!up) {
    const cells = cellsAt(takeRows(x, rows));
    const order = range(rows.length).sort((a, b) => across.values[a] - across.values[b]);
    const breaks = [...order].filter((i, k) => k > 0 && cells.labels[i] !== cells.labels[order[k - 1]]);
    const rules = {
      data: { values: breaks.map((i) => ({ at: across.values[i] })) },
      mark: { type: "rule", color: "#9aa5b1", strokeWidth: 0.5 },
      encoding: { x: { field: "at", type: "quantitative" } },
    };
    const options = { title, labels: ["truth", "network", "error by cell"], width: WIDTH };
    const curves = [truth, fitted].map((values, k) => ({ label: options.labels[k], values }));
    const profile = profilePlot(across, curves, { ...options, quantity: outputs[0] });
    const { title: _, width, height, ...plot } = profile as Record<string, unknown>;
    const byCell = { label: "error by cell", values: cellErrors(cells, errors) };
    const error = profilePlot(across, [byCell], { ...options, quantity: "RMS error" });
    return { hconcat: [{ title, width, height, layer: [rules, plot] }, error] };
  }

  const plane = planeOf(across, up, WIDTH);
  const { mesh } = plane;
  const pixels = [across, up].map(({ values }) => interpolate(mesh, values));
  const cells = cellsAt(tabulate(pixels[0].length, x.cols, (i, j) => (j < 2 ? pixels[j][i] || 0 : row(x, rows[0])[j])));
  const { labels } = cells;
  const onLine = (i: number) =>
    (i % mesh.width > 0 && labels[i] !== labels[i - 1]) || (i >= mesh.width && labels[i] !== labels[i - mesh.width]);
  const lined = interpolate(mesh, truth).map((value, i) => (onLine(i) ? Number.NaN : value));
  const byCell = cellErrors(cells, interpolate(mesh, errors));
  return {
    hconcat: [
      fieldMap(plane, lined, { title: `breaking lines: ${title}`, colours: fieldColours(outputs[0], truth) }),
      fieldMap(plane, byCell, { title: "RMS error by cell", colours: errorSizeColours([byCell]) }),
    ],
    resolve: { scale: { color: "independent" } },
  };
}
