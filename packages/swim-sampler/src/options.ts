import { nameOf, z } from "@swimlab/plugin-api";

/** Three matrices of this order fit into WebAssembly's 4 GiB. */
const MAX_WIDTH = 10_000;

export const repetition = z.number().min(1).max(100).describe("candidates in the pool for each neuron (r of eq. 46)");

/** The options that `swim` and `a-swim` share. */
export const sampledOptions = (defaults: { activation: string; selection: string }) => ({
  width: z.int().min(1).max(MAX_WIDTH).default(800).describe("the number of neurons in a layer"),
  depth: z.int().min(1).max(20).default(1).describe("hidden layers of that width, each sampled on the one before"),
  activation: nameOf("activations").default(defaults.activation).describe("the neurons' activation"),
  selection: nameOf("selections").default(defaults.selection).describe("how to choose neurons from the pool"),
  interval: z
    .tuple([z.number(), z.number()])
    .refine(([low, high]) => low < high, "the first end must be below the second")
    .optional()
    .describe("where a neuron sends its pair's two points (s₁, s₂ of eq. 10); by default the activation's own"),
  between: z.int().min(0).max(1000).default(5).describe("points between the two of a pair (K of eq. 4)"),
  ridge: z
    .union([z.literal("auto"), z.number().min(0)], 'expected "auto" or a number from 0 up')
    .default("auto")
    .describe("λ of the output layer's penalty, for features of unit norm; auto chooses it by validation"),
  refine: z.int().min(0).max(10_000).default(0).describe("steps of variable projection on all the neurons' parameters"),
});
