// Where each condition of a problem is imposed.
import { type Backend, entry, type Matrix, range, takeRows } from "@swimlab/core-tensor";
import type { Expr } from "@swimlab/formula";
import { type Surface, withColumn } from "./geometry.ts";
import type { Problem } from "./problem.ts";
import { rulesAt } from "./rules.ts";
import { unknownBy } from "./symbols.ts";

/** The variable under which a site's formula reads its `given` values. No parsed formula can contain it. */
export const GIVEN = "given value";

/** A formula that should be 0, with the collocation points at which it is imposed. */
export interface Site {
  readonly formula: Expr;
  readonly points: Matrix;
  readonly normals?: Matrix;
  /** The unknown stands for its value at the points less its value at these. */
  readonly opposite?: Matrix;
  /** A value for each point, which the formula reads as `GIVEN`. */
  readonly given?: Matrix;
  /** It holds at the start of a time window, not throughout. */
  readonly atStart?: boolean;
}

/** The derivatives that agree on the two faces across a periodic axis. */
export const periodicJets = ({ orders }: Problem, axis: number): Expr[] =>
  Array.from({ length: Math.max(1, orders[axis]) }, (_, order) => unknownBy(new Array(order).fill(axis)));

/** The conditions that hold at some points of the boundary. */
export async function boundarySites(problem: Problem, surface: Surface, backend: Backend): Promise<Site[]> {
  const { periodic, high, boundary } = problem;
  const all = range(surface.points.rows);
  const sites = periodic.flatMap((axis): Site[] => {
    const points = takeRows(
      surface.points,
      all.filter((i) => entry(surface.normals, i, axis) < 0),
    );
    const opposite = withColumn(points, axis, high[axis]);
    return periodicJets(problem, axis).map((formula) => ({ formula, points, opposite }));
  });
  const ruleOf = await rulesAt(problem, surface, backend);
  for (const [rule, { conditions }] of boundary.entries()) {
    const rows = all.filter((i) => ruleOf[i] === rule);
    const part = { points: takeRows(surface.points, rows), normals: takeRows(surface.normals, rows) };
    if (rows.length > 0) sites.push(...conditions.map((formula) => ({ formula, ...part })));
  }
  return sites;
}
