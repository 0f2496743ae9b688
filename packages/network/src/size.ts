import { sum } from "@swimlab/core-tensor";
import type { Graph, Layer } from "./graph.ts";

/** Every layer, those inside patches included, with the width of what it puts out. */
export function* layersWithin(layers: readonly Layer[], inputs: number): Generator<[layer: Layer, width: number]> {
  let width = inputs;
  for (const layer of layers) {
    if (layer.kind === "affine") width = layer.weights.cols;
    if (layer.kind === "blend") {
      for (const patch of layer.patches) yield* layersWithin(patch.layers, inputs);
      width = outputWidth(layer.patches[0].layers, inputs);
    }
    yield [layer, width];
  }
}

export const outputWidth = (layers: readonly Layer[], inputs: number): number =>
  [...layersWithin(layers, inputs)].at(-1)?.[1] ?? inputs;

const total = (graph: Graph, count: (layer: Layer, width: number) => number) =>
  sum([...layersWithin(graph.layers, graph.input.shift.length)].map((sized) => count(...sized)));

/** The activation units in all hidden layers. */
export const countNeurons = (graph: Graph): number =>
  total(graph, (layer, width) => (layer.kind === "activation" && layer !== graph.layers.at(-1) ? width : 0));

/** Weights, biases, activations' parameters and patches' faces. Scaling does not count: it folds into the weights. */
export const countParameters = (graph: Graph): number =>
  total(graph, (layer) => {
    if (layer.kind === "blend")
      return sum(layer.patches.map(({ low, high }) => [...low, ...high].filter(Number.isFinite).length));
    const matrices =
      layer.kind === "affine" ? [layer.weights, layer.bias, layer.inputWeights] : Object.values(layer.parameters);
    return sum(matrices.map((values) => values?.data.length ?? 0));
  });
