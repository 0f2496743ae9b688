// The search ends at cells of some least size. A pulse that is narrower still escapes their points, but not their bounds.

import { row } from "@swimlab/core-tensor";
import { Enclosure, type Expr, variable } from "@swimlab/formula";
import { jetNamesIn, normalName } from "../problem/symbols.ts";
import type { Cell } from "../survey/partition.ts";
import { type Probe, pointsOf } from "../survey/probes.ts";
import { type Examined, formulasOn, type Residual } from "./residuals.ts";

/** A bound tells of something unseen if it is so many times the largest residual at any point. */
const UNSEEN = 10;

/** At a pole the bounds are far too loose, as for sin(x)/x. So they are over a cell that a slanted wall cuts. */
const mayHide = ({ cell, normal }: Probe) =>
  cell?.holds !== undefined && cell.holds !== "pole" && (!normal || normal.some((entry) => Math.abs(entry) === 1));

/** Those of the residuals whose cells may hold something unseen, each with the largest size that it can have there. */
export async function boundedOverCells(
  examined: Examined,
  formula: Expr,
  residuals: readonly Residual[],
): Promise<Residual[]> {
  const { variables, orders } = examined.problem;
  const hiding = residuals.filter(({ node }) => mayHide(node));
  if (hiding.length === 0) return [];
  const jets = jetNamesIn(formula);
  const nodes = hiding.map(({ node }) => node);
  const table = await formulasOn(examined, jets.map(variable), pointsOf(nodes, variables.length));
  const bounds = new Enclosure(formula, [...variables, ...jets, ...orders.map((_, axis) => normalName(axis))]);
  const seen = residuals.reduce((most, { value }) => Math.max(most, Math.abs(value)), 0);
  return hiding.flatMap((residual, i) => {
    const { point, normal, cell } = residual.node;
    const [low, high] = [(cell as Cell).low, (cell as Cell).high].map((ends) => [
      ...ends.map((end, j) => (normal?.[j] ? point[j] : end)),
      ...row(table, i),
      ...(normal ?? []),
    ]);
    const value = Math.max(...bounds.over(low, high).map(Math.abs));
    return Number.isFinite(value) && value > UNSEEN * seen ? { ...residual, value } : [];
  });
}
