import type { SelectionStrategy } from "@swimlab/plugin-api";

export const gradient: SelectionStrategy = {
  name: "gradient",
  description: "in proportion to the slope between a pair's two points (Bolager et al. 2023)",
  choose: (pool, width) =>
    pool.draw(width, ({ change, length }) => change.reduce((most, step) => Math.max(most, Math.abs(step)), 0) / length),
};
