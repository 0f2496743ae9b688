import { dot, row } from "@swimlab/core-tensor";
import type { SelectionStrategy } from "@swimlab/plugin-api";

export const coefficient: SelectionStrategy = {
  name: "coefficient",
  description: "in proportion to the squared output weight in a fit of the whole pool (eq. 24)",
  async choose(pool, width) {
    const weights = await pool.coefficients();
    const squares = pool.pairs.map((_, i) => dot(row(weights, i), row(weights, i)));
    return pool.draw(width, squares);
  },
};
