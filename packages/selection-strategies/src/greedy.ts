import type { SelectionStrategy } from "@swimlab/plugin-api";
import { againstResidual, dueAfter, ROUNDS } from "./against-residual.ts";
import { Pursuit } from "./pursuit.ts";

/** Candidates are compared on at most so many points: several for each neuron, so that none wins by overfitting. */
const comparedPoints = (width: number) => Math.max(10_000, 4 * width);
/** A round has half as many candidates as the pool, within these limits. Their Gram matrix costs their number squared. */
const CANDIDATES = { least: 64, most: 800 };

export const greedy: SelectionStrategy = {
  name: "greedy",
  description:
    "one by one, whichever lowers the least-squares error most (eq. 19), from fresh candidates in each round",
  async choose(pool, width, context) {
    const { backend, data, random } = context;
    if (pool.pairs.length === 0) return pool;
    const rows = random.sample(data.points, Math.min(data.points, comparedPoints(width))).sort();
    using pursuit = new Pursuit(backend, data.take(rows).u, width);
    const affordable = Math.min(CANDIDATES.most, Math.max(CANDIDATES.least, Math.ceil(pool.pairs.length / 2)));
    const count = Math.max(2 * dueAfter(0, width), affordable);
    let chosen = pool.pick([]);
    for (let round = 0; round < ROUNDS; round++) {
      const wanted = dueAfter(round, width) - chosen.pairs.length;
      if (wanted === 0) continue;
      const residual = rows.length < data.points && round > 0 ? await chosen.residual() : await pursuit.residual();
      const candidates = round === 0 ? pool.draw(count, () => 1) : againstResidual(residual, count, context);
      chosen = chosen.concat(candidates.pick(await pursuit.extend(await candidates.features(), rows, wanted)));
    }
    return chosen;
  },
};
