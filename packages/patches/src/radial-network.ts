// The output layer on radial neurons: the mean of the Gaussian process that their kernel defines.
import {
  type Backend,
  factorShifted,
  type Matrix,
  matrix,
  NormalEquations,
  range,
  solveFactored,
  standardScaling,
  type Tensor,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import { LayerStack, type StackLayer } from "@swimlab/network";
import type { Samples } from "@swimlab/plugin-api";
import { type Kernel, radialLayer } from "./kernel.ts";
import { type HeldOutErrors, heldOutErrors, placesOf, type Validation } from "./leave-out.ts";

/** Keeps the centres' kernel matrix positive definite in a regression, where the noise is not on its diagonal. */
const JITTER = 1e-13;

export interface RadialProblem extends Validation {
  readonly kernel: Kernel;
  /** The rows to fit. The first `width` of them are the centres. */
  readonly rows: Int32Array;
  readonly width: number;
  /** Multiples of the kernel's noise for a regression to try in turn, until the error rises. */
  readonly noises: readonly number[];
}

export interface RadialNetwork extends HeldOutErrors {
  readonly layers: StackLayer[];
  /** The multiple of the kernel's noise that it took. */
  readonly noise: number;
}

type Solution = Omit<RadialNetwork, "layers"> & { readonly weights: Matrix };

/** Writes the neurons and the centred values at some places in a problem's rows. */
type Fill = (places: Int32Array, features: Tensor, values: Tensor) => void;

export async function fitRadialNetwork(
  backend: Backend,
  data: Samples,
  problem: RadialProblem,
  progress?: () => Promise<void>,
): Promise<RadialNetwork> {
  const { kernel, rows, width } = problem;
  const centres = data.take(rows.subarray(0, width));
  const mean = standardScaling(centres.u, range(width)).shift;
  const layer = radialLayer(kernel, centres.x);
  using neurons = new LayerStack(backend, [layer]);
  const fill: Fill = (places, features, values) => {
    const { x, u } = data.take(places.map((place) => rows[place]));
    using points = backend.upload(x);
    neurons.forward(points, [features]);
    const centred = tabulate(u.rows, u.cols, (i, j) => u.data[i * u.cols + j] - mean[j]);
    backend.write(values, centred);
  };

  // RᵀR is the centres' kernel matrix.
  const interpolates = rows.length === width;
  using r = backend.empty(width, width);
  using values = backend.empty(width, data.outputs);
  using ones = backend.upload(tabulate(width, 1, () => 1));
  await factorShifted(backend, r, ones, interpolates ? kernel.noise : JITTER, () => fill(range(width), r, values));
  const { weights, ...found } = interpolates
    ? await interpolate(backend, problem, r, values)
    : await regress(backend, problem, r, { targets: data.outputs, fill, progress });
  return { layers: [layer, { kind: "affine", weights, bias: matrix(1, mean.length, mean) }], ...found };
}

/** Every row is a centre, and the weights are K⁻¹u. Overwrites `values`. */
async function interpolate(backend: Backend, problem: RadialProblem, r: Tensor, values: Tensor): Promise<Solution> {
  solveFactored(backend, r, values);
  const [weights, places] = [await backend.download(values), placesOf(problem)];
  const unitRows = matrix(places.length, r.cols);
  for (const [i, place] of places.entries()) unitRows.data[i * r.cols + place] = 1;
  using v = backend.upload(unitRows);
  backend.solveTriangular("X R = B", r, v);
  using b = backend.upload(takeRows(weights, places));
  return { weights, noise: 1, ...(await heldOutErrors(backend, problem, "interpolant", v, b)) };
}

/** Ridge regression on the features K R⁻¹, where the plain penalty is the process's prior (the subset of regressors). */
async function regress(
  backend: Backend,
  problem: RadialProblem,
  r: Tensor,
  { targets, fill, progress }: { targets: number; fill: Fill; progress?: () => Promise<void> },
): Promise<Solution> {
  const { width, rows, kernel, noises } = problem;
  const whitened: Fill = (places, features, values) => {
    fill(places, features, values);
    backend.solveTriangular("X R = B", r, features);
  };
  const source = { rows: rows.length, unknowns: width, targets, fill: whitened };
  using equations = new NormalEquations(backend, source, { whitened: 0, unscaled: true, progress });
  await equations.accumulate(range(rows.length));

  const places = placesOf(problem);
  using scored = backend.empty(places.length, width + targets);
  using work = backend.empty(places.length, width + targets);
  using system = backend.empty(width, width + targets);
  const halves = (whole: Tensor) => [whole.sliceColumns(0, width), whole.sliceColumns(width)];
  const [[features, values], [v, residuals], [factor, c]] = [scored, work, system].map(halves);
  whitened(places, features, values);
  let best: Solution | undefined;
  for (const noise of noises) {
    await equations.factor(Math.sqrt(noise * kernel.noise), system);
    backend.map({ scored }, [work, formula`scored`]);
    backend.multiply(residuals, features, c, { alpha: -1, beta: 1 });
    backend.solveTriangular("X R = B", factor, v);
    const errors = await heldOutErrors(backend, problem, "regression", v, residuals);
    if (best && !(errors.error < best.error)) break;
    backend.solveTriangular("R X = B", r, c);
    best = { weights: await backend.download(c), noise, ...errors };
  }
  return best as Solution;
}
