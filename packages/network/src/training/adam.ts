import type { Random } from "@swimlab/core-tensor";
import type { Objective, Optimiser } from "./objective.ts";

export interface AdamOptions {
  /** The learning rate, or a schedule: the rate of each step, counted from 0. Default 0.001. */
  readonly rate?: number | ((step: number) => number);
  /** Mini-batches: their size, and what shuffles the points for each epoch. Default: all points in every step. */
  readonly batches?: { readonly size: number; readonly random: Random };
}

const [BETA1, BETA2, EPSILON] = [0.9, 0.999, 1e-8];

/** Each epoch leaves out the points that do not fill a batch, since a small batch would make one very noisy step. */
function* shuffledBatches(points: number, size: number, random: Random): Generator<Int32Array, never> {
  for (;;) {
    const order = random.sample(points);
    for (let end = size; end <= points; end += size) yield order.subarray(end - size, end);
  }
}

/** Kingma and Ba (2015), with their constants. */
export function adam(
  objective: Objective,
  parameters: Float64Array,
  { rate = 1e-3, batches }: AdamOptions = {},
): Optimiser {
  const [gradient, mean, meanSquare] = [0, 1, 2].map(() => new Float64Array(parameters.length));
  const { points } = objective;
  const rows = batches && batches.size < points ? shuffledBatches(points, batches.size, batches.random) : undefined;
  let steps = 0;
  return {
    step() {
      const errors = objective.gradient(parameters, gradient, rows?.next().value);
      const nominal = typeof rate === "number" ? rate : rate(steps);
      steps++;
      // The two bias corrections, folded into the rate and the epsilon.
      const root = Math.sqrt(1 - BETA2 ** steps);
      const [length, epsilon] = [(nominal * root) / (1 - BETA1 ** steps), EPSILON * root];
      for (let i = 0; i < parameters.length; i++) {
        mean[i] += (1 - BETA1) * (gradient[i] - mean[i]);
        meanSquare[i] += (1 - BETA2) * (gradient[i] * gradient[i] - meanSquare[i]);
        parameters[i] -= (length * mean[i]) / (Math.sqrt(meanSquare[i]) + epsilon);
      }
      return errors;
    },
  };
}
