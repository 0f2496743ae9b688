// Features that only the solution can place, as in diff(k(u) * u_x, x) for a k that jumps or is steep.
import {
  column,
  type Matrix,
  mapEntries,
  type Random,
  range,
  row,
  stackRows,
  takeColumns,
  takeRows,
} from "@swimlab/core-tensor";
import { type Expr, folder, variable } from "@swimlab/formula";
import { bisect, Geometry } from "../problem/geometry.ts";
import { jetNamesIn, jetsIn } from "../problem/symbols.ts";
import { jumpsBetween, OFFSETS, sizeOf } from "../survey/jumps.ts";
import { partition, sideOf } from "../survey/partition.ts";
import type { Probe } from "../survey/probes.ts";
import { SMALL_CELL, type Zone } from "../survey/survey.ts";
import { roughTerms } from "../survey/terms.ts";
import { type Examined, formulasOn } from "./residuals.ts";

/** Bisections that place a jump to a billionth of the domain, where the formula's slope still shows, and a value to rounding. */
const HALVINGS = { jump: 30, value: 44 };
/** Points on one switch, and at the steep parts of one term. */
const POINTS = { jump: 8, value: 300 };
/** How much of the domain has a value is counted in a band of this share of the values' range. */
const BAND = 1 / 16;

const rowsInside = ({ problem, backend }: Examined, points: Matrix, random: Random) =>
  new Geometry({ problem, backend, random }).inside(takeColumns(points, range(problem.dimension)));

/** The comparisons and floors in a formula that depend on the unknown. */
function switchesIn(formula: Expr): Expr[] {
  const found: Expr[] = [];
  folder((node) => (node.op === "less" || node.op === "floor") && jetsIn(node).length > 0 && found.push(node))(formula);
  return found;
}

/** A point at which the model makes something jump that the equation differentiates. @param x Points to search from. */
export async function jumpOnModel(examined: Examined, x: Matrix, random: Random): Promise<Float64Array | undefined> {
  const formulas = examined.problem.differentiated.flatMap(({ formula, scope }) =>
    scope === "equation" ? formula : [],
  );
  const valuesOf = (what: Expr, points: Matrix) => formulasOn(examined, [what], points);
  for (const formula of new Set(formulas)) {
    for (const switching of switchesIn(formula)) {
      const { data: sides } = await valuesOf(switching, x);
      const [these, those] = [true, false].map((same) => range(x.rows).filter((i) => (sides[i] === sides[0]) === same));
      if (those.length === 0) continue;
      const some = (rows: Int32Array) => range(POINTS.jump).map((k) => rows[k % rows.length]);
      const [from, to] = [these, those].map((rows) => takeRows(x, some(rows)));
      await bisect(from, to, HALVINGS.jump, async (points) =>
        Array.from((await valuesOf(switching, points)).data, (side) => side === sides[0]),
      );
      const between = (share: number) => mapEntries(from, (value, k) => value + share * (to.data[k] - value));
      const { data } = await valuesOf(formula, stackRows(OFFSETS.map((offset) => between(0.5 + offset))));
      const size = sizeOf(await valuesOf(formula, x));
      const across = (i: number) => OFFSETS.map((_, k) => data[k * POINTS.jump + i]);
      const jump = (await rowsInside(examined, from, random)).find((i) => jumpsBetween(across(i), size));
      if (jump !== undefined) return row(from, jump);
    }
  }
}

/**
 * Quadrature rules for where the model passes through values at which the equation has a narrow feature.
 * @param x Evenly spread.
 */
export async function steepZones(examined: Examined, x: Matrix, random: Random): Promise<Zone[]> {
  const { equation, variables, low, high } = examined.problem;
  const jets = jetNamesIn(equation);
  const terms = roughTerms([equation], [...variables, ...jets]).filter(({ causes, axes }) =>
    causes.some((cause, i) => cause && axes[i].some((axis) => axis >= variables.length)),
  );
  if (terms.length === 0) return [];
  const table = await formulasOn(examined, jets.map(variable), x);
  const values = jets.map((_, k) => column(table, k));
  const orders = values.map((each) => range(x.rows).sort((a, b) => each[a] - each[b]));
  const [least, most] = [0, x.rows - 1].map((rank) => values.map((each, k) => each[orders[k][rank]]));
  const box = { low: Float64Array.of(...low, ...least), high: Float64Array.of(...high, ...most) };

  const zones: Zone[] = [];
  for (const term of terms) {
    const cells = partition(term, box, random, () => true);
    for (const [k, jet] of jets.entries()) {
      const axis = variables.length + k;
      const narrow = cells.filter((cell) => sideOf(cell, axis) < SMALL_CELL * sideOf(box, axis));
      if (narrow.length === 0) continue;
      const each = Math.ceil(POINTS.value / narrow.length);
      const countBelow = (value: number) => values[k].reduce((count, other) => count + Number(other <= value), 0);
      const targets = narrow.flatMap((cell) => {
        const [below, above] = [-1, 1].map((side) =>
          countBelow(cell.low[axis] + (side * BAND * sideOf(box, axis)) / 2),
        );
        const weight = (cell.weight * (above - below)) / x.rows / BAND / each;
        return Array.from({ length: each }, () => ({ value: random.uniform(cell.low[axis], cell.high[axis]), weight }));
      });
      const ranks = targets.map(({ value }) => Math.min(countBelow(value), x.rows - 1));
      const lower = ranks.map((rank) => orders[k][random.integer(rank)]);
      const higher = ranks.map((rank) => orders[k][rank + random.integer(x.rows - rank)]);
      const [from, to] = [takeRows(x, lower), takeRows(x, higher)];
      await bisect(from, to, HALVINGS.value, async (points) =>
        Array.from((await formulasOn(examined, [variable(jet)], points)).data, (value, i) => value <= targets[i].value),
      );
      const inside = await rowsInside(examined, from, random);
      zones.push(Array.from(inside, (i): Probe => ({ point: row(from, i), weight: targets[i].weight })));
    }
  }
  return zones;
}
