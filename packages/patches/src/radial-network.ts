// The output layer on radial neurons: the mean of the Gaussian process that their kernel defines.
import {
  type Backend,
  blocks,
  factorShifted,
  type Matrix,
  matrix,
  range,
  Scope,
  sliceRows,
  stackRows,
  standardScaling,
  sum,
  type Tensor,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import type { DenseLayer } from "@swimlab/network";
import { expectedError, type Factor, type Samples } from "@swimlab/plugin-api";
import { embed, type Kernel, profile, radialLayers, squaredDistances } from "./kernel.ts";
import { leftOut, type Unit, type Units } from "./leave-out.ts";
import { invertFactor } from "./likelihood.ts";

const BLOCK_ROWS = 1024;
/** What keeps the centres' own kernel matrix definite. */
const JITTER = 1e-13;

export interface RadialProblem {
  readonly kernel: Kernel;
  /** The rows to fit. The first `width` of them are the centres. */
  readonly rows: Int32Array;
  readonly width: number;
  /** The places in `rows` whose leave-one-out error is wanted. */
  readonly scored: Int32Array;
  /** For each factor of the data, the units to leave out whole. */
  readonly units: readonly Units[];
  /** Multiples of the kernel's noise to choose from by those errors. */
  readonly noises: readonly number[];
}

export interface RadialNetwork {
  readonly layers: DenseLayer[];
  /** The mean squared error of leaving out one scored row at a time, or one unit of a factor: the largest of these. */
  readonly heldOut: number;
  /** The mean squared error to expect at a new point. */
  readonly error: number;
  /** The multiple of the kernel's noise that it took. */
  readonly noise: number;
}

export async function fitRadialNetwork(
  backend: Backend,
  data: Samples,
  problem: RadialProblem,
  progress?: () => Promise<void>,
): Promise<RadialNetwork> {
  const { kernel, rows, width } = problem;
  const { x, u } = data.take(rows.subarray(0, width));
  const [origin, mean] = [x, u].map((values) => standardScaling(values, range(width)).shift);
  const centres = embed(x, origin, kernel);
  using scope = new Scope();
  const basis: Basis = {
    backend,
    empty: (rows, cols) => scope.own(backend.empty(rows, cols)),
    write(some, features, values) {
      const { x, u } = data.take(some);
      squaredDistances(backend, features, embed(x, origin, kernel), centres);
      backend.map({ z: features, d: kernel.smoothness }, [features, profile]);
      backend.write(
        values,
        tabulate(u.rows, u.cols, (i, j) => u.data[i * u.cols + j] - mean[j]),
      );
    },
  };
  const { weights, ...found } = await (rows.length === width ? interpolate : regress)(
    basis,
    problem,
    data.outputs,
    progress,
  );
  return {
    layers: [...radialLayers(kernel, origin, centres), { kind: "affine", weights, bias: matrix(1, mean.length, mean) }],
    ...found,
  };
}

type Solved = Omit<RadialNetwork, "layers"> & { readonly weights: Matrix };

interface Basis {
  readonly backend: Backend;
  empty(rows: number, cols: number): Tensor;
  /** The neurons and the centred values at some rows. */
  write(rows: Int32Array, features: Tensor, values: Tensor): void;
}

const meanSquare = ({ data }: Matrix) => sum(data.map((value) => value * value)) / Math.max(1, data.length);

/** @param missedAt The errors at a unit's places when it is left out. It is asked for one unit after another. */
async function errorsOf({ units }: RadialProblem, byRows: number, missedAt: (unit: Unit) => Promise<Matrix>) {
  const byFactors: [Factor, number][] = [];
  for (const { factor, units: some } of units) {
    const parts: Matrix[] = [];
    for (const unit of some) parts.push(sliceRows(await missedAt(unit), 0, unit.scored));
    byFactors.push([factor, meanSquare(stackRows(parts))]);
  }
  return { heldOut: Math.max(byRows, ...byFactors.map(([, error]) => error)), error: expectedError(byRows, byFactors) };
}

/** Factors the centres' kernel matrix with this much on its diagonal. */
async function factor(
  { backend, empty, write }: Basis,
  { rows, width }: RadialProblem,
  outputs: number,
  noise: number,
) {
  const [r, values, ones] = [empty(width, width), empty(width, outputs), empty(width, 1)];
  backend.map({}, [ones, formula`1`]);
  await factorShifted(backend, r, ones, noise, () => write(rows.subarray(0, width), r, values));
  return { r, values };
}

/** Every row is a centre: c = K⁻¹u, and leaving out row i misses it by cᵢ / (K⁻¹)ᵢᵢ (Rippa 1999). */
async function interpolate(basis: Basis, problem: RadialProblem, outputs: number) {
  const { backend, empty } = basis;
  const { width, kernel, scored } = problem;
  const { r, values: c } = await factor(basis, problem, outputs, kernel.noise);
  backend.solveTriangular("Rᵀ X = B", r, c);
  backend.solveTriangular("R X = B", r, c);
  const [inverse, diagonal, missed] = [empty(width, width), empty(width, 1), empty(width, outputs)];
  invertFactor(backend, r, inverse);
  backend.map({ inverse }, [diagonal, formula`inverse^2`]);
  backend.map({ c, diagonal }, [missed, formula`c / diagonal`]);
  const weights = await backend.download(c);
  const factorRows = problem.units.length > 0 ? await backend.download(inverse) : matrix(0, 0);
  const byRows = meanSquare(takeRows(await backend.download(missed), scored));
  const errors = await errorsOf(problem, byRows, async ({ places }) => {
    using v = backend.upload(takeRows(factorRows, places));
    using b = backend.upload(takeRows(weights, places));
    return await leftOut(backend, v, b, 0);
  });
  return { weights, noise: 1, ...errors };
}

/** Ridge regression on the features K R⁻¹, where the plain penalty is the process's own (the subset of regressors). */
async function regress(basis: Basis, problem: RadialProblem, outputs: number, progress?: () => Promise<void>) {
  const { backend, empty, write } = basis;
  const { width, rows, kernel, scored, noises } = problem;
  const { r } = await factor(basis, problem, outputs, JITTER);
  const parts = (whole: Tensor) => [whole.sliceColumns(0, width), whole.sliceColumns(width)];
  const fill = (some: Int32Array, whole: Tensor) => {
    const [features, values] = parts(whole);
    write(some, features, values);
    backend.solveTriangular("X R = B", r, features);
  };

  const places = Int32Array.from([
    ...scored,
    ...problem.units.flatMap(({ units }) => units.flatMap((unit) => [...unit.places])),
  ]);
  const block = empty(Math.max(places.length, Math.min(rows.length, BLOCK_ROWS)), width + outputs);
  const gram = empty(width + outputs, width + outputs);
  for (const [start, count] of blocks(rows.length, block.rows)) {
    const whole = block.sliceRows(0, count);
    fill(rows.subarray(start, start + count), whole);
    backend.multiply(gram, whole, whole, { transposeA: true, upper: true, beta: Math.sign(start) });
    await progress?.();
  }

  const judged = block.sliceRows(0, places.length);
  fill(
    places.map((place) => rows[place]),
    judged,
  );
  const [features, values] = parts(judged);
  const [system, size, leverage] = [empty(width, width + outputs), empty(width, 1), empty(scored.length, 1)];
  const [[a, c], [scaled, missed]] = [parts(system), parts(empty(places.length, width + outputs))];
  let best: Solved | undefined;
  for (const multiple of noises) {
    await factorShifted(backend, a, size, Number.EPSILON, () => {
      backend.map({ gram: gram.sliceRows(0, width) }, [system, formula`gram`]);
      backend.map(
        { entry: backend.diagonal(a), noise: multiple * kernel.noise },
        [backend.diagonal(a), formula`entry + noise`],
        [size, formula`entry + noise`],
      );
    });
    backend.solveTriangular("Rᵀ X = B", a, c);
    backend.solveTriangular("R X = B", a, c);
    backend.map({ features }, [scaled, formula`features`]);
    backend.solveTriangular("X R = B", a, scaled);
    backend.multiply(missed, features, c);
    backend.map({ missed, values }, [missed, formula`values - missed`]);
    const single = missed.sliceRows(0, scored.length);
    backend.map({ scaled: scaled.sliceRows(0, scored.length) }, [leverage, formula`scaled^2`]);
    backend.map({ single, leverage }, [single, formula`single / max(1 - leverage, 1e-12)`]);
    let first = scored.length;
    const errors = await errorsOf(problem, meanSquare(await backend.download(single)), ({ places: { length } }) => {
      first += length;
      return leftOut(backend, scaled.sliceRows(first - length, length), missed.sliceRows(first - length, length), 1);
    });
    if (best && !(errors.error < best.error)) break;
    backend.solveTriangular("R X = B", r, c);
    best = { weights: await backend.download(c), ...errors, noise: multiple };
  }
  return best as Solved;
}
