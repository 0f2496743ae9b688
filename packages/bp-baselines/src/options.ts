import { nameOf, z } from "@swimlab/plugin-api";

export const options = z
  .object({
    depth: z.int().min(1).max(100).default(3).describe("the number of hidden layers"),
    width: z.int().min(1).max(10_000).optional().describe("the neurons in each; by default what the budget allows"),
    budget: z
      .int()
      .min(1)
      .max(1e7)
      .optional()
      .describe("weights and biases in all (eq. 45), instead of a width; by default 3200"),
    activation: nameOf("activations").default("tanh").describe("its parameters, if it has any, are trained too"),
    sharing: z.enum(["layer", "neuron"]).default("layer").describe("what has one set of the activation's parameters"),
    optimiser: z.enum(["adam", "lbfgs"]).default("adam").describe("what takes the steps"),
    steps: z.int().min(0).max(1e8).default(2000).describe("how many"),
    rate: z.number().positive().default(0.01).describe("Adam's highest learning rate"),
    schedule: z
      .enum(["cosine", "exponential", "constant"])
      .default("cosine")
      .describe("how the rate falls to a hundredth, after a warm-up"),
    batch: z.int().min(1).optional().describe("points in each of Adam's steps; by default all"),
    validation: z
      .number()
      .min(0)
      .max(0.5)
      .default(0.05)
      .describe("the share of the training data that picks the best step"),
    precision: z.enum(["float32", "float64"]).default("float32").describe("of the passes over the points"),
    engine: z
      .enum(["auto", "cpu", "tensorflow"])
      .default("auto")
      .describe("auto is tensorflow on the gpu backend, and else cpu"),
  })
  .refine(({ width, budget }) => !(width && budget), { path: ["budget"], error: "give a width or a budget, not both" })
  .refine(({ optimiser, batch }) => !(batch && optimiser === "lbfgs"), {
    path: ["batch"],
    error: "L-BFGS takes all points",
  });

export type BpOptions = z.output<typeof options>;
