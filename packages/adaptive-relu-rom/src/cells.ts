// The error estimator. A cell is the set of points at which the same neurons are active, in any dimension.

import {
  argmax,
  dot,
  type Labels,
  labelRows,
  type Matrix,
  matrix,
  type Random,
  row,
  sum,
  tabulate,
} from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { AffineLayer } from "@swimlab/network";
import type { Points } from "@swimlab/plugin-api";
import { layerInputs, type ReluNetwork, valuesOf, widthsOf } from "./relu-network.ts";

/** An activation pattern is packed into numbers of this many bits, which float64 holds exactly. */
const BITS = 48;

export function cellsOf(network: ReluNetwork, x: Matrix, backend?: CpuBackend): Labels {
  const patterns = matrix(x.rows, Math.ceil(sum(widthsOf(network)) / BITS));
  for (let depth = 1, first = 0; depth < network.length; depth++) {
    const { cols, data } = valuesOf(network.slice(0, depth), x, backend);
    for (let n = 0; n < cols; n++) {
      const [word, bit] = [Math.floor((first + n) / BITS), 2 ** ((first + n) % BITS)];
      for (let i = 0; i < x.rows; i++) if (data[i * cols + n] > 0) patterns.data[i * patterns.cols + word] += bit;
    }
    first += cols;
  }
  return labelRows(patterns);
}

/** At each point, summed over the outputs. */
export function squaredErrors(network: ReluNetwork, { x, u }: Points, backend?: CpuBackend): Float64Array {
  const { data } = valuesOf(network, x, backend);
  const errors = new Float64Array(x.rows);
  for (let i = 0; i < data.length; i++) errors[Math.floor(i / u.cols)] += (data[i] - u.data[i]) ** 2;
  return errors;
}

export function errorByCell({ labels, count }: Labels, errors: Float64Array): Float64Array {
  const totals = new Float64Array(count);
  for (let i = 0; i < labels.length; i++) totals[labels[i]] += errors[i];
  return totals;
}

/** The barycentre of the cell with the largest error, as one row. */
export function worstBarycentre(network: ReluNetwork, points: Points, backend?: CpuBackend): Matrix {
  const cells = cellsOf(network, points.x, backend);
  const worst = argmax(errorByCell(cells, squaredErrors(network, points, backend)));
  const members = [...cells.labels.keys()].filter((i) => cells.labels[i] === worst);
  return tabulate(1, points.x.cols, (_, j) => sum(members.map((i) => row(points.x, i)[j])) / members.length);
}

/**
 * The slides' new neuron for the last hidden layer: a random direction, through the worst cell's barycentre.
 * @param axes How many of the inputs, the first ones, a neuron of the first layer may read at its start.
 */
export function throughWorstCell(
  network: ReluNetwork,
  points: Points,
  axes: number,
  random: Random,
  backend?: CpuBackend,
): AffineLayer {
  const depth = network.length - 2;
  const at = layerInputs(network, depth, worstBarycentre(network, points, backend)).data;
  const direction = at.map((_, i) => (depth > 0 || i < axes ? random.normal() : 0));
  const weights = direction.map((weight) => weight / Math.hypot(...direction));
  return { kind: "affine", weights: matrix(at.length, 1, weights), bias: matrix(1, 1, [-dot(weights, at)]) };
}
