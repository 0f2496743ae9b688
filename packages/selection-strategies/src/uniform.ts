import type { SelectionStrategy } from "@swimlab/plugin-api";

export const uniform: SelectionStrategy = {
  name: "uniform",
  description: "every candidate alike",
  choose: (pool, width) => pool.draw(width, () => 1),
};
