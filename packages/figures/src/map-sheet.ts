import { type Colours, errorSizeColours, fieldColours } from "./colours.ts";
import { fieldMap, type Input, type MapOptions, planeOf, plottableInputs } from "./field-map.ts";
import { type Fit, type Output, outputOf } from "./fit-chart.ts";
import { interpolate, interpolatePeaks } from "./mesh.ts";
import { profilePlot } from "./profiles.ts";

export { plottableInputs };

const TILE_WIDTH = 190;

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
  const plane = planeOf(x, y, TILE_WIDTH);
  const [colours, errorColours] = [fieldColours(name, truth), errorSizeColours(tiles.map(({ error }) => error))];
  const bySeries = groupedBy(tiles, "series");
  const rows = bySeries.every(({ length }) => length === 1) ? [tiles] : bySeries;
  const block = (
    titleOf: (tile: Drawn) => MapOptions["title"],
    pixelsOf: (tile: Drawn) => Float64Array,
    colours: Colours,
  ) => ({
    spacing: 10,
    vconcat: rows.map((row, i) => ({
      spacing: 12,
      hconcat: row.map((tile, j) => {
        const labelled = { x: i === rows.length - 1, y: j === 0 };
        return fieldMap(plane, pixelsOf(tile), { title: titleOf(tile), colours, labelled });
      }),
    })),
  });
  const titled = ({ series, column }: Drawn, subtitle: string) => ({
    text: [series, column].filter(Boolean).join(", "),
    subtitle,
    limit: TILE_WIDTH,
    fontSize: 11,
  });
  const predictions = block(
    (tile) => titled(tile, tile.note),
    (tile) => interpolate(plane.mesh, tile.prediction),
    colours,
  );
  const errors = block(
    (tile) => titled(tile, "|error|"),
    (tile) => interpolatePeaks(plane.mesh, tile.error),
    errorColours,
  );
  const title = { text: "truth", subtitle: name, fontSize: 11 };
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
  const concat = (["prediction", "error"] as const).flatMap((key) => columns.map((column) => plot(column, key)));
  return { columns: columns.length, concat };
}
