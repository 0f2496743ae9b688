// Chooses a new neuron among many by what it would gain in one Gauss–Newton step on all the weights.

import {
  argmax,
  dot,
  entry,
  leastSquares,
  type Matrix,
  matrix,
  type Random,
  type RowSource,
  residuals,
  row,
  Scope,
  takeColumns,
  takeRows,
} from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { formula } from "@swimlab/formula";
import { type AffineLayer, linksOf, parameterVector } from "@swimlab/network";
import { squaredErrors } from "./cells.ts";
import { layerInputs, layersOf, type ReluNetwork } from "./relu-network.ts";
import { type WeightedPoints, weightedRows } from "./weighted-problem.ts";

/** For each layer. Scoring them costs about as much as a step of training. */
const CANDIDATES = 96;
/** With this ridge, a candidate that the other weights can mimic only by large moves still counts as new. */
const RIDGE = 0.03;
/** Candidates take turns: a random direction, that of an existing neuron, and that with a perturbation. */
const KINDS = [
  { copy: 0, noise: 1 },
  { copy: 1, noise: 0 },
  { copy: 1, noise: 0.3 },
];

export interface Placed {
  readonly depth: number;
  readonly neuron: AffineLayer;
}

interface Proposals {
  readonly depth: number;
  /** What the layer reads at each point. */
  readonly reads: Matrix;
  /** One candidate in each column. */
  readonly neurons: AffineLayer;
  /** Their outgoing weights, up to a factor: next layer × candidates. */
  readonly outgoing: Matrix;
}

/** Through points of large error: some nearly parallel to a neuron that exists, some at random. */
function propose(
  network: ReluNetwork,
  depth: number,
  points: WeightedPoints,
  anchors: Int32Array,
  axes: number,
  random: Random,
): Proposals {
  const [own, next] = network.slice(depth);
  const reads = layerInputs(network, depth, points.x);
  const [weights, bias] = [matrix(reads.cols, CANDIDATES), matrix(1, CANDIDATES)];
  const inputWeights = own.inputWeights && matrix(points.x.cols, CANDIDATES);
  const outgoing = matrix(next.bias.cols, CANDIDATES);
  for (let n = 0; n < CANDIDATES; n++) {
    const [original, anchor] = [random.integer(own.bias.cols), anchors[random.integer(anchors.length)]];
    const copied = takeColumns(own.weights, [original]).data;
    const size = Math.hypot(...copied) || 1;
    const { copy, noise } = KINDS[n % KINDS.length];
    const kept = copy && (random.uniform() < 0.5 ? -1 : 1) / size;
    const direction = copied.map(
      (weight, i) => kept * weight + (depth > 0 || i < axes ? (noise * random.normal()) / Math.sqrt(copied.length) : 0),
    );
    for (const [i, weight] of direction.entries()) weights.data[i * CANDIDATES + n] = weight;
    bias.data[n] = -dot(direction, row(reads, anchor));
    for (let j = 0; inputWeights && j < inputWeights.rows; j++) {
      inputWeights.data[j * CANDIDATES + n] = kept * entry(own.inputWeights as Matrix, j, original);
      bias.data[n] -= entry(inputWeights, j, n) * entry(points.x, anchor, j);
    }
    const single = random.uniform() < 0.5 ? random.integer(outgoing.rows) : undefined;
    for (let j = 0; j < outgoing.rows; j++)
      outgoing.data[j * CANDIDATES + n] =
        single === undefined ? entry(next.weights, original, j) : Number(j === single);
  }
  return { depth, reads, neurons: { kind: "affine", weights, bias, inputWeights }, outgoing };
}

/** @param axes How many of the inputs, the first ones, a neuron of the first layer may read at its start. */
export async function bestNeuron(
  backend: CpuBackend,
  network: ReluNetwork,
  free: Float64Array,
  points: WeightedPoints,
  axes: number,
  random: Random,
): Promise<Placed> {
  const errors = squaredErrors(network, points, backend).map((error, i) => error * points.weights[i]);
  const anchors = random.weighted(errors, Math.min(CANDIDATES, errors.length));
  const proposals = network.slice(1).map((_, depth) => propose(network, depth, points, anchors, axes, random));
  const links = linksOf(layersOf(network), points.x.cols);
  using jacobian = weightedRows(backend, links, parameterVector(layersOf(network)), free, points, "float64");

  // A candidate's column is its value times the slope in what it feeds, which is a mix of the next biases' columns.
  const source: RowSource = {
    ...jacobian,
    targets: 1 + proposals.length * CANDIDATES,
    async fill(rows, a, b) {
      await jacobian.fill(rows, a, b.sliceColumns(0, 1));
      const at = rows.map((i) => Math.floor(i / points.u.cols));
      for (const { depth, reads, neurons, outgoing } of proposals) {
        using scope = new Scope();
        const put = (values: Matrix) => scope.own(backend.upload(values));
        using z = backend.empty(rows.length, CANDIDATES);
        const slope = b.sliceColumns(1 + depth * CANDIDATES, CANDIDATES);
        backend.multiply(z, put(takeRows(reads, at)), put(neurons.weights));
        if (neurons.inputWeights)
          backend.multiply(z, put(takeRows(points.x, at)), put(neurons.inputWeights), { beta: 1 });
        const { start, count } = links[depth + 1].parameters.bias;
        backend.multiply(slope, a.sliceColumns(start, count), put(outgoing));
        backend.map({ z, slope, bias: put(neurons.bias) }, [slope, formula`slope * max(z + bias, 0)`]);
      }
    },
  };
  const { coefficients } = await leastSquares(backend, source, { random, ridge: RIDGE, whitened: 0 });
  // What the existing weights leave of the residual r and of each candidate c. A candidate gains (c·r)² / c·c.
  using left = backend.upload(await residuals(backend, source, coefficients));
  using sums = backend.empty(2, left.cols);
  backend.map(
    { c: left, r: left.sliceColumns(0, 1) },
    [sums.sliceRows(0, 1), formula`c * r`],
    [sums.sliceRows(1), formula`c^2`],
  );
  const found = await backend.download(sums.sliceColumns(1));
  const gains = row(found, 0).map((correlation, n) => correlation ** 2 / entry(found, 1, n) || 0);
  const best = argmax(gains);

  const { depth, neurons } = proposals[Math.floor(best / CANDIDATES)];
  const pick = (values: Matrix) => takeColumns(values, [best % CANDIDATES]);
  const [weights, bias] = [pick(neurons.weights), pick(neurons.bias)];
  return {
    depth,
    neuron: { ...neurons, weights, bias, inputWeights: neurons.inputWeights && pick(neurons.inputWeights) },
  };
}
