import type { Factor } from "./structure.ts";

/**
 * Holding out a line doubles a gap. Within the real gaps a fit has a share of that squared error: about the root of it,
 * in the outputs' variance, between a smooth field's 1/300 and the half that a jump leaves.
 */
const withinGaps = (error: number) => error * Math.min(Math.max(Math.sqrt(error), 1 / 300), 1 / 2);

/**
 * What choices inside a fit minimise: the mean squared error to expect at a new point. A held-out line alone would
 * favour a model that is as poor on the lines as between them.
 * @param onLines The error at points that share their units with the training data.
 * @param heldOut The error on each factor's held-out units.
 */
export const expectedError = (onLines: number, heldOut: readonly (readonly [Factor, number])[]): number =>
  heldOut.reduce(
    (total, [{ positions, kind }, error]) => total + (positions || kind === "curves" ? withinGaps(error) : error),
    onLines,
  );
