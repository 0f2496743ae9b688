// A formula's residuals on a model, and what they do to the solution.

import { argmax, dot, type Matrix, mapEntries, row, stackColumns, sum, valuesAt } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { Expr } from "@swimlab/formula";
import type { Evaluator } from "@swimlab/network";
import { withColumn } from "../problem/geometry.ts";
import type { Problem } from "../problem/problem.ts";
import { frequency, slopeOf, waveNumber } from "../problem/stiffness.ts";
import { jetsIn, normalName } from "../problem/symbols.ts";
import { sideOf } from "../survey/partition.ts";
import { type Probe, pointsOf, surfaceOf } from "../survey/probes.ts";

/** A model as the checks see it. */
export interface Examined {
  readonly problem: Problem;
  readonly evaluator: Evaluator;
  readonly backend: CpuBackend;
}

/** A probe with the time, if any, over which two windows blend there. */
export type Node = Probe & { readonly seam?: number };

export interface Residual {
  readonly node: Node;
  readonly value: number;
  /** The residual that an error of 1 would make: a smooth one, one as narrow as the node's cell, one that only drifts. */
  readonly smooth: number;
  readonly narrow: number;
  readonly drifting: number;
  /** The part of `smooth` that comes from second and higher derivatives in space alone. */
  readonly diffusing: number;
  /** The rate at which the terms in u itself make an error grow, if the formula has u_t. */
  readonly growth: number;
}

/** More derivatives than this in one pass fall out of the cache. */
const JETS_AT_ONCE = 6;
/** A sum over random points is taken for chance up to this many standard errors. */
const STANDARD_ERRORS = 2.5;
/** The stiffness is capped at this quantile of its values over the domain. */
export const TYPICAL = 0.95;

export function typical(values: readonly number[]): number {
  const finite = Float64Array.from(values).filter((value) => value > 0 && value < Infinity);
  return finite.sort()[Math.floor(TYPICAL * finite.length)] ?? 0;
}

/**
 * Formulas in the model's derivatives: points × formulas.
 * @param across A periodic axis: the unknown then stands for its difference from the opposite face.
 */
export async function formulasOn(
  { problem, evaluator, backend }: Examined,
  formulas: readonly Expr[],
  points: Matrix,
  { normals, across }: { normals?: Matrix; across?: number } = {},
): Promise<Matrix> {
  const byName = new Map(formulas.flatMap(jetsIn).map(({ name, by }) => [name, by]));
  const jets = [...byName.values()];
  const jetsAt = (x: Matrix) =>
    jets.length <= JETS_AT_ONCE ? evaluator.evaluate(x, jets) : jets.map((by) => evaluator.evaluate(x, [by])[0]);
  let columns = jetsAt(points);
  if (across !== undefined) {
    const there = jetsAt(withColumn(points, across, problem.high[across]));
    columns = columns.map((here, k) => mapEntries(here, (value, i) => value - there[k].data[i]));
  }
  const names = [...problem.variables, ...byName.keys(), ...problem.orders.map((_, axis) => normalName(axis))];
  return valuesAt(backend, names, formulas, stackColumns([points, ...columns, ...(normals ? [normals] : [])]));
}

export async function residualsOf(
  examined: Examined,
  formula: Expr,
  nodes: readonly Node[],
  across?: number,
): Promise<Residual[]> {
  if (nodes.length === 0) return [];
  const { problem } = examined;
  const { variables, dimension } = problem;
  const jets = jetsIn(formula);
  const table = await formulasOn(
    examined,
    [formula, ...jets.map(({ name }) => slopeOf(formula, name))],
    pointsOf(nodes, variables.length),
    { normals: nodes[0].normal && surfaceOf(nodes, dimension).normals, across },
  );
  const rates = variables.map((_, j) =>
    j < dimension ? waveNumber(sideOf(problem, j), dimension) : frequency(sideOf(problem, j)),
  );
  const [inValue, inRate] = [[], [dimension]].map((wanted) =>
    jets.findIndex(({ by }) => String(by) === String(wanted)),
  );
  return nodes.map((node, i) => {
    const values = row(table, i);
    let [smooth, narrow, drifting, diffusing] = [0, 0, 0, 0];
    for (const [k, { by }] of jets.entries()) {
      let [slow, fast, inTime] = [Math.abs(values[k + 1]), Math.abs(values[k + 1]), 0];
      for (const j of by) {
        // Across a seam a second derivative in time is a step's second derivative, whose effect is that step.
        slow *= j === dimension && ++inTime === 2 && node.seam ? frequency(node.seam) : rates[j];
        fast *= Math.max(rates[j], node.cell ? 1 / sideOf(node.cell, j) : 0);
      }
      smooth += slow;
      narrow += fast;
      if (inTime === by.length) drifting += slow;
      if (inTime === 0 && by.length > 1) diffusing += slow;
    }
    const growth = inValue < 0 || inRate < 0 ? 0 : -values[inValue + 1] / values[inRate + 1];
    return { node, value: values[0], smooth, narrow, drifting, diffusing, growth };
  });
}

/** Norms of some residuals, in the unknown's units. */
export interface Norms {
  /** Of the integral, which is what acts at a distance, less what the choice of points may account for. */
  readonly net: number;
  /** The L1 norm: all that the residual can do by diffusion, however narrow it is. */
  readonly gross: number;
  /** The integral's share of that: 1 if the residual has one sign. */
  readonly bias: number;
  /** The L2 norm of the error that it makes on the spot. */
  readonly local: number;
  /** The node that adds most. */
  readonly worst: Node;
}

/**
 * @param cap The most that `smooth` may be. A steep coefficient's slope is large, but hides no error.
 * @param measure What the weights are shares of.
 */
export function normsOf(residuals: readonly Residual[], cap: number, measure = 1): Norms {
  const parts = residuals.map(
    ({ node, value, smooth }) => (node.weight * value) / Math.min(smooth || cap, cap) / measure,
  );
  const sizes = parts.map((part) => (Number.isNaN(part) ? Infinity : Math.abs(part)));
  const spots = residuals.map(
    ({ node, value, narrow }) => (Math.sqrt(node.weight / measure) * value) / (narrow || cap),
  );
  const worst = argmax(sizes);
  const gross = sum(sizes);
  return gross === Infinity
    ? { net: gross, gross, bias: 1, local: gross, worst: residuals[worst].node }
    : {
        net: Math.max(0, Math.abs(sum(parts)) - STANDARD_ERRORS * Math.sqrt(dot(parts, parts))),
        gross,
        bias: Math.abs(sum(parts)) / gross,
        local: Math.sqrt(dot(spots, spots)),
        worst: residuals[worst].node,
      };
}
