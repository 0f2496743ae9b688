import { type Backend, dot, identity, type Matrix, matrix, product, range, tabulate } from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import type { Kernel } from "./kernel.ts";
import { type Direction, Likelihood, type Quadratic } from "./likelihood.ts";

/** Below this noise, rounding makes the kernel matrix indefinite. */
const LEAST_NOISE = 2e-14;
const SMOOTHNESS = [1e-3, 1e3];
/** The longest step in the log of a length, of δ and of the noise. */
const REACH = { metric: 1, smoothness: 2, noise: 4 };
/** A step that promises less likelihood than this, in nats, is not taken. */
const WORTHWHILE = 1;
/** Up to this many inputs the metric turns freely from the start, and up to that many where it pays. */
const [FEW_INPUTS, SOME_INPUTS] = [3, 32];

export interface Sample {
  readonly x: Matrix;
  /** Of mean 0. */
  readonly values: Float64Array;
  progress(): Promise<void>;
  /** In `performance.now()`. After it, no step is taken. */
  readonly deadline: number;
}

/** The most likely kernel that Newton's method finds from the most likely of the starts. */
export async function learnKernel(
  backend: Backend,
  { x, values, progress, deadline }: Sample,
  starts: readonly Kernel[],
  steps: number,
): Promise<Kernel> {
  using likelihood = new Likelihood(backend, x, values);
  let best = { kernel: starts[0], loss: Infinity };
  for (const kernel of starts.toReversed()) {
    const loss = await likelihood.loss(kernel);
    if (loss < best.loss) best = { kernel, loss };
  }
  // Constant values are explained by any kernel.
  if (!Number.isFinite(best.loss)) return starts[starts.length - 1];

  const search = { backend, likelihood, progress, deadline };
  const stretches = Array.from(range(x.cols), (a): Direction => [a, a]);
  const turns = x.cols > SOME_INPUTS ? [] : stretches.flatMap(([a]) => Array.from(range(a), (b): Direction => [a, b]));
  if (x.cols <= FEW_INPUTS) return (await descend(search, best, [...stretches, ...turns], steps)).kernel;
  const stretched = await descend(search, best, stretches, steps);
  if (turns.length === 0 || x.rows < 2 * turns.length) return stretched.kernel;
  const turned = await descend(search, stretched, [...stretches, ...turns], steps);
  // Akaike's criterion.
  return turned.loss + turns.length < stretched.loss ? turned.kernel : stretched.kernel;
}

interface Scored {
  readonly kernel: Kernel;
  readonly loss: number;
}

interface Search extends Pick<Sample, "progress" | "deadline"> {
  readonly backend: Backend;
  readonly likelihood: Likelihood;
}

async function descend(
  { backend, likelihood, progress, deadline }: Search,
  from: Scored,
  directions: Direction[],
  steps: number,
) {
  const reach = Float64Array.from([...directions.map(() => REACH.metric), REACH.smoothness, REACH.noise]);
  let state = from;
  for (let taken = 0, damping = 1; taken < steps && performance.now() < deadline; taken++) {
    const slopes = await likelihood.quadratic(state.kernel, directions);
    const before = state;
    await progress();
    for (let tries = 0; state === before; tries++) {
      const step = await newtonStep(backend, withinBounds(slopes, state.kernel), reach, damping);
      if (tries === 3 || !step || -dot(step, slopes.gradient) / 2 < WORTHWHILE) return state;
      const kernel = moved(state.kernel, directions, step);
      const loss = await likelihood.loss(kernel);
      if (loss < state.loss) state = { kernel, loss };
      damping = loss < before.loss ? Math.max(1, damping / 4) : 4 * Math.max(damping, -dot(step, slopes.gradient));
    }
    if (before.loss - state.loss < WORTHWHILE) break;
  }
  return state;
}

/** Holds δ and the noise where they press against a bound. */
function withinBounds({ gradient, curvature }: Quadratic, { smoothness, noise }: Kernel): Quadratic {
  const [first, second] = [gradient.length - 2, gradient.length - 1];
  const pressing = (k: number) =>
    k === first
      ? smoothness === SMOOTHNESS[gradient[k] > 0 ? 0 : 1]
      : k === second && noise === LEAST_NOISE && gradient[k] > 0;
  return {
    gradient: gradient.map((slope, k) => (pressing(k) ? 0 : slope)),
    curvature: tabulate(curvature.rows, curvature.cols, (i, j) =>
      pressing(i) || pressing(j) ? 0 : curvature.data[i * curvature.cols + j],
    ),
  };
}

/** Damped until it is within reach. */
async function newtonStep(backend: Backend, { gradient, curvature }: Quadratic, reach: Float64Array, least: number) {
  using lengths = backend.upload(matrix(reach.length, 1, reach));
  for (let damping = least; damping < 1e9; damping *= 4) {
    using r = backend.upload(curvature);
    using solved = backend.upload(matrix(reach.length, 1, gradient));
    backend.map({ damping, lengths }, [backend.diagonal(r), formula`damping / lengths^2`, "add"]);
    if (!(await backend.cholesky(r))) continue;
    backend.solveTriangular("Rᵀ X = B", r, solved);
    backend.solveTriangular("R X = B", r, solved);
    const step = (await backend.download(solved)).data.map((value) => -value);
    if (step.every((value, k) => Math.abs(value) <= reach[k])) return step;
  }
}

function moved({ metric, smoothness, noise }: Kernel, directions: readonly Direction[], step: Float64Array): Kernel {
  // exp(S) ≈ (I + S / 64)⁶⁴
  let change = identity(metric.cols);
  for (const [k, [a, b]] of directions.entries()) {
    change.data[a * metric.cols + b] += step[k] / 64;
    if (a !== b) change.data[b * metric.cols + a] += step[k] / 64;
  }
  for (let squarings = 0; squarings < 6; squarings++) change = product(change, change);
  return {
    metric: product(metric, change),
    smoothness: Math.min(SMOOTHNESS[1], Math.max(SMOOTHNESS[0], smoothness * Math.exp(step[directions.length]))),
    noise: Math.max(LEAST_NOISE, noise * Math.exp(step[directions.length + 1])),
  };
}
