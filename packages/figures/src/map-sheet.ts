import { errorSizeColours, fieldColours } from "./colours.ts";
import { fieldMap, type Input, planeOf, plottableInputs } from "./field-map.ts";
import { type Fit, type Output, outputOf } from "./fit-chart.ts";
import { interpolate, interpolatePeaks } from "./mesh.ts";
import { profilePlot } from "./profiles.ts";

export { plottableInputs };

/** One fit among several of the same dataset. */
export interface Tile {
  readonly series: string;
  /** Such as `width 400`. */
  readonly column: string;
  readonly note: string;
  readonly fit: Fit;
}

type Drawn = Tile & Output;

function groupedBy(tiles: readonly Drawn[], key: "series" | "column"): Drawn[][] {
  return [...new Set(tiles.map((tile) => tile[key]))].map((value) => tiles.filter((tile) => tile[key] === value));
}

/** Output `k` of fits to a dataset with one or two inputs, after the a-SWIM paper's figures 8 to 10. */
export function mapSheet(tiles: readonly Tile[], k: number): object {
  const [x, y] = plottableInputs(tiles[0].fit.dataset) ?? [];
  const drawn = tiles.map((tile) => ({ ...tile, ...outputOf(tile.fit, k) }));
  return y ? maps(drawn, x, y) : lines(drawn, x);
}

/** The truth, and beside it a row of predictions for each series and then a row of errors for each. */
function maps(tiles: readonly Drawn[], x: Input, y: Input): object {
  const [{ name, truth }] = tiles;
  const plane = planeOf(x, y, 170);
  const [colours, errorColours] = [fieldColours(name, truth), errorSizeColours(tiles.map(({ error }) => error))];
  const bySeries = groupedBy(tiles, "series");
  const rows = bySeries.every(({ length }) => length === 1) ? [tiles] : bySeries;
  const block = (draw: (tile: Drawn) => object) => ({ vconcat: rows.map((row) => ({ hconcat: row.map(draw) })) });
  const titled = ({ series, column }: Drawn, subtitle: string) => ({
    text: [series, column].filter(Boolean).join(", "),
    subtitle,
    limit: 210,
  });
  const predictions = block((tile) =>
    fieldMap(plane, interpolate(plane.mesh, tile.prediction), { title: titled(tile, tile.note), colours }),
  );
  const errors = block((tile) =>
    fieldMap(plane, interpolatePeaks(plane.mesh, tile.error), { title: titled(tile, "error"), colours: errorColours }),
  );
  const title = { text: "truth", subtitle: name };
  const resolve = { scale: { color: "independent" } };
  return {
    hconcat: [
      fieldMap(plane, interpolate(plane.mesh, truth), { title, colours, bar: false }),
      { vconcat: [predictions, errors], resolve },
    ],
    resolve,
  };
}

/** For each column, the predictions over the truth, and their errors below. */
function lines(tiles: readonly Drawn[], input: Input): object {
  const [{ name, truth }] = tiles;
  const shared = { labels: ["truth", ...new Set(tiles.map(({ series }) => series))], width: 240 };
  const columns = groupedBy(tiles, "column");
  const profiles = (column: Drawn[], key: "prediction" | "error") =>
    column.map((tile) => ({ label: tile.series, values: tile[key] }));
  const plot = (column: Drawn[], key: "prediction" | "error") =>
    key === "error"
      ? profilePlot(input, profiles(column, key), { ...shared, title: column[0].column, quantity: "error" })
      : profilePlot(input, [{ label: "truth", values: truth }, ...profiles(column, key)], {
          ...shared,
          title: column[0].column,
          quantity: name,
        });
  return {
    vconcat: (["prediction", "error"] as const).map((key) => ({ hconcat: columns.map((column) => plot(column, key)) })),
  };
}
