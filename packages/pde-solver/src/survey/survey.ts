// What a problem's formulas say about where to look: its narrow features, and every part of its boundary.
// It knows nothing of any solver.

import { InputError } from "@swimlab/core-tensor";
import type { Expr } from "@swimlab/formula";
import type { Workspace } from "../context.ts";
import type { BoundaryRule } from "../problem/boundary.ts";
import { startOf } from "../problem/problem.ts";
import { checkCounts, rulesAt } from "../problem/rules.ts";
import { refuseJumps } from "./jumps.ts";
import type { Box } from "./partition.ts";
import { evenProbes, type Probe, Prober, surfaceOf } from "./probes.ts";
import { roughTerms } from "./terms.ts";
import { type Detail, findWalls } from "./walls.ts";

/** A quadrature rule for the small cells around one term's features. */
export type Zone = readonly Probe[];

/** The part of the boundary that one rule has. */
export interface Part {
  readonly rule: BoundaryRule;
  /** Evenly spread over the faces or the ball. */
  readonly spread: Zone;
  /** On each of the region's walls. */
  readonly walls: readonly Zone[];
  /** Where one rule gives way to another, which is all of a small part. */
  readonly edges: readonly Zone[];
  /** At the features of its conditions. */
  readonly features: readonly Zone[];
}

export interface Survey {
  /** At the features of the equation, and of the initial conditions. */
  readonly equation: readonly Zone[];
  readonly initial: readonly Zone[];
  readonly parts: readonly Part[];
  readonly details: readonly Detail[];
  /** What the user wrote to no effect. */
  readonly notes: readonly string[];
  /** Whether the budget let every formula be searched. */
  readonly complete: boolean;
}

/** Points for one term, for all terms of a formula, and for the whole boundary. */
const POINTS = { term: 1000, formula: 6000, boundary: 2000 };
/** Beyond this dimension the boundary gets fewer points, so that they cost no more. */
const FULL_DIMENSIONS = 25;
/** Evenly spread points see what lies in a cell with more than this share of the box. */
export const SMALL_CELL = 1 / 64;

/** Refuses a problem that cannot be solved as it is written. */
export async function surveyOf(workspace: Workspace): Promise<Survey> {
  const { problem, backend } = workspace;
  const { variables, dimension, boundary } = problem;
  const prober = new Prober(workspace);
  const drawn = await prober.geometry.boundary(Math.ceil(POINTS.boundary / Math.ceil(dimension / FULL_DIMENSIONS)));
  await refuseJumps(workspace, prober);

  async function zonesOf(formulas: readonly Expr[], box: Box, where: "inside" | "onBoundary"): Promise<Zone[]> {
    const terms = roughTerms(formulas, variables);
    const count = Math.min(POINTS.term, POINTS.formula / terms.length);
    const zones: Zone[] = [];
    for (const term of terms) {
      const cells = await prober.cells(term, box, where === "inside" ? prober.meetsDomain : prober.meetsBoundary);
      const small = cells.filter(({ volume }) => volume <= SMALL_CELL);
      if (small.length > 0) zones.push(await prober[where](small, count));
    }
    return zones;
  }

  const spread = evenProbes(problem, drawn, 2 * dimension);
  const { zones: walls, details } = await findWalls(workspace, prober);
  const keys = boundary.flatMap(({ where }) => (where && "holds" in where ? where.holds : []));
  const edges = await zonesOf(keys, problem, "onBoundary");
  const features: Zone[][] = [];
  for (const { conditions } of boundary) features.push(await zonesOf(conditions, problem, "onBoundary"));

  const all = [spread, walls, edges, features].flat(3);
  const surface = surfaceOf(all, dimension);
  const rules = await rulesAt(problem, surface, backend);
  const ruleOf = new Map(all.map((probe, i) => [probe, rules[i]]));
  checkCounts(problem, surface, rules);
  const notes: string[] = [];
  const parts = boundary.flatMap((rule, k): Part[] => {
    const own = (zones: readonly Zone[]) =>
      zones.map((zone) => zone.filter((probe) => ruleOf.get(probe) === k)).filter(({ length }) => length > 0);
    if (rules.includes(k))
      return [{ rule, spread: own([spread]).flat(), walls: own(walls), edges: own(edges), features: own(features[k]) }];
    const unused = `boundary.${rule.key}: no part of the boundary over ${variables.slice(0, dimension)} is left for it`;
    if (!prober.complete) return [];
    if (rule.where) throw new InputError(unused);
    notes.push(`${unused}, so it has no effect`);
    return [];
  });

  return {
    equation: await zonesOf([problem.equation], problem, "inside"),
    initial: await zonesOf(problem.initial, startOf(problem), "inside"),
    parts,
    details,
    notes,
    complete: prober.complete,
  };
}
