import type { TableRequest } from "@swimlab/sweeps";
import { axisOf, countValues, isProblemKey, type Settings, type Variation, variationOf } from "../variation.ts";

/** By default a table has at most this many columns. */
const COMFORTABLE = 8;
/** A grid that samples at random would fill only a diagonal of rows × columns, so past this it is listed. */
const MOST = 50;

/** Where each setting goes. Together they tell all configurations apart, so a cell never pools unlike trials. */
export interface Layout {
  readonly split: readonly string[];
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** The settings that a row or column names for one configuration: those asked for, and its method's that vary. */
  shown(settings: Settings, side: readonly string[]): string[];
  /** The cells that agree in these settings compete for being best. */
  readonly contest: readonly string[];
  readonly twins: Variation["twins"];
}

type Sides = Record<"rows" | "columns" | "split", string[] | undefined>;

const listOf = (names: string | string[] | undefined) => (names === undefined ? undefined : [names].flat());
const keysIn = (sides: Sides) => Object.values(sides).flatMap((keys) => keys ?? []);

/** As the paper's Table 1 where that fits: a table for each dataset, the width down, the methods across. */
function defaultSides(all: readonly Settings[], split: string[] = []): Partial<Sides> {
  const axis = axisOf(all);
  if (axis && !split.includes(axis) && all.every((settings) => axis in settings)) {
    const { options } = variationOf(all, [axis, ...split]);
    const series = [...options].map(([name, keys]) =>
      countValues(
        all.filter(({ method }) => method === name),
        ...keys,
      ),
    );
    if (series.reduce((a, b) => a + b) <= COMFORTABLE) return { rows: [axis] };
    if (countValues(all, axis) <= COMFORTABLE) return { columns: [axis] };
  }
  return { columns: countValues(all, "dataset") <= COMFORTABLE && !split.includes("dataset") ? ["dataset"] : [] };
}

/** Where the settings go that nobody placed: beside `method`, else to the side left open, else away from `dataset`. */
function openSide({ rows, columns }: Sides): "rows" | "columns" {
  if (rows?.includes("method")) return "rows";
  if (columns?.includes("method") || !columns) return "columns";
  return !rows || columns.includes("dataset") ? "rows" : "columns";
}

export function layoutOf(all: readonly Settings[], request: TableRequest): Layout {
  const asked = { rows: listOf(request.rows), columns: listOf(request.columns), split: listOf(request.split) };
  const sides = asked.rows || asked.columns ? asked : { ...asked, ...defaultSides(all, asked.split) };
  const placed = keysIn(sides);
  const { problem, options, twins } = variationOf(all, placed);
  const loose = [...new Set([...options.values()].flat())];
  const named = placed.includes("method") || (options.size === 1 && loose.length > 0) ? [] : ["method"];
  const rest = [...(sides.split ? problem.filter((key) => countValues(all, key) > 1) : []), ...named, ...loose];
  const side = (name: "rows" | "columns") => [...(sides[name] ?? []), ...(openSide(sides) === name ? rest : [])];
  const wide = countValues(all, ...side("columns")) > MOST;
  const [rows, columns] = wide ? [[...side("rows"), ...side("columns")], []] : [side("rows"), side("columns")];

  // Methods compete at equal width, or at whatever number has a side to itself; a lone method's widths compete.
  const rivalry = [...rows, ...columns].filter((key) => !isProblemKey(key) && countValues(all, key) > 1);
  const axis = [rows, columns].find((keys) => keys.length === 1 && keys[0] === axisOf(all))?.[0];
  const handicap = axis && !isProblemKey(axis) && rivalry.length > 1 ? [axis] : [];
  return {
    split: sides.split ?? problem,
    rows,
    columns,
    shown: ({ method }, keys) => keys.filter((key) => !loose.includes(key) || options.get(method)?.includes(key)),
    contest: [...[...rows, ...columns].filter(isProblemKey), ...handicap],
    twins,
  };
}
