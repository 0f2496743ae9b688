import { dot, entry, type Matrix, nearestRow, squaredDistance } from "@swimlab/core-tensor";

/** A direction that has shrunk by this factor in the orthogonalisation adds nothing new. */
const DEPENDENT = 1e-6;

/** What is left of `a` after taking out its part along `b`. */
function reject(a: number[], b: number[]): number[] {
  const share = dot(a, b) / dot(b, b);
  return a.map((value, i) => value - share * b[i]);
}

/**
 * Rows of `known` with weights that interpolate linearly at `target`: the intercept of a plane through its neighbours,
 * fitted with weights 1 / distance². In one dimension that is the line between the two on either side.
 */
export function interpolationWeights(known: Matrix, target: Float64Array): [row: number, weight: number][] {
  const same = nearestRow(known, target, (_, squared) => squared === 0);
  if (same !== undefined) return [[same, 1]];
  const rows = surrounding(known, target);
  const roots = rows.map((i) => squaredDistance(known, i, target) ** -0.5);

  // The intercept's weights come from the constant column, made orthogonal to the slopes' (Frisch and Waugh).
  let constant = roots;
  const slopes: number[][] = [];
  for (const [j, centre] of target.entries()) {
    const offsets = rows.map((i, k) => roots[k] * (entry(known, i, j) - centre));
    const slope = slopes.reduce(reject, offsets);
    if (dot(slope, slope) <= DEPENDENT * dot(offsets, offsets)) continue;
    // A slope that cannot be told from the constant, as with all neighbours to one side, is left out.
    const rest = reject(constant, slope);
    if (dot(rest, rest) <= DEPENDENT * dot(roots, roots)) continue;
    slopes.push(slope);
    constant = rest;
  }
  return rows.map((i, k) => [i, (roots[k] * constant[k]) / dot(roots, constant)]);
}

/** For each column, the nearest row below the target and the nearest above it, each row at most once. */
function surrounding(known: Matrix, target: Float64Array): number[] {
  const chosen: number[] = [];
  for (const [j, centre] of target.entries()) {
    for (const side of [-1, 1]) {
      const nearest = nearestRow(known, target, (i) => side * (entry(known, i, j) - centre) > 0 && !chosen.includes(i));
      if (nearest !== undefined) chosen.push(nearest);
    }
  }
  return chosen;
}
