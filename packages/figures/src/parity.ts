import { channel, extent, fractionOf } from "./axes.ts";
import { INK, PALETTE } from "./theme.ts";

/** Points that fall in one of CELLS × CELLS cells cover each other, so one is drawn. Outliers all stay. */
const CELLS = 100;
const KINDS = ["trained on", "held out"];

interface ParityOptions {
  readonly title: string;
  readonly axes: readonly [string, string];
  /** The line on which a perfect fit lies. */
  readonly ideal: (x: number) => number;
  /** 1 for each row that was held out. */
  readonly heldOut?: Uint8Array;
}

/** A Vega-Lite view of y against the true values x. */
export function parityPlot(x: Float64Array, y: Float64Array, { title, axes, ideal, heldOut }: ParityOptions): object {
  const [[left, right], [bottom, top]] = [extent(x), extent(y)];
  const taken = new Uint8Array(2 * (CELLS + 1) ** 2);
  const points: { x: number; y: number; kind: string }[][] = [[], []];
  for (let i = 0; i < x.length; i++) {
    if (!Number.isFinite(y[i])) continue;
    const across = Math.floor(fractionOf(x[i], left, right) * CELLS);
    const up = Math.floor(fractionOf(y[i], bottom, top) * CELLS);
    const kind = heldOut?.[i] ?? 0;
    const cell = 2 * (up * (CELLS + 1) + across) + kind;
    if (!taken[cell]) points[kind].push({ x: x[i], y: y[i], kind: KINDS[kind] });
    taken[cell] = 1;
  }
  const along = (field: string, title: string) => channel(field, title, { padding: 8 });
  const scale = { domain: KINDS, range: PALETTE.slice(0, 2) };
  return {
    title,
    width: 300,
    height: 300,
    encoding: { x: along("x", axes[0]), y: along("y", axes[1]) },
    layer: [
      {
        data: { values: points.flat() },
        mark: { type: "circle", size: 12, opacity: 0.6 },
        encoding: { color: { field: "kind", title: null, scale, legend: heldOut ? { orient: "bottom" } : null } },
      },
      {
        data: { values: [left, right].map((x) => ({ x, y: ideal(x) })) },
        mark: { type: "line", color: INK, strokeWidth: 1, strokeDash: [4, 3] },
      },
    ],
  };
}
