// The length and the degree of time windows. As in an embedded Runge–Kutta pair, the last polynomials of a window, its
// tail, estimate the error in time. The last of p polynomials scales as the window's length to the power p − 1.
import type { Random } from "@swimlab/core-tensor";
import type { Problem } from "../problem/problem.ts";
import type { Estimate } from "./adaptation.ts";
import type { Basis } from "./basis.ts";
import type { Window } from "./legendre.ts";

/** The tail may be this many times the goal, since the first polynomial that is left out is smaller. */
export const TAIL_ALLOWANCE = 2;
/** A defect below this share of the solution's size may be rounding. */
export const ROUNDING = 1e-8;
/** Neurons × polynomials. A step costs their cube: the degree aims at `usual`, and a window keeps its own up to `kept`. */
const UNKNOWNS = { usual: 700, kept: 1050, most: 4000 };
/** With fewer, windows are short and many. Beyond one dimension the neurons need most of the unknowns. */
const POLYNOMIALS = { leastOnLine: 10, least: 7, most: 16 };
/** Shares of the whole time. The first length is drawn, so that two solves have different seams. */
const LENGTH = { first: [0.08, 0.12], shortest: 1e-7 } as const;
/** The predicted length is cut by these factors, so that the next try is likely to be accepted. */
const SAFETY = { accepted: 0.9, rejected: 0.85 };
/** Limits on a length over the last one. Where windows are costly, a bold guess saves many. */
const CHANGE = { least: 0.2, most: 2, mostIfCostly: 10 };
/** A window is stretched by up to this factor to reach a limit, which would otherwise leave a sliver. */
const STRETCH = 1.2;
/** If more neurons change the defect and the tail by less than this share, the error may lie in time. */
const UNCHANGED = 0.15;
/** The defect that a tail of 1 can explain, by the order in time: each derivative magnifies what is left out. */
const TAIL_GAIN = [0, 3, 200];

const leastPolynomials = ({ dimension }: Problem) => (dimension === 1 ? POLYNOMIALS.leastOnLine : POLYNOMIALS.least);
const durationOf = ({ low, high, dimension }: Problem) => high[dimension] - low[dimension];
const lengthFactor = (allowed: number, found: number, { polynomials }: Window) =>
  (allowed / found) ** (1 / (polynomials - 1));

export const shortestLength = (problem: Problem): number => LENGTH.shortest * durationOf(problem);

export const firstLength = (problem: Problem, random: Random): number =>
  durationOf(problem) * random.uniform(...LENGTH.first);

export const mostNeurons = (problem: Problem): number =>
  Math.floor(UNKNOWNS.most / (problem.timeOrder > 0 ? leastPolynomials(problem) : 1));

const polynomialsFor = (problem: Problem, { size }: Basis): number =>
  Math.max(leastPolynomials(problem), Math.min(POLYNOMIALS.most, Math.floor(UNKNOWNS.usual / size)));

/** A window of about `length` that ends by `limit`. */
export function windowFrom(problem: Problem, basis: Basis, start: number, length: number, limit: number): Window {
  const end = start + STRETCH * length > limit ? limit : start + length;
  return { start, end, polynomials: polynomialsFor(problem, basis) };
}

/** The same window, with no more polynomials than an enlarged basis can afford. */
export function windowOn(problem: Problem, basis: Basis, window: Window): Window {
  const affordable = Math.max(polynomialsFor(problem, basis), Math.floor(UNKNOWNS.kept / basis.size));
  return { ...window, polynomials: Math.min(window.polynomials, affordable) };
}

/** A shorter window, if the error lies in time. @param before The best solve of this window on fewer neurons. */
export function shortened(problem: Problem, goal: number, now: Estimate, before?: Estimate): Window | undefined {
  const [{ defect, tail, size }, { window }] = [now, now.piece];
  const unchanged =
    before && [defect / before.defect, tail / before.tail].every((ratio) => Math.abs(ratio - 1) < UNCHANGED);
  const fromTime =
    unchanged && defect > Math.max(goal, ROUNDING * size) && defect < TAIL_GAIN[problem.timeOrder] * tail;
  if (!(fromTime || tail > Math.max(TAIL_ALLOWANCE * goal, defect))) return undefined;
  const factor = fromTime ? lengthFactor(goal, defect, window) : lengthFactor(TAIL_ALLOWANCE * goal, tail, window);
  return {
    ...window,
    end: window.start + Math.max(CHANGE.least, SAFETY.rejected * factor) * (window.end - window.start),
  };
}

/** The length to try after an accepted window. What a degree can span grows as its square. */
export function nextLength(problem: Problem, goal: number, { piece, defect, tail }: Estimate, costly: boolean): number {
  const { window, basis } = piece;
  const most = costly ? CHANGE.mostIfCostly : CHANGE.most;
  const factor = SAFETY.accepted * lengthFactor(TAIL_ALLOWANCE * Math.max(goal, defect), tail, window) || most;
  return (
    (window.end - window.start) * Math.min(most, factor) * (polynomialsFor(problem, basis) / window.polynomials) ** 2
  );
}
