import { defineMethod, z } from "@swimlab/plugin-api";
import { repetition, sampledOptions } from "./options.ts";
import { fitSampledNetwork, sampledNetworkCost } from "./sampled-network.ts";

/** "Neural networks with adaptive activation functions and their application to the solution of PDEs". */
export const aSwim = defineMethod({
  name: "a-swim",
  description: "a sampled network whose neurons each fit their own activation",
  rank: 1,
  options: z.object({
    ...sampledOptions({ activation: "rational", selection: "variance" }),
    repetition: repetition.default(2).describe(`${repetition.description}`),
    loss: z.enum(["mse", "cosine"]).default("mse").describe("of the local fits (eq. 14 or 15)"),
    start: z
      .enum(["relu-like", "random"])
      .default("relu-like")
      .describe("the activation's own starting values (eq. 16), or uniform on [0, 2]"),
    steps: z.int().min(0).max(100_000).default(200).describe("Adam steps of the local fits"),
    rate: z.number().positive().default(0.01).describe("their learning rate"),
    penalty: z.number().min(0).default(1e-6).describe("their L2 penalty (λ of eq. 14)"),
  }),
  cost: sampledNetworkCost,
  fit(data, options, context) {
    const pool = Math.ceil(options.repetition * options.width);
    return fitSampledNetwork(data, { ...options, pool, adaptation: options }, context);
  },
});
