import { range, rowBlocks } from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import type { SelectionStrategy } from "@swimlab/plugin-api";

export const cosine: SelectionStrategy = {
  name: "cosine",
  description: "in proportion to the squared cosine between a neuron and the target (eq. 22)",
  async choose(pool, width, { backend }) {
    const features = await pool.features();
    using products = backend.zeros(features.targets, features.unknowns);
    using norms = backend.zeros(1, features.unknowns);
    for await (const { a, b } of rowBlocks(backend, features, range(features.rows))) {
      backend.multiply(products, b, a, { transposeA: true, beta: 1 });
      backend.map({ a }, [norms, formula`a^2`, "add"]);
    }
    using scores = backend.empty(1, features.unknowns);
    backend.map({ products, norms }, [scores, formula`where(norms, products^2 / norms, 0)`]);
    return pool.draw(width, (await backend.download(scores.sliceColumns(1))).data);
  },
};
