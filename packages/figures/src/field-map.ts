import { boundsOf, column, range } from "@swimlab/core-tensor";
import type { Table } from "@swimlab/plugin-api";
import { encode } from "fast-png";
import { channel, extent } from "./axes.ts";
import { type Colours, colourBar, levelsOf, paletteOf } from "./colours.ts";
import { type Mesh, meshOf } from "./mesh.ts";

/** Image pixels for each unit of a chart's size. */
const DENSITY = 1.5;
/** Height over width: the range in which a map is still legible at its domain's shape, and what others get. */
const [FLATTEST, TALLEST, DEFAULT_ASPECT] = [0.24, 1.5, 0.8];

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
  readonly names: Readonly<Record<"x" | "y", string>>;
  readonly mesh: Mesh;
}

/** True to the domain's shape, unless one side is time or the shape is extreme. */
export function planeOf(x: Input, y: Input, width: number): Plane {
  const [across, up] = [x, y].map(({ values }) => extent(values)).map(([low, high]) => high - low);
  const aspect = y.name !== "t" && up / across >= FLATTEST && up / across <= TALLEST ? up / across : DEFAULT_ASPECT;
  const size = [width, width * aspect].map((length) => Math.round(length * DENSITY));
  return { names: { x: x.name, y: y.name }, mesh: meshOf(x.values, y.values, size[0], size[1]) };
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
  const along = (field: "x" | "y") => {
    const axis = { grid: false, tickCount: 4, domain: false, labels: labelled[field] };
    return channel(field, labelled[field] ? names[field] : null, { domain: domain[field] }, axis);
  };
  const image = {
    data: { values: [{ x: domain.x[0], x2: domain.x[1], y: domain.y[0], y2: domain.y[1], url }] },
    mark: { type: "image", aspect: false },
    encoding: { x: along("x"), y: along("y"), x2: { field: "x2" }, y2: { field: "y2" }, url: { field: "url" } },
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
