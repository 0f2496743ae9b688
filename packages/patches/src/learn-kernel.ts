// A kernel's metric, smoothness and noise by maximum likelihood, with a damped Newton method.
import {
  type Backend,
  dampedStep,
  dot,
  entry,
  identity,
  type Matrix,
  matrix,
  product,
  range,
  solveFactored,
  tabulate,
} from "@swimlab/core-tensor";
import type { Kernel } from "./kernel.ts";
import { type Direction, Likelihood, type Quadratic } from "./likelihood.ts";

/** Below this noise, rounding makes the kernel matrix indefinite. */
const LEAST_NOISE = 2e-14;
/** Beyond these, δ no longer changes the kernel: it is Matérn's or a Gaussian. */
const [LEAST_SMOOTHNESS, MOST_SMOOTHNESS] = [1e-3, 1e3];
/** The trust region: the longest step in the log of a length, of δ and of the noise. */
const LONGEST_STEP = { metric: 1, smoothness: 2, noise: 4 };
/** The least damping, for steps in units of the trust region. It stops drift where the likelihood is flat. */
const LEAST_DAMPING = 1;
/** A smaller gain, in nats, ends the search. The likelihood of few points is flat, and is followed in smaller gains. */
const leastGain = (points: number) => Math.min(1, points / 50);
/** Up to this many inputs the metric's rotations are learnt from the start, since they are few. */
const FEW_INPUTS = 3;
/** Up to this many they are tried after its lengths. A step's cost grows as the fourth power of the inputs. */
const MOST_ROTATED = 32;
/** exp(S) ≈ (I + S / 2ᵏ)^(2ᵏ) is within a percent for steps in the trust region with this k. */
const SQUARINGS = 6;

export interface KernelSearch {
  readonly x: Matrix;
  /** Of mean 0. */
  readonly values: Float64Array;
  /** The search begins at the most likely of these, and falls back on the last. */
  readonly starts: readonly Kernel[];
  /** The most Newton steps. */
  readonly steps: number;
  progress(): Promise<void>;
  /** In `performance.now()`. After it, no step is taken. */
  readonly deadline: number;
}

export async function learnKernel(backend: Backend, search: KernelSearch): Promise<Kernel> {
  const { x, values, starts, steps, progress, deadline } = search;
  using likelihood = new Likelihood(backend, x, values);
  const scored = async (kernel: Kernel) => ({ kernel, loss: await likelihood.loss(kernel) });
  // Constant values have no finite loss, and any kernel explains them.
  let start = { kernel: starts[starts.length - 1], loss: Infinity };
  for (const kernel of starts.toReversed()) {
    const trial = await scored(kernel);
    if (trial.loss < start.loss) start = trial;
  }
  if (start.loss === Infinity) return start.kernel;

  async function descend(from: typeof start, directions: readonly Direction[]): Promise<typeof start> {
    const radii = [...directions.map(() => LONGEST_STEP.metric), LONGEST_STEP.smoothness, LONGEST_STEP.noise];
    let state = { ...from, damping: LEAST_DAMPING };
    for (let taken = 0; taken < steps && performance.now() < deadline; taken++) {
      const { kernel, loss } = state;
      const model = withoutActiveBounds(await likelihood.quadratic(kernel, directions), kernel);
      await progress();
      const next = await dampedStep(state, async (damping) => {
        const step = await newtonStep(backend, model, radii, damping);
        if (!step) return { kernel, loss: Number.NaN };
        const expectedGain = -dot(step, model.gradient) / 2;
        return expectedGain < leastGain(x.rows) ? undefined : scored(moved(kernel, directions, step));
      });
      if (next) state = { ...next, damping: Math.max(LEAST_DAMPING, next.damping) };
      if (loss - state.loss < leastGain(x.rows)) break;
    }
    return state;
  }

  const lengths = Array.from(range(x.cols), (a): Direction => [a, a]);
  const rotations =
    x.cols > MOST_ROTATED ? [] : lengths.flatMap(([a]) => Array.from(range(a), (b): Direction => [a, b]));
  if (x.cols <= FEW_INPUTS) return (await descend(start, [...lengths, ...rotations])).kernel;
  const stretched = await descend(start, lengths);
  if (rotations.length === 0 || x.rows < 2 * rotations.length) return stretched.kernel;
  const rotated = await descend(stretched, [...lengths, ...rotations]);
  // Akaike's criterion.
  return rotated.loss + rotations.length < stretched.loss ? rotated.kernel : stretched.kernel;
}

/** Holds δ and the noise where they are at a bound and the gradient points beyond it. */
function withoutActiveBounds({ gradient, curvature }: Quadratic, { smoothness, noise }: Kernel): Quadratic {
  const [ofSmoothness, ofNoise] = [gradient.length - 2, gradient.length - 1];
  const active = (k: number) =>
    k === ofSmoothness
      ? smoothness === (gradient[k] > 0 ? LEAST_SMOOTHNESS : MOST_SMOOTHNESS)
      : k === ofNoise && noise === LEAST_NOISE && gradient[k] > 0;
  return {
    gradient: gradient.map((slope, k) => (active(k) ? 0 : slope)),
    curvature: tabulate(curvature.rows, curvature.cols, (i, j) =>
      active(i) || active(j) ? 0 : entry(curvature, i, j),
    ),
  };
}

/** Nothing, if the damping is too little to keep the step inside the trust region. */
async function newtonStep(backend: Backend, { gradient, curvature }: Quadratic, radii: number[], damping: number) {
  const n = radii.length;
  using r = backend.upload(tabulate(n, n, (i, j) => entry(curvature, i, j) + (i === j ? damping / radii[i] ** 2 : 0)));
  using solved = backend.upload(matrix(n, 1, gradient));
  if (!(await backend.cholesky(r))) return;
  solveFactored(backend, r, solved);
  const step = (await backend.download(solved)).data.map((value) => -value);
  if (step.every((value, k) => Math.abs(value) <= radii[k])) return step;
}

function moved({ metric, smoothness, noise }: Kernel, directions: readonly Direction[], step: Float64Array): Kernel {
  let change = identity(metric.cols);
  for (const [k, [a, b]] of directions.entries()) {
    change.data[a * metric.cols + b] += step[k] / 2 ** SQUARINGS;
    if (a !== b) change.data[b * metric.cols + a] += step[k] / 2 ** SQUARINGS;
  }
  for (let k = 0; k < SQUARINGS; k++) change = product(change, change);
  const [ofSmoothness, ofNoise] = step.subarray(directions.length).map(Math.exp);
  return {
    metric: product(metric, change),
    smoothness: Math.min(MOST_SMOOTHNESS, Math.max(LEAST_SMOOTHNESS, smoothness * ofSmoothness)),
    noise: Math.max(LEAST_NOISE, noise * ofNoise),
  };
}
