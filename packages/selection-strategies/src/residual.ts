import type { SelectionStrategy } from "@swimlab/plugin-api";
import { againstResidual, dueAfter, ROUNDS } from "./against-residual.ts";
import { variance } from "./variance.ts";

export const residual: SelectionStrategy = {
  name: "residual",
  description: "by variance, in rounds, each against what the earlier ones leave unexplained",
  async choose(pool, width, context) {
    let chosen = await variance.choose(pool, dueAfter(0, width), context);
    for (let round = 1; round < ROUNDS && pool.pairs.length > 0; round++) {
      const count = dueAfter(round, width) - chosen.pairs.length;
      if (count === 0) continue;
      const fresh = againstResidual(await chosen.residual(), Math.ceil((count * pool.pairs.length) / width), context);
      chosen = chosen.concat(await variance.choose(fresh, count, context));
    }
    return chosen;
  },
};
