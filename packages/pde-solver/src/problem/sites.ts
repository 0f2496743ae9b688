// Where each condition of a problem is imposed.
import {
  type Backend,
  type Expr,
  entry,
  InputError,
  type Matrix,
  range,
  row,
  stackRows,
  tabulate,
  takeRows,
  variable,
} from "@swimlab/core-tensor";
import { type Geometry, type Surface, valuesAt } from "./geometry.ts";
import type { Problem } from "./problem.ts";
import { jetName } from "./symbols.ts";

/** A formula that should be 0 at some points. */
export interface Site {
  readonly formula: Expr;
  readonly points: Matrix;
  readonly normals?: Matrix;
  /** The unknown stands for its value at the points less its value at these. */
  readonly opposite?: Matrix;
  /** A value for each point, which the formula reads as `given value`. */
  readonly given?: Matrix;
  /** It holds at the start of a time window, not throughout. */
  readonly atStart?: boolean;
}

/** Refuses a boundary with too few conditions. @param count About how many points to put on it. */
export async function boundarySites(
  problem: Problem,
  geometry: Geometry,
  count: number,
  backend: Backend,
): Promise<Site[]> {
  const { dimension, periodic, orders, variables, high, level, ball, boundary } = problem;
  const perFace = Math.ceil(count / (2 * dimension));
  const sites: Site[] = [];
  const surfaces = level ? [await geometry.curved(count)] : [];
  for (let axis = 0; axis < dimension && !ball; axis++) {
    const start = await geometry.face(axis, -1, perFace);
    if (!periodic.includes(axis)) {
      surfaces.push(start, await geometry.face(axis, 1, perFace));
      continue;
    }
    const opposite = tabulate(start.points.rows, dimension, (i, j) =>
      j === axis ? high[j] : entry(start.points, i, j),
    );
    for (let order = 0; order < Math.max(1, orders[axis]); order++) {
      sites.push({ formula: variable(jetName(new Array(order).fill(axis))), points: start.points, opposite });
    }
  }
  if (surfaces.length === 0) return sites;

  const surface = {
    points: stackRows(surfaces.map(({ points }) => points)),
    normals: stackRows(surfaces.map(({ normals }) => normals)),
  };
  const ruleOf = await assignRules(problem, surface, backend);
  checkCounts(
    problem,
    surface,
    ruleOf.map((rule) => boundary[rule]?.conditions.length ?? 0),
  );
  for (const [rule, { key, conditions }] of boundary.entries()) {
    const rows = range(ruleOf.length).filter((i) => ruleOf[i] === rule);
    if (rows.length === 0 && key !== "all")
      throw new InputError(
        `boundary.${key}: no part of the boundary over ${variables.slice(0, dimension)} is left for it`,
      );
    const part = { points: takeRows(surface.points, rows), normals: takeRows(surface.normals, rows) };
    if (rows.length > 0) sites.push(...conditions.map((formula) => ({ formula, ...part })));
  }
  return sites;
}

/** For each point, the first rule that holds there, or −1. */
async function assignRules(
  { boundary, variables, low, high }: Problem,
  { points, normals }: Surface,
  backend: Backend,
) {
  const ruleOf = new Int32Array(points.rows).fill(-1);
  const tiny = 1e-9 * Math.max(...high.subarray(0, points.cols).map((end, j) => end - low[j]));
  for (const [rule, { where }] of boundary.entries()) {
    const formula = where && ("zero" in where ? where.zero : "holds" in where ? where.holds : undefined);
    const values = formula && (await valuesAt(backend, variables, [formula], points)).data;
    const holds = (i: number) => {
      if (!where || "axis" in where) return !where || Math.abs(entry(normals, i, where.axis)) === 1;
      return "zero" in where ? Math.abs(values?.[i] ?? 1) < tiny : values?.[i] !== 0;
    };
    for (let i = 0; i < points.rows; i++) if (ruleOf[i] < 0 && holds(i)) ruleOf[i] = rule;
  }
  return ruleOf;
}

/** An order of 2 m needs m conditions at each point, and an odd one needs one more on some side. */
function checkCounts({ orders, variables }: Problem, { points, normals }: Surface, counts: Int32Array): void {
  const across = (i: number) => orders.filter((_, axis) => entry(normals, i, axis) !== 0);
  const lacking = counts.findIndex((count, i) => count < Math.floor(Math.max(...across(i)) / 2));
  if (lacking >= 0) {
    const named = [...row(points, lacking)].flatMap((value, j) =>
      entry(normals, lacking, j) === 0 ? [] : `${variables[j]} = ${Number(value.toPrecision(4))}`,
    );
    throw new InputError(
      `boundary: at ${named.slice(0, 4).join(", ")} the equation needs ${Math.floor(Math.max(...across(lacking)) / 2)} condition(s), and has ${counts[lacking]}`,
    );
  }
  for (const [axis, order] of orders.entries()) {
    const facing = counts.filter((_, i) => entry(normals, i, axis) !== 0);
    if (order % 2 === 0 || facing.length === 0 || facing.some((count) => 2 * count > order)) continue;
    throw new InputError(
      `boundary: an equation of order ${order} in ${variables[axis]} needs ${(order + 1) / 2} condition(s) on one side of it, or periodic`,
    );
  }
}
