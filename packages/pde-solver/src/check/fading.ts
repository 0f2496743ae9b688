// Equations that smooth their given values: a misfit there that oscillates about 0 reaches only a little way into the domain.
import type { Problem } from "../problem/problem.ts";
import { sideOf } from "../survey/partition.ts";
import type { Norms, Residual } from "./residuals.ts";

/** In a box with a higher aspect ratio, a misfit on one side reaches the other before it fades. */
const SLENDER = 4;

const hasEvenOrders = ({ orders }: Problem) => orders.every((order) => order > 0 && order % 2 === 0);

/** Whether the equation is of the heat equation's orders, so that it smooths its initial values. */
export const diffuses = (problem: Problem): boolean => problem.timeOrder === 1 && hasEvenOrders(problem);

/** Whether it is of Laplace's orders, so that it smooths its values along the boundary. */
export function isSteadyField(problem: Problem): boolean {
  const sides = problem.orders.map((_, j) => sideOf(problem, j));
  const stout = Math.max(...sides) <= SLENDER * Math.min(...sides);
  return problem.timeOrder === 0 && problem.dimension > 1 && hasEvenOrders(problem) && stout;
}

/**
 * The share of such a misfit's L2 norm that is left in a mean over the domain. With a wave number k, its square fades
 * as exp(−2 k y) from the boundary, and as exp(−2 D k² t) from the start.
 * @param inside The equation's residuals, all over.
 */
export function undampedShare(problem: Problem, { gross, local }: Norms, inside: readonly Residual[]): number {
  const steady = problem.timeOrder === 0;
  // The norms give the share of the boundary or of the space that it fills. It changes sign across that.
  const width = (gross / local) ** (2 / (problem.dimension - Number(steady)));
  const k = Math.PI / width;
  const slowest = inside.reduce((least, { diffusing, drifting }) => Math.min(least, diffusing / drifting), Infinity);
  return Math.min(1, 1 / Math.sqrt(steady ? 2 * k : 2 * slowest * k ** 2)) || 1;
}
