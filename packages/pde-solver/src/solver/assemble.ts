import { noScaling } from "@swimlab/core-tensor";
import type { Graph, Patch } from "@swimlab/network";
import type { Solution } from "./march.ts";
import { layersOf } from "./piece.ts";

/** The windows as one model. Neighbours blend over so short a time that their polynomials still hold. */
export function graphOf({ space: { middle, half, dimension }, pieces }: Solution): Graph {
  const scalings = { input: { shift: middle, scale: half }, output: noScaling(1) };
  if (pieces.length === 1) return { ...scalings, layers: layersOf(pieces[0]) };
  const inTime = (value: number, elsewhere: number) => half.map((_, j) => (j === dimension ? value : elsewhere));
  const scaled = (t: number) => (t - middle[dimension]) / half[dimension];
  const margins = pieces.map(
    ({ window: { start, end, polynomials } }) => (end - start) / half[dimension] / polynomials ** 2,
  );
  const patches = pieces.map(
    (piece, k): Patch => ({
      low: inTime(k === 0 ? -Infinity : scaled(piece.window.start), -Infinity),
      high: inTime(k === pieces.length - 1 ? Infinity : scaled(piece.window.end), Infinity),
      lowMargin: inTime(Math.min(margins[k], margins[k - 1] ?? 0), 0),
      highMargin: inTime(Math.min(margins[k], margins[k + 1] ?? 0), 0),
      layers: layersOf(piece),
    }),
  );
  return { ...scalings, layers: [{ kind: "blend", patches }] };
}
