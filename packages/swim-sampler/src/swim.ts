import { defineMethod, z } from "@swimlab/plugin-api";
import { repetition, sampledOptions } from "./options.ts";
import { fitSampledNetwork, sampledNetworkCost } from "./sampled-network.ts";

/** Bolager et al. draw one pair for each point. More than this many add nothing but time. */
const MAX_DEFAULT_POOL = 20_000;

/** "Sampling weights of deep neural networks" (Bolager, Burak, Datar, Sun and Dietrich 2023). */
export const swim = defineMethod({
  name: "swim",
  description: "a sampled network with a fixed activation",
  options: z.object({
    ...sampledOptions({ activation: "tanh", selection: "gradient" }),
    repetition: repetition.optional().describe(`${repetition.description}; by default the pool has one for each point`),
  }),
  cost: sampledNetworkCost,
  fit(data, options, context) {
    const { width, repetition } = options;
    const pool = repetition
      ? Math.ceil(repetition * width)
      : Math.max(2 * width, Math.min(data.points, MAX_DEFAULT_POOL));
    return fitSampledNetwork(data, { ...options, pool }, context);
  },
});
