import { row, sum } from "@swimlab/core-tensor";
import type { SelectionStrategy } from "@swimlab/plugin-api";

export const coefficient: SelectionStrategy = {
  name: "coefficient",
  description: "in proportion to the squared output weight in a fit of the whole pool (eq. 24)",
  async choose(pool, width) {
    const weights = await pool.coefficients();
    return pool.draw(
      width,
      pool.pairs.map((_, i) => sum(row(weights, i).map((weight) => weight ** 2))),
    );
  },
};
