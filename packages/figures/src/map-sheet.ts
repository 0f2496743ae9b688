import { group } from "d3-array";
import { errorSizeColours, fieldColours } from "./colours.ts";
import { fieldMap, type Input, planeOf, plottableInputs } from "./field-map.ts";
import { type Fit, type Output, outputOf } from "./fit-chart.ts";
import { interpolate, interpolatePeaks } from "./mesh.ts";
import { type Profile, profilePlot } from "./profiles.ts";

/** The truth and four fits fill a page's width. */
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

const groupedBy = (tiles: readonly Drawn[], key: "series" | "column") => [
  ...group(tiles, (tile) => tile[key]).values(),
];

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
  const block = (kind: "prediction" | "error") => ({
    spacing: 10,
    vconcat: rows.map((row, i) => ({
      spacing: 12,
      hconcat: row.map((tile, j) => {
        const labelled = { x: i === rows.length - 1, y: j === 0 };
        const text = [tile.series, tile.column].filter(Boolean).join(", ");
        const title = { text, subtitle: kind === "error" ? "|error|" : tile.note, limit: TILE_WIDTH, fontSize: 11 };
        return kind === "error"
          ? fieldMap(plane, interpolatePeaks(plane.mesh, tile.error), { title, colours: errorColours, labelled })
          : fieldMap(plane, interpolate(plane.mesh, tile.prediction), { title, colours, labelled });
      }),
    })),
  });
  const title = { text: "truth", subtitle: name, fontSize: 11 };
  const resolve = { scale: { color: "independent" } };
  return {
    hconcat: [
      fieldMap(plane, interpolate(plane.mesh, truth), { title, colours, bar: false }),
      { vconcat: [block("prediction"), block("error")], resolve },
    ],
    resolve,
  };
}

/** For each column, the predictions over the truth, and their errors below. */
function lines(tiles: readonly Drawn[], input: Input): object {
  const [{ name, truth }] = tiles;
  const shared = { labels: ["truth", ...new Set(tiles.map(({ series }) => series))], width: 240 };
  const columns = groupedBy(tiles, "column");
  const row = (key: "prediction" | "error", quantity: string, beneath: Profile[]) =>
    columns.map((column) => {
      const profiles = column.map((tile) => ({ label: tile.series, values: tile[key] }));
      return profilePlot(input, [...beneath, ...profiles], { ...shared, title: column[0].column, quantity });
    });
  const predictions = row("prediction", name, [{ label: "truth", values: truth }]);
  return { columns: columns.length, concat: [...predictions, ...row("error", "error", [])] };
}
