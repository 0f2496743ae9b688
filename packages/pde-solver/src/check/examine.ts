// Checks the equation and each condition on a finished model: all over, and at every feature that the survey found.

import { type Matrix, type Random, row, sum } from "@swimlab/core-tensor";
import type { Expr } from "@swimlab/formula";
import { Geometry } from "../problem/geometry.ts";
import { periodicJets } from "../problem/sites.ts";
import { frequency } from "../problem/stiffness.ts";
import { holdsValue, isValueCondition } from "../problem/symbols.ts";
import { type Probe, pointsOf } from "../survey/probes.ts";
import type { Part, Survey, Zone } from "../survey/survey.ts";
import { withBarriers } from "./barriers.ts";
import { steepZones } from "./crossings.ts";
import { diffuses, isSteadyField, lasting } from "./fading.ts";
import {
  type Examined,
  type Node,
  type Norms,
  normsOf,
  type Residual,
  residualsOf,
  TYPICAL,
  typical,
} from "./residuals.ts";
import { boundedOverCells } from "./unsampled.ts";

/** A stretch of time in which the model is one smooth function, or two blend. Each is checked, however short. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly seam?: boolean;
}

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

export interface Scrutiny {
  /** None for a steady problem. */
  readonly spans: readonly Span[];
  /** How many points to spread over the domain. */
  readonly points: number;
  /** Of a steady problem's residual into its error, where that is known. */
  readonly amplification?: number;
}

/**
 * A least-squares residual swings about 0 on the neurons' scale, and an equation with derivatives smooths that away:
 * this share of its L1 norm counts. The net residual counts in full, and so does a wrong value that
 * nothing smooths.
 */
const SWINGING = 1 / 10;
/** That share holds up to this amplification, and grows with a larger one, as near a resonance. */
const WELL_CONDITIONED = 3;
/** Points in each span of time. */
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

const weightOf = (zone: readonly Probe[]) => sum(zone.map(({ weight }) => weight));

export async function examine(
  examined: Examined,
  survey: Survey,
  { spans, points, amplification: given = 1 }: Scrutiny,
  random: Random,
): Promise<Examination> {
  const { problem, backend } = examined;
  const { dimension, low, equation, initial, periodic } = problem;
  const geometry = new Geometry(problem, backend, random);
  const end = spans.at(-1)?.end;
  const covered = (zone: Zone) => zone.filter(({ point }) => end === undefined || point[dimension] <= end);
  const probesAt = (space: Matrix): Probe[] =>
    Array.from({ length: space.rows }, (_, i) => ({
      point: low.map((start, j) => row(space, i)[j] ?? start),
      weight: 1 / space.rows,
    }));

  /** The same points in space, at times in every span. */
  function throughTime(zone: Zone, count: number): Node[] {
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

  const space = probesAt(await geometry.interior(points));
  const inside = await residualsOf(examined, equation, throughTime(space, points));
  const stiffness = typical(inside.map(({ smooth }) => smooth));
  const amplification = end === undefined ? Math.max(1, given) : lingering(survey.parts, inside, stiffness);

  const swinging = SWINGING * Math.max(1, given / WELL_CONDITIONED);

  const rates = Float64Array.from(inside, ({ growth }) => growth).sort();
  const growth =
    problem.timeOrder === 1 ? rates[Math.floor(TYPICAL * rates.length)] * ((end as number) - low[dimension]) : 0;

  const findings: Finding[] = [];
  function record(
    source: string,
    formula: Expr,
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
    const effect = effectOf(
      { ...norms, net },
      {
        gain: isValue ? 1 : amplification,
        // A second solve shows how errors grow, but not those that both solves make.
        grossShare: (smoothed ? swinging : 1) * (overlooked ? Math.exp(Math.min(Math.max(0, growth), MOST_GROWTH)) : 1),
        localShare: zone !== "feature" ? 0 : fades && !overlooked ? lasting(problem, norms, inside) : 1,
      },
    );
    findings.push({ source, zone, at: norms.worst, mean, peak, nodes, ...effect });
  }
  /** Returns the formula's typical stiffness there. */
  async function check(
    source: string,
    formula: Expr,
    zone: Finding["zone"],
    nodes: readonly Node[],
    cap = 0,
    measure = 1,
  ) {
    const found = await residualsOf(examined, formula, nodes);
    const residuals = source === "equation" && zone === "feature" ? withBarriers(found, inside, measure) : found;
    record(source, formula, zone, residuals, cap, measure);
    if (zone === "feature")
      record(source, formula, "unsampled", await boundedOverCells(examined, formula, residuals), cap, measure);
    return typical(found.map(({ smooth }) => smooth));
  }

  record("equation", equation, "spread", inside, stiffness);
  // A zone's weights are shares of the box, and the domain may be a small part of that.
  const volume = await geometry.share();
  for (const zone of survey.equation) await check("equation", equation, "feature", covered(zone), stiffness, volume);
  const searched = pointsOf(
    inside.flatMap(({ node }) => (node.seam ? [] : node)),
    low.length,
  );
  for (const zone of await steepZones(examined, searched, random))
    await check("equation", equation, "steep", zone, stiffness);
  for (const formula of initial) {
    await check("initial", formula, "spread", space.slice(0, Math.ceil(points / 2)));
    for (const zone of survey.initial) await check("initial", formula, "feature", zone, 0, volume);
  }

  const onBoundary = Math.ceil(points / 4);
  for (const { rule, spread, walls, edges, features } of survey.parts) {
    const source = `boundary.${rule.key}`;
    const area = Math.max(...[spread, ...walls, ...edges].map(weightOf));
    for (const formula of rule.conditions) {
      // A flux acts by its area. A value holds the solution around it however small its part is.
      const measureOf = (own: number) => (holdsValue(formula) ? own : Math.max(1, own));
      let cap = await check(source, formula, "spread", throughTime(spread, onBoundary), 0, measureOf(weightOf(spread)));
      for (const wall of walls) {
        const onWall = await check(
          source,
          formula,
          "wall",
          throughTime(wall, wall.length),
          0,
          measureOf(weightOf(wall)),
        );
        cap ||= onWall;
      }
      for (const edge of edges)
        await check(source, formula, "edge", throughTime(edge, edge.length), 0, measureOf(area));
      for (const zone of features) await check(source, formula, "feature", covered(zone), cap, measureOf(area));
    }
  }
  for (const axis of periodic) {
    const face = space
      .slice(0, Math.ceil(onBoundary / periodic.length))
      .map((probe) => ({ ...probe, point: probe.point.with(axis, low[axis]) }));
    for (const formula of periodicJets(problem, axis)) {
      const residuals = await residualsOf(examined, formula, throughTime(face, face.length), axis);
      record(`periodic ${problem.variables[axis]}`, formula, "spread", residuals, 0, weightOf(face));
    }
  }

  const residual = Math.sqrt(sum(inside.map(({ node, value }) => node.weight * value ** 2)));
  return { findings, growth, residual, weightedResidual: normsOf(inside, stiffness || 1).local };
}

/**
 * How much longer an error lasts than the stiffness assumes. What is put in stays for all the time that is left,
 * unless it diffuses out through a boundary that holds the solution.
 */
function lingering(parts: readonly Part[], inside: readonly Residual[], stiffness: number): number {
  const drifting = typical(inside.map(({ drifting }) => drifting));
  const anchored = parts.some(({ rule }) => rule.conditions.some(isValueCondition));
  return stiffness / ((anchored ? Math.max(0, stiffness - drifting) : 0) + drifting / frequency(1)) || 1;
}

/** The gain is of the residual into the error. The shares say how much of the L1 norm and of the local error counts. */
function effectOf(
  { net, gross, local }: Norms,
  { gain, grossShare, localShare }: { gain: number; grossShare: number; localShare: number },
) {
  const likely = Math.max(gain * net, grossShare * gross, localShare && localShare * local);
  return { likely, worstCase: Math.max(likely, gain * gross) };
}
