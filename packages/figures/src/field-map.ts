import { boundsOf, column, range } from "@swimlab/core-tensor";
import type { Table } from "@swimlab/plugin-api";
import { encode } from "fast-png";
import { type Colours, colourBar, levelsOf, paletteOf } from "./colours.ts";
import { type Mesh, meshOf } from "./mesh.ts";
import { extent, shortNumbers } from "./theme.ts";

/** Image pixels for each unit of a chart's size. */
const DENSITY = 1.5;

export interface Input {
  readonly name: string;
  readonly values: Float64Array;
}

/** The inputs that take more than one value: only they need an axis. Undefined if there are more than two. */
export function plottableInputs({ x, inputs }: Table): Input[] | undefined {
  const { low, high } = boundsOf(x, range(x.rows));
  const varying = [...inputs.keys()].filter((j) => low[j] < high[j]);
  if (varying.length < 1 || varying.length > 2) return undefined;
  return varying.map((j) => ({ name: inputs[j], values: column(x, j) }));
}

/** What the maps of one dataset share. */
export interface Plane {
  readonly names: readonly [string, string];
  readonly mesh: Mesh;
}

/** True to the domain's shape, unless one side is time or the shape is extreme. */
export function planeOf(x: Input, y: Input, width: number): Plane {
  const [across, up] = [x, y].map(({ values }) => extent(values)).map(([low, high]) => high - low);
  const aspect = y.name !== "t" && up / across >= 0.24 && up / across <= 1.5 ? up / across : 0.8;
  const size = [width, width * aspect].map((length) => Math.round(length * DENSITY));
  return { names: [x.name, y.name], mesh: meshOf(x.values, y.values, size[0], size[1]) };
}

export interface MapOptions {
  readonly title: string | { readonly text: string; readonly subtitle?: string };
  readonly colours: Colours;
  /** Default: true. */
  readonly bar?: boolean;
  /** Which axes get numbers and a name. Default: both. */
  readonly labelled?: { readonly x: boolean; readonly y: boolean };
  /** Vega-Lite layers to draw on top, in the plane's own coordinates. */
  readonly overlays?: readonly object[];
}

/** A Vega-Lite view of a field. @param pixels From `interpolate` on the plane's mesh. */
export function fieldMap({ names, mesh }: Plane, pixels: Float64Array, options: MapOptions): object {
  const { title, colours, bar = true, labelled = { x: true, y: true }, overlays = [] } = options;
  const { width, height, domain } = mesh;
  const png = encode({ width, height, channels: 1, data: levelsOf(pixels, colours), palette: paletteOf(colours) });
  const url = `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
  const along = (field: "x" | "y", title: string) => ({
    field,
    title: labelled[field] ? title : null,
    type: "quantitative",
    scale: { domain: domain[field], nice: false, zero: false },
    axis: { ...shortNumbers, grid: false, tickCount: 4, domain: false, labels: labelled[field] },
  });
  const image = {
    data: { values: [{ x: domain.x[0], x2: domain.x[1], y: domain.y[0], y2: domain.y[1], url }] },
    mark: { type: "image", aspect: false },
    encoding: {
      x: along("x", names[0]),
      y: along("y", names[1]),
      x2: { field: "x2" },
      y2: { field: "y2" },
      url: { field: "url" },
    },
  };
  return {
    title,
    width: width / DENSITY,
    height: height / DENSITY,
    view: { stroke: "#cbd2d9" },
    layer: [image, ...(bar ? [colourBar(colours, height / DENSITY - 18)] : []), ...overlays],
    resolve: { scale: { color: overlays.length > 0 ? "independent" : "shared" } },
  };
}
