import { noScaling } from "@swimlab/core-tensor";
import type { Graph, Patch } from "@swimlab/network";
import type { Span } from "../check/examine.ts";
import type { Solution } from "./march.ts";
import { layersOf } from "./piece.ts";

/** At a switch the polynomials on either side do not continue each other, and blend over this much less time. */
const AT_SWITCH = 1e-5;

/** For each window but the first, half the time over which it blends with the one before. Their polynomials still hold there. */
function marginsOf({ pieces, switches }: Solution): number[] {
  const reaches = pieces.map(({ window: { start, end, polynomials } }) => (end - start) / polynomials ** 2);
  return pieces.map(
    ({ window }, k) => Math.min(reaches[k], reaches[k - 1] ?? 0) * (switches.includes(window.start) ? AT_SWITCH : 1),
  );
}

/** The windows and the seams between them. A steady solution has none. */
export function spansOf(solution: Solution): Span[] {
  const { space, pieces } = solution;
  if (space.half.length === space.dimension) return [];
  const margins = marginsOf(solution);
  return pieces.flatMap(({ window: { start, end } }, k) => [
    ...(k > 0 ? [{ start: start - margins[k], end: start + margins[k], seam: true }] : []),
    { start: start + margins[k], end: end - (margins[k + 1] ?? 0) },
  ]);
}

/** The windows as one model. */
export function graphOf(solution: Solution): Graph {
  const { pieces } = solution;
  const { middle, half, dimension } = solution.space;
  const scalings = { input: { shift: middle, scale: half }, output: noScaling(1) };
  if (pieces.length === 1) return { ...scalings, layers: layersOf(pieces[0]) };
  const inTime = (value: number, elsewhere: number) => half.map((_, j) => (j === dimension ? value : elsewhere));
  const scaled = (t: number) => (t - middle[dimension]) / half[dimension];
  const margins = marginsOf(solution).map((margin) => margin / half[dimension]);
  const patches = pieces.map(
    (piece, k): Patch => ({
      low: inTime(k === 0 ? -Infinity : scaled(piece.window.start), -Infinity),
      high: inTime(k === pieces.length - 1 ? Infinity : scaled(piece.window.end), Infinity),
      lowMargin: inTime(margins[k], 0),
      highMargin: inTime(margins[k + 1] ?? 0, 0),
      layers: layersOf(piece),
    }),
  );
  return { ...scalings, layers: [{ kind: "blend", patches }] };
}
