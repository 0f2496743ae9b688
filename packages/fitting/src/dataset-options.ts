import { z } from "@swimlab/plugin-api";

/** How a trial samples its dataset. */
export const datasetOptions = z.strictObject({
  trainPoints: z.int().min(1).optional().describe("How many points to train on"),
  noise: z.number().min(0).optional().describe("Gaussian noise on the training values, in deviations of each output"),
  holdout: z.number().min(0).lt(1).optional().describe("The fraction to hold out (default 0.1)"),
});

export type DatasetOptions = z.output<typeof datasetOptions>;
