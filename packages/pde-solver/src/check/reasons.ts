// Why a tolerance was missed, in plain words and with the place.
import { placeName, rounded } from "../problem/places.ts";
import { isLinearProblem, type Problem } from "../problem/problem.ts";
import { holdsValue } from "../problem/symbols.ts";
import { type Cell, isThin, sideOf, THIN } from "../survey/partition.ts";
import type { Probe } from "../survey/probes.ts";
import type { Survey } from "../survey/survey.ts";
import type { Detail } from "../survey/walls.ts";
import { type Finding, standsOut } from "./examine.ts";

export const short = (value: number): string => value.toExponential(1);

/** A feature or a part of the boundary is blamed for being small if it is under this share of the domain. */
const SMALL = 1 / 20;
/** Whether a problem holds only derivatives of the unknown. */
export const hasFreeConstant = ({ equation, initial }: Problem, { parts, complete }: Survey): boolean =>
  complete && ![equation, ...initial, ...parts.flatMap(({ rule }) => rule.conditions)].some(holdsValue);

export const freeConstant = ({ unknown: u, timeOrder }: Problem): string =>
  `only derivatives of ${u} are given, so a constant is free; the saved model has mean 0. To fix it, give ${u} = … ${timeOrder > 0 ? "as an initial condition" : `on a part of the boundary, or a condition such as ${u}_n + ${u} = …`}`;

export const FREE_MODE =
  "the conditions leave the solution open or very nearly so, as at a resonance or under steep growth: some function can be added to it with next to no change in any residual. Change a coefficient or a boundary condition";

export const instability = ({ unknown }: Problem): string =>
  `the equation is unstable: its terms in ${unknown} can amplify a small error more than a thousand times`;

export const switchingAt = (problem: Problem, point: Float64Array): string =>
  `a coefficient or term jumps with ${problem.unknown} near ${placeName(problem, point)}, which diff and laplacian cannot follow; smooth it, as with tanh`;

function subjectOf({ source }: Finding): string {
  if (source === "equation") return "the equation";
  if (source === "initial") return "the initial condition";
  if (source.startsWith("periodic")) return source.replace("periodic", "periodicity in");
  return source === "boundary.all" ? "the boundary condition" : `the condition of ${source}`;
}

const dataOf = (finding: Finding) =>
  finding.source === "equation" ? "a source or coefficient of the equation" : subjectOf(finding);

/** What is small about a feature, if anything is. */
function featureAt(problem: Problem, finding: Finding): string | undefined {
  const at = finding.peak.node;
  const sharesOf = (cell: Cell) => problem.variables.map((_, j) => sideOf(cell, j) / sideOf(problem, j) || 1);
  const fineness = ({ cell }: Probe) => Math.min(...sharesOf(cell as Cell));
  const gapTo = ({ point }: Probe) => Math.hypot(...point.map((x, j) => (x - at.point[j]) / sideOf(problem, j)));
  // The residual is spread around its cause, which lies in the finest cell nearby.
  const nearby = finding.nodes.filter((node) => gapTo(node) < SMALL);
  const least = nearby.reduce((least, node) => Math.min(least, fineness(node)), 1);
  const [finest] = nearby.filter((node) => fineness(node) <= 2 * least).sort((a, b) => gapTo(a) - gapTo(b));
  const { point, normal, cell } = finest as Required<Probe>;
  const shares = sharesOf(cell);
  const narrow = [...shares.keys()].filter((j) => shares[j] <= SMALL && Math.abs(normal?.[j] ?? 0) !== 1);
  const switches = cell.cause === "jump" || cell.cause === "kink";
  if (narrow.length === 0 || (switches && fineness(finest) > THIN)) return undefined;
  const place = placeName(problem, point, normal || narrow.length > 1 ? undefined : narrow);
  const peak = `has a feature about ${rounded(sideOf(cell, narrow.toSorted((a, b) => shares[a] - shares[b])[0]), 1)} wide`;
  const what = switches ? (cell.cause === "jump" ? "jumps" : "has a kink") : cell.holds ? "is singular" : peak;
  return `${dataOf(finding)} ${what} near ${place}, which the solution does not resolve`;
}

/** A part of the boundary, if it is short. */
function shortPart(problem: Problem, finding: Finding): string | undefined {
  const ends = problem.orders.map((_, j) => Float64Array.from(finding.nodes, ({ point }) => point[j]).sort());
  const sides = ends.map((along) => along[along.length - 1] - along[0]);
  if (problem.dimension === 1 || sides.some((side, j) => side > SMALL * sideOf(problem, j))) return undefined;
  const middle = ends.map((along, j) => along[0] + sides[j] / 2);
  const place = placeName(problem, middle);
  return `${subjectOf(finding)} holds on a part only about ${rounded(Math.hypot(...sides), 1)} long near ${place}, which the solution does not resolve`;
}

function unsampledAt(problem: Problem, finding: Finding): string {
  const { point, cell } = finding.at as Required<Probe>;
  const across = [...problem.variables.keys()].filter((j) => isThin(cell, problem, j));
  const place = placeName(problem, point, across.length > 0 ? across : undefined);
  return `${dataOf(finding)} has a feature near ${place} that is too narrow to be checked; widen it`;
}

const steepAt = (problem: Problem, { at }: Finding) =>
  `a source or coefficient changes steeply with ${problem.unknown} near ${placeName(problem, at.point)}, which the solution does not resolve`;

const detailAt = (problem: Problem, { point, thickness }: Detail) =>
  thickness === undefined
    ? `the region has a re-entrant corner at ${placeName(problem, point)}, where solutions are singular and the neurons converge slowly`
    : `the region has a hole or slit only about ${rounded(thickness, 1)} across near ${placeName(problem, point)}, around which the solution is not resolved`;

const worstFirst = (findings: readonly Finding[]) => findings.toSorted((a, b) => b.likely - a.likely);

/**
 * What is small and not resolved. Least squares spreads a misfit over everything, so the worst place need not be its cause.
 * @param missed Those of the findings that matter.
 */
export function causesOf(
  problem: Problem,
  { details }: Survey,
  findings: readonly Finding[],
  missed: readonly Finding[],
): string[] {
  const firstIn = (zone: Finding["zone"], name: (finding: Finding) => string | false | undefined) =>
    worstFirst(missed.filter((finding) => finding.zone === zone))
      .map(name)
      .find(Boolean) || [];
  const causes = [
    firstIn("edge", (finding) => shortPart(problem, finding)),
    firstIn("unsampled", (finding) => unsampledAt(problem, finding)),
    firstIn("feature", (finding) => standsOut(finding, findings) && featureAt(problem, finding)),
    firstIn("steep", (finding) => standsOut(finding, findings) && steepAt(problem, finding)),
  ].flat();
  const wallsMatter = causes.length === 0 || missed.some(({ zone }) => zone === "wall");
  return details.length > 0 && wallsMatter ? [detailAt(problem, details[0]), ...causes] : causes;
}

/** Names the formula that holds worst. @param size The solution's root mean square. */
export function misfit(problem: Problem, missed: readonly Finding[], size: number, explained: boolean): string {
  const [worst] = worstFirst(missed);
  const place = placeName(problem, worst.at.point);
  if (!Number.isFinite(worst.likely)) return `${subjectOf(worst)} is not finite on the solution near ${place}`;
  const extent =
    worst.worstCase < size
      ? `holds only to ${short(worst.worstCase / size)} of the solution's size`
      : "is missed by enough to change the solution altogether";
  const fact = `${subjectOf(worst)} ${extent}, worst near ${place}`;
  const iteration = isLinearProblem(problem) ? "" : " the nonlinear iteration has not found it,";
  return explained
    ? fact
    : `${fact}: the solution has finer detail than the solver reached,${iteration} or the conditions contradict each other, as at a corner`;
}

export function disagreement(problem: Problem, distance: number, worst: Float64Array, explained: boolean): string {
  const fact = `two solves differ by ${short(distance)}, most near ${placeName(problem, worst)}`;
  return explained
    ? fact
    : `${fact}, although the residuals are small: the problem adds them up or amplifies them, or its conditions leave the solution open`;
}
