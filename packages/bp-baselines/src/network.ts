// The shape and the starting values of a network.

import { linspace, type Random, sum, tabulate } from "@swimlab/core-tensor";
import { evaluate, parseFormula } from "@swimlab/formula";
import { type DenseLayer, startingLayer } from "@swimlab/network";
import type { Activation, DataSize } from "@swimlab/plugin-api";
import type { BpOptions } from "./options.ts";

/** The parameters of a sampled network of width 800 with a fixed activation, in two inputs. */
const DEFAULT_BUDGET = 3200;
/** The first layer's weights have this gain, and its biases the same deviation, which spreads the bends over the data. */
const FIRST_GAIN = 1.5;
/** Hidden biases start small, and so do the output weights, so that the network starts near the data's mean. */
const [HIDDEN_BIAS, OUTPUT_GAIN] = [0.1, 0.1];

type Shape = Pick<BpOptions, "width" | "budget" | "depth">;

/** Solves eq. 45 for M, in any dimension: P = (L − 1) M² + (inputs + L + outputs) M + outputs. */
export function widthOf({ width, budget = DEFAULT_BUDGET, depth }: Shape, { inputs, outputs }: DataSize): number {
  const [a, b, c] = [depth - 1, inputs + depth + outputs, Math.max(0, budget - outputs)];
  return width ?? Math.max(1, Math.round((2 * c) / (b + Math.sqrt(b * b + 4 * a * c))));
}

/** The root mean square of an activation on standard normal z. Dividing by it keeps a deep network's signal alive. */
function rootMeanSquare({ formula, parameters = {} }: Activation): number {
  const f = parseFormula(formula, ["z", ...Object.keys(parameters)]);
  const points = linspace(-5, 5, 101);
  const density = points.map((z) => Math.exp((-z * z) / 2));
  return Math.sqrt(sum(points.map((z, i) => density[i] * evaluate(f, { ...parameters, z }) ** 2)) / sum(density)) || 1;
}

export function startingLayers(
  size: DataSize,
  options: BpOptions,
  activation: Activation,
  random: Random,
): DenseLayer[] {
  const width = widthOf(options, size);
  const affine = (from: number, to: number, gain: number, bias: number): DenseLayer => ({
    kind: "affine",
    weights: tabulate(from, to, () => (gain * random.normal()) / Math.sqrt(from)),
    bias: tabulate(1, to, () => bias * random.uniform(-1, 1)),
  });
  const activate = startingLayer(activation, options.sharing === "layer" ? 1 : width);
  const gain = Math.min(1, 1 / rootMeanSquare(activation));
  const hidden = Array.from({ length: options.depth - 1 }, () => [affine(width, width, gain, HIDDEN_BIAS), activate]);
  return [
    affine(size.inputs, width, FIRST_GAIN, FIRST_GAIN * Math.sqrt(3)),
    activate,
    ...hidden.flat(),
    affine(width, size.outputs, OUTPUT_GAIN * gain, 0),
  ];
}
