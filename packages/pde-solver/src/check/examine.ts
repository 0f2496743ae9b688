// Checks the equation and each condition on a finished model: all over, and at every feature that the survey found.

import { type Random, sum } from "@swimlab/core-tensor";
import type { Expr } from "@swimlab/formula";
import { Geometry } from "../problem/geometry.ts";
import { periodicJets } from "../problem/sites.ts";
import { frequency } from "../problem/stiffness.ts";
import { holdsValue, isValueCondition } from "../problem/symbols.ts";
import { evenProbes, pointsOf, probesUntil, weightOf } from "../survey/probes.ts";
import type { Part, Survey, Zone } from "../survey/survey.ts";
import { withBarriers } from "./barriers.ts";
import { steepZones } from "./crossings.ts";
import { diffuses, isSteadyField, undampedShare } from "./fading.ts";
import { type Examined, type Node, normsOf, type Residual, residualsOf, TYPICAL, typical } from "./residuals.ts";
import { boundedOverCells } from "./unsampled.ts";

/** A stretch of time in which the model is one smooth function, or two blend. Each is checked, however short. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly seam?: boolean;
}

/** A formula with its key in the problem file. */
type Imposed = { readonly source: string; readonly formula: Expr };

/** How well one formula holds in one zone. The errors are in the unknown's units. */
export interface Finding {
  /** The formula's key in the problem file. */
  readonly source: string;
  /**
   * `steep` is where the solution passes through a narrow feature in its own values. `unsampled` is a bound, where a
   * feature may be too narrow for any point to fall in it.
   */
  readonly zone: "spread" | "feature" | "unsampled" | "steep" | "wall" | "edge";
  /** The error that the residual probably makes, and the error if none of it cancels. */
  readonly likely: number;
  readonly worstCase: number;
  /** The residual's mean size, and the residual that is largest. */
  readonly mean: number;
  readonly peak: Residual;
  /** Where it adds most. */
  readonly at: Node;
  readonly nodes: readonly Node[];
}

export interface Examination {
  readonly findings: readonly Finding[];
  /** The root mean square of the equation's residual, and the same in the unknown's units. */
  readonly residual: number;
  readonly weightedResidual: number;
  /** The logarithm of the factor by which the terms in u itself can amplify an error over the time covered. */
  readonly growth: number;
}

export interface CheckPlan {
  /** None for a steady problem. */
  readonly spans: readonly Span[];
  /** How many points to spread over the domain. */
  readonly points: number;
  /** Of a steady problem's residual into its error, where that is known. */
  readonly amplification?: number;
}

/**
 * A least-squares residual oscillates about 0 on the neurons' scale, and an equation with derivatives smooths that away:
 * this share of its L1 norm counts. The net residual counts in full, and so does a wrong value that
 * nothing smooths.
 */
const OSCILLATING = 1 / 10;
/** That share holds up to this amplification, and grows with a larger one, as near a resonance. */
const WELL_CONDITIONED = 3;
/** The conditions get these shares of the equation's points: they hold in one dimension fewer. */
const POINT_SHARES = { initial: 1 / 2, boundary: 1 / 4 };
/** Points in each span of time, however short. With fewer, a mean residual is mostly chance. */
const LEAST_IN_SPAN = 48;
/** A feature is overlooked if its residual is so many times the mean elsewhere, and this share of it has one sign. */
const OVERLOOKED = { ratio: 100, bias: 0.9 };

/** Growth is counted up to e to this power, which lifts rounding to the size of the solution. */
const MOST_GROWTH = 36;

/** Whether a peak is above `ratio` times the mean residual of its formula all over. */
export const standsOut = (
  { source, peak }: Pick<Finding, "source" | "peak">,
  findings: readonly Finding[],
  ratio = 1,
): boolean =>
  !findings.some(
    (other) => other.zone === "spread" && other.source === source && ratio * other.mean > Math.abs(peak.value),
  );

export async function examine(
  examined: Examined,
  survey: Survey,
  { spans, points, amplification: given = 1 }: CheckPlan,
  random: Random,
): Promise<Examination> {
  const { problem, backend } = examined;
  const { dimension, low, equation, initial, periodic } = problem;
  const geometry = new Geometry({ problem, backend, random });
  const end = spans.at(-1)?.end;

  /** The same points in space, at times in every span. */
  function throughTime(zone: Zone, count = zone.length): Node[] {
    if (end === undefined || zone.length === 0) return [...zone];
    const total = weightOf(zone);
    let next = 0;
    const order = random.sample(zone.length);
    return spans.flatMap((span) => {
      const duration = span.end - span.start;
      const length = Math.max(LEAST_IN_SPAN, span.seam ? 0 : Math.ceil((2 * count) / (spans.length + 1)));
      const some = Array.from({ length }, () => zone[order[next++ % zone.length]]);
      const scale = ((total / weightOf(some)) * duration) / (end - low[dimension]);
      return some.map((probe, k) => ({
        ...probe,
        point: probe.point.with(dimension, span.start + ((k + random.uniform()) / length) * duration),
        weight: probe.weight * scale,
        seam: span.seam ? duration : undefined,
      }));
    });
  }

  const space = evenProbes(problem, { points: await geometry.interior(points) }, 1);
  const inside = await residualsOf(examined, equation, throughTime(space, points));
  const stiffness = typical(inside.map(({ smooth }) => smooth));
  const amplification = end === undefined ? Math.max(1, given) : accumulation(survey.parts, inside, stiffness);

  const oscillating = OSCILLATING * Math.max(1, given / WELL_CONDITIONED);

  const rates = Float64Array.from(inside, ({ growth }) => growth).sort();
  const growth =
    problem.timeOrder === 1 ? rates[Math.floor(TYPICAL * rates.length)] * ((end as number) - low[dimension]) : 0;

  const findings: Finding[] = [];
  /** @param cap,measure See `normsOf`. Without a cap, the residuals' own typical stiffness is taken. */
  function record(
    { source, formula }: Imposed,
    zone: Finding["zone"],
    residuals: Residual[],
    cap: number,
    measure = 1,
  ) {
    if (residuals.length === 0) return;
    const norms = normsOf(residuals, cap || typical(residuals.map(({ smooth }) => smooth)) || 1, measure);
    const nodes = residuals.map(({ node }) => node);
    const mean = sum(residuals.map(({ node, value }) => node.weight * Math.abs(value))) / weightOf(nodes);
    const peak = residuals.reduce((most, each) => (Math.abs(each.value) > Math.abs(most.value) ? each : most));
    const isValue = isValueCondition(formula);
    const fades = source === "initial" ? diffuses(problem) : isValue && isSteadyField(problem);
    const smoothed = !isValue || (fades && (source === "initial" || zone === "spread" || zone === "feature"));
    const overlooked =
      zone === "unsampled" ||
      (zone === "feature" && norms.bias > OVERLOOKED.bias && standsOut({ source, peak }, findings, OVERLOOKED.ratio));
    // Its sign is no chance, however few points fall in it.
    const net = overlooked ? norms.bias * norms.gross : norms.net;
    const gain = isValue ? 1 : amplification;
    // How much of the L1 norm and of the local error counts. A second solve shows growth, but not of errors that both make.
    const grossShare =
      (smoothed ? oscillating : 1) * (overlooked ? Math.exp(Math.min(Math.max(0, growth), MOST_GROWTH)) : 1);
    const localShare = zone !== "feature" ? 0 : fades && !overlooked ? undampedShare(problem, norms, inside) : 1;
    const likely = Math.max(gain * net, grossShare * norms.gross, localShare && localShare * norms.local);
    findings.push({
      source,
      zone,
      at: norms.worst,
      mean,
      peak,
      nodes,
      likely,
      worstCase: Math.max(likely, gain * norms.gross),
    });
  }
  /** Returns the formula's typical stiffness there. */
  async function check(imposed: Imposed, zone: Finding["zone"], nodes: readonly Node[], cap = 0, measure = 1) {
    const { source, formula } = imposed;
    const found = await residualsOf(examined, formula, nodes);
    const residuals = source === "equation" && zone === "feature" ? withBarriers(found, inside, measure) : found;
    record(imposed, zone, residuals, cap, measure);
    if (zone === "feature")
      record(imposed, "unsampled", await boundedOverCells(examined, formula, residuals), cap, measure);
    return typical(found.map(({ smooth }) => smooth));
  }

  const governing = { source: "equation", formula: equation };
  record(governing, "spread", inside, stiffness);
  // A zone's weights are shares of the box, and the domain may be a small part of that.
  const volume = await geometry.share();
  for (const zone of survey.equation) await check(governing, "feature", probesUntil(zone, end), stiffness, volume);
  const offSeams = inside.flatMap(({ node }) => (node.seam ? [] : node));
  for (const zone of await steepZones(examined, pointsOf(offSeams, low.length), random))
    await check(governing, "steep", zone, stiffness);
  for (const imposed of initial.map((formula) => ({ source: "initial", formula }))) {
    await check(imposed, "spread", space.slice(0, Math.ceil(POINT_SHARES.initial * points)));
    for (const zone of survey.initial) await check(imposed, "feature", zone, 0, volume);
  }

  const onBoundary = Math.ceil(POINT_SHARES.boundary * points);
  for (const { rule, spread, walls, edges, features } of survey.parts) {
    const area = Math.max(...[spread, ...walls, ...edges].map(weightOf));
    for (const formula of rule.conditions) {
      const imposed = { source: `boundary.${rule.key}`, formula };
      // A flux acts by its area. A value holds the solution around it however small its part is.
      const measureOf = (own: number) => (holdsValue(formula) ? own : Math.max(1, own));
      let cap = await check(imposed, "spread", throughTime(spread, onBoundary), 0, measureOf(weightOf(spread)));
      for (const wall of walls) {
        const onWall = await check(imposed, "wall", throughTime(wall), 0, measureOf(weightOf(wall)));
        cap ||= onWall;
      }
      for (const edge of edges) await check(imposed, "edge", throughTime(edge), 0, measureOf(area));
      for (const zone of features) await check(imposed, "feature", probesUntil(zone, end), cap, measureOf(area));
    }
  }
  for (const axis of periodic) {
    const face = space
      .slice(0, Math.ceil(onBoundary / periodic.length))
      .map((probe) => ({ ...probe, point: probe.point.with(axis, low[axis]) }));
    for (const formula of periodicJets(problem, axis)) {
      const residuals = await residualsOf(examined, formula, throughTime(face), axis);
      record({ source: `periodic ${problem.variables[axis]}`, formula }, "spread", residuals, 0, weightOf(face));
    }
  }

  const residual = Math.sqrt(sum(inside.map(({ node, value }) => node.weight * value ** 2)));
  return { findings, growth, residual, weightedResidual: normsOf(inside, stiffness || 1).local };
}

/**
 * How much longer an error lasts than the stiffness assumes. What is put in stays for all the time that is left,
 * unless it diffuses out through a boundary that holds the solution.
 */
function accumulation(parts: readonly Part[], inside: readonly Residual[], stiffness: number): number {
  const drifting = typical(inside.map(({ drifting }) => drifting));
  const anchored = parts.some(({ rule }) => rule.conditions.some(isValueCondition));
  return stiffness / ((anchored ? Math.max(0, stiffness - drifting) : 0) + drifting / frequency(1)) || 1;
}
