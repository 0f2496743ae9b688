// Which boundary rule holds where.
import { type Backend, entry, InputError, range, row, sum, valuesAt } from "@swimlab/core-tensor";
import { grainOf, type Surface, slopesOf } from "./geometry.ts";
import { placeName } from "./places.ts";
import type { Problem } from "./problem.ts";

/** A point is on a face, or where a key's formula is 0, to within this share of the domain along each axis. */
const ON = 1e-9;

const isPeriodic = ({ periodic }: Problem, { normals }: Surface, i: number) =>
  periodic.some((axis) => entry(normals, i, axis) !== 0);

/** For each point, the first rule that holds there, or −1. */
export async function rulesAt(problem: Problem, surface: Surface, backend: Backend): Promise<Int32Array> {
  const { boundary, variables, dimension, periodic, low, high } = problem;
  const { points, normals } = surface;
  const ruleOf = new Int32Array(points.rows).fill(-1);
  if (points.rows === 0) return ruleOf;
  const slack = problem.orders.map((_, j) => ON * (high[j] - low[j]) + grainOf(problem, j));
  const assign = (rule: number, holds: (i: number) => boolean) => {
    for (let i = 0; i < points.rows; i++) if (ruleOf[i] < 0 && holds(i)) ruleOf[i] = rule;
  };
  const open = (i: number) => !isPeriodic(problem, surface, i);
  const facing = (axis: number, i: number) => Math.abs(entry(normals, i, axis)) === 1;
  for (const [rule, { where }] of boundary.entries()) {
    if (!where) assign(rule, open);
    else if ("axis" in where) {
      const { axis } = where;
      const atEnd = (i: number) =>
        [low, high].some((end) => Math.abs(entry(points, i, axis) - end[axis]) < slack[axis]);
      assign(rule, (i) => facing(axis, i) && atEnd(i));
    } else if ("zero" in where) {
      const values = await valuesAt(backend, variables, [where.zero, ...slopesOf(where.zero, problem)], points);
      // The slopes put the slack in the formula's own units. At the tip of a root they are not finite.
      const allowed = (i: number) =>
        sum(slack.map((by, j) => by * Math.abs(entry(values, i, j + 1))).filter(Number.isFinite));
      assign(rule, (i) => Math.abs(entry(values, i, 0)) <= allowed(i));
    } else {
      const { data } = await valuesAt(backend, variables, [where.holds], points);
      // An equation names a periodic face outright. An inequality means one only if there are no others.
      assign(rule, (i) => data[i] !== 0 && (open(i) || periodic.length === dimension));
    }
  }
  // A region's wall that no rule has taken goes with the faces that it is parallel to.
  for (const [rule, { where }] of boundary.entries())
    if (where && "axis" in where) assign(rule, (i) => facing(where.axis, i));
  return ruleOf;
}

/** An order of 2 m needs m conditions at each point, and an odd one needs one more on some side. */
export function checkCounts(problem: Problem, surface: Surface, ruleOf: Int32Array): void {
  const { orders, variables, boundary } = problem;
  const { points, normals } = surface;
  const open = range(points.rows).filter((i) => !isPeriodic(problem, surface, i));
  const countAt = (i: number) => boundary[ruleOf[i]]?.conditions.length ?? 0;
  const across = (i: number) => [...orders.keys()].filter((axis) => entry(normals, i, axis) !== 0);
  const neededAt = (i: number) => Math.floor(Math.max(...across(i).map((axis) => orders[axis])) / 2);
  const lacking = open.find((i) => countAt(i) < neededAt(i));
  if (lacking !== undefined) {
    throw new InputError(
      `boundary: at ${placeName(problem, row(points, lacking), across(lacking))} the equation needs ${neededAt(lacking)} condition(s), and has ${countAt(lacking)}`,
    );
  }
  for (const [axis, order] of orders.entries()) {
    const facing = open.filter((i) => entry(normals, i, axis) !== 0);
    if (order % 2 === 0 || facing.length === 0 || facing.some((i) => 2 * countAt(i) > order)) continue;
    throw new InputError(
      `boundary: an equation of order ${order} in ${variables[axis]} needs ${(order + 1) / 2} condition(s) on one side of it, or periodic`,
    );
  }
}
