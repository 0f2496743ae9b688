// Adam (Kingma and Ba 2015), as a loop over arrays and as a kernel over tensors. Neither is fast enough for both uses.
// Launching the kernel takes 5 µs, where a whole step of 25 neurons on 1,000 points takes 22. With the loop, a step of
// the local fits of 3,200 neurons takes 340 µs instead of 140, and would wait for a device each time.
import type { Backend, Random, Scope, Tensor } from "@swimlab/core-tensor";
import { add, formula, mul, square, substitute, variable } from "@swimlab/formula";
import type { Objective, Optimiser } from "./objective.ts";

export interface AdamOptions {
  /** The learning rate, or a schedule: the rate of each step, counted from 0. Default 0.001. */
  readonly rate?: number | ((step: number) => number);
  /** Mini-batches: their size, and what shuffles the points for each epoch. Default: all points in every step. */
  readonly batches?: { readonly size: number; readonly random: Random };
}

/** The paper's: the decay of the two moments, and what keeps the denominator from 0. */
const [BETA1, BETA2, EPSILON] = [0.9, 0.999, 1e-8];

/** The rate and the epsilon of a step, counted from 1, with both moments' bias corrections folded in. */
function corrected(rate: number, step: number) {
  const root = Math.sqrt(1 - BETA2 ** step);
  return { rate: (rate * root) / (1 - BETA1 ** step), epsilon: EPSILON * root };
}

/** Each epoch leaves out the points that do not fill a batch, since a small batch would make one very noisy step. */
function* shuffledBatches(points: number, size: number, random: Random): Generator<Int32Array, never> {
  for (;;) {
    const order = random.sample(points);
    for (let end = size; end <= points; end += size) yield order.subarray(end - size, end);
  }
}

export function adam(
  objective: Objective,
  parameters: Float64Array,
  { rate = 1e-3, batches }: AdamOptions = {},
): Optimiser {
  const [gradient, mean, meanSquare] = [0, 1, 2].map(() => new Float64Array(parameters.length));
  const { points } = objective;
  const rows = batches && batches.size < points ? shuffledBatches(points, batches.size, batches.random) : undefined;
  let steps = 0;
  return () => {
    const errors = objective.gradient(parameters, gradient, rows?.next().value);
    const nominal = typeof rate === "number" ? rate : rate(steps);
    const { rate: length, epsilon } = corrected(nominal, ++steps);
    for (let i = 0; i < parameters.length; i++) {
      mean[i] += (1 - BETA1) * (gradient[i] - mean[i]);
      meanSquare[i] += (1 - BETA2) * (gradient[i] * gradient[i] - meanSquare[i]);
      parameters[i] -= (length * mean[i]) / (Math.sqrt(meanSquare[i]) + epsilon);
    }
    return errors;
  };
}

const PENALISED = formula`gradient + 2 * penalty * theta`;
const MEAN = add(mul(BETA1, variable("mean")), mul(1 - BETA1, PENALISED));
const MEAN_SQUARE = add(mul(BETA2, variable("meanSquare")), mul(1 - BETA2, square(PENALISED)));
const STEPPED = substitute(formula`theta - rate * m / (sqrt(v) + epsilon)`, { m: MEAN, v: MEAN_SQUARE });

/** Each `step` moves θ against what has been added to `gradient` and against `penalty` · ‖θ‖², and clears `gradient`. */
export function adamOnTensors(
  backend: Backend,
  theta: Tensor,
  { rate, penalty }: { rate: number; penalty: number },
  scope: Scope,
) {
  const [gradient, mean, meanSquare] = [0, 1, 2].map(() => scope.own(backend.zeros(theta.rows, theta.cols)));
  let steps = 0;
  const step = () =>
    backend.map(
      { theta, gradient, mean, meanSquare, penalty, ...corrected(rate, ++steps) },
      [theta, STEPPED],
      [mean, MEAN],
      [meanSquare, MEAN_SQUARE],
      [gradient, formula`0`],
    );
  return { gradient, step };
}
