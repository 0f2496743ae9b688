import { sum } from "@swimlab/core-tensor";
import type { SelectionStrategy } from "@swimlab/plugin-api";

function varianceOf(values: Float64Array): number {
  const mean = sum(values) / values.length;
  return values.reduce((total, value) => total + (value - mean) ** 2, 0) / values.length;
}

export const variance: SelectionStrategy = {
  name: "variance",
  description: "in proportion to the variance of the values along a pair (eq. 17)",
  choose: (pool, width) => pool.draw(width, ({ values }) => sum(values.map(varianceOf))),
};
