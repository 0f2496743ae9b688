// A ReLU network as a list of affine maps, and the ways to enlarge it that leave its function as it is.

import {
  entry,
  type Matrix,
  mapEntries,
  matrix,
  noScaling,
  stackColumns,
  stackRows,
  sum,
  tabulate,
} from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { type AffineLayer, type DenseLayer, graphValues, type Layer } from "@swimlab/network";

/** One map for each hidden layer, and the output layer. */
export type ReluNetwork = readonly AffineLayer[];

export const RELU: DenseLayer = { kind: "activation", formula: "max(z, 0)", parameters: {} };

export const layersOf = (network: ReluNetwork): DenseLayer[] =>
  network.flatMap((map, i) => (i === 0 ? map : [RELU, map]));

export const networkOf = (layers: readonly Layer[]): ReluNetwork => layers.filter((layer) => layer.kind === "affine");

export const widthsOf = (network: ReluNetwork): number[] => network.slice(0, -1).map(({ bias }) => bias.cols);

/** The values of the last map of a network, or of its first maps, before any ReLU. */
export function valuesOf(network: ReluNetwork, x: Matrix, backend?: CpuBackend): Matrix {
  const { cols } = network[network.length - 1].bias;
  return graphValues({ input: noScaling(x.cols), output: noScaling(cols), layers: layersOf(network) }, x, backend);
}

/** What the map at `depth` reads. */
export function layerInputs(network: ReluNetwork, depth: number, x: Matrix, backend?: CpuBackend): Matrix {
  if (depth === 0) return x;
  return mapEntries(valuesOf(network.slice(0, depth), x, backend), (z) => Math.max(z, 0));
}

/** Adds neurons to the hidden layer at `depth`, with outgoing weights of zero. */
export function withNeurons(network: ReluNetwork, depth: number, added: AffineLayer): ReluNetwork {
  const [own, next] = network.slice(depth);
  const count = added.bias.cols;
  const inputWeights =
    own.inputWeights && stackColumns([own.inputWeights, added.inputWeights ?? matrix(own.inputWeights.rows, count)]);
  const [weights, bias] = [stackColumns([own.weights, added.weights]), stackColumns([own.bias, added.bias])];
  const outgoing = stackRows([next.weights, matrix(count, next.weights.cols)]);
  return network.toSpliced(depth, 2, { ...own, weights, bias, inputWeights }, { ...next, weights: outgoing });
}

/** Passes each output f through a new layer as f₊ − (−f)₊, which is f everywhere. */
export function withSecondLayer([first, output]: ReluNetwork): ReluNetwork {
  const outputs = output.bias.cols;
  const both = (values: Matrix) =>
    tabulate(values.rows, 2 * outputs, (i, j) => (j < outputs ? 1 : -1) * entry(values, i, j % outputs));
  const { weights, bias, inputWeights } = output;
  return [
    first,
    { kind: "affine", weights: both(weights), bias: both(bias), inputWeights: inputWeights && both(inputWeights) },
    {
      kind: "affine",
      weights: tabulate(2 * outputs, outputs, (i, j) => (i === j ? 1 : i === j + outputs ? -1 : 0)),
      bias: matrix(1, outputs),
      inputWeights: inputWeights && matrix(inputWeights.rows, outputs),
    },
  ];
}

/**
 * Layers with 1 for each number that may move. The biases read only the last `params` inputs, and while the parameters
 * are `frozen` nothing reads them.
 */
export function movable(network: ReluNetwork, params: number, frozen = false): DenseLayer[] {
  const coordinates = network[0].weights.rows - params;
  const where = ({ rows, cols }: Matrix, free: (row: number) => boolean) =>
    tabulate(rows, cols, (i) => Number(free(i)));
  return layersOf(
    network.map(({ weights, bias, inputWeights }, depth) => ({
      kind: "affine",
      weights: where(weights, (i) => depth > 0 || !frozen || i < coordinates),
      bias: where(bias, () => true),
      inputWeights: inputWeights && where(inputWeights, (i) => !frozen && i >= coordinates),
    })),
  );
}

/** One network that is the mean of several, side by side. */
export function meanOf(networks: readonly ReluNetwork[]): ReluNetwork {
  if (networks.length === 1) return networks[0];
  const deep = networks.some(({ length }) => length > 2);
  const parts = networks.map((network) => (deep && network.length === 2 ? withSecondLayer(network) : network));
  const scaled = (weights: Matrix) => mapEntries(weights, (value) => value / parts.length);
  const mean = (all: Matrix[]) =>
    tabulate(all[0].rows, all[0].cols, (i, j) => sum(all.map((one) => entry(one, i, j))) / all.length);
  return parts[0].map((_, depth) => {
    const maps = parts.map((part) => part[depth]);
    const last = depth === parts[0].length - 1;
    const join = last ? mean : stackColumns;
    const blocks = maps.map(({ weights }, k) =>
      stackColumns(maps.map((other, l) => (k === l ? weights : matrix(weights.rows, other.weights.cols)))),
    );
    const own = maps.map(({ weights }) => weights);
    return {
      kind: "affine",
      weights: depth === 0 ? stackColumns(own) : last ? scaled(stackRows(own)) : stackRows(blocks),
      bias: join(maps.map(({ bias }) => bias)),
      inputWeights: maps[0].inputWeights && join(maps.map(({ inputWeights }) => inputWeights as Matrix)),
    };
  });
}
