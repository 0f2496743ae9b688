// The networks that training starts from.
import { boundsOf, type Matrix, matrix, type Random, range, tabulate } from "@swimlab/core-tensor";
import type { AffineLayer } from "@swimlab/network";
import type { FitContext, Samples } from "@swimlab/plugin-api";
import { solveReadout } from "@swimlab/swim-sampler";
import { RELU, type ReluNetwork } from "./relu-network.ts";

/** Keeps a starting output layer free of large weights that cancel, which training would be slow to undo. */
const RIDGE = 1e-3;

/** Breaking points at equal distances along each of the first `axes` inputs in turn, with weights of ±1. */
export function equispaced(x: Matrix, axes: number, width: number, random: Random): AffineLayer {
  const { low, high } = boundsOf(x, range(x.rows));
  const [weights, bias] = [matrix(x.cols, width), matrix(1, width)];
  for (let n = 0; n < width; n++) {
    const axis = n % axes;
    const share = (Math.floor(n / axes) + 0.5) / Math.ceil((width - axis) / axes);
    const sign = random.uniform() < 0.5 ? -1 : 1;
    weights.data[axis * width + n] = sign;
    bias.data[n] = -sign * (low[axis] + share * (high[axis] - low[axis]));
  }
  return { kind: "affine", weights, bias };
}

/** Uniform on ±1 / √from, the usual start of a layer. */
export function randomMap(from: number, to: number, random: Random): AffineLayer {
  const draw = () => random.uniform(-1, 1) / Math.sqrt(from);
  return { kind: "affine", weights: tabulate(from, to, draw), bias: tabulate(1, to, draw) };
}

/** One hidden layer and the least-squares output layer on it. */
export async function withLeastSquares(
  hidden: AffineLayer,
  data: Samples,
  { cpu, random }: FitContext,
): Promise<ReluNetwork> {
  return [hidden, (await solveReadout({ backend: cpu, cpu }, data, [hidden, RELU], { random, ridge: RIDGE })).layer];
}

/** Lets every bias after the first map's read the inputs: b = b₀ μ + b₁, from b₀ = 0. */
export const withParameterBiases = (network: ReluNetwork): ReluNetwork =>
  network.map((map, depth) =>
    depth === 0 ? map : { ...map, inputWeights: matrix(network[0].weights.rows, map.bias.cols) },
  );
