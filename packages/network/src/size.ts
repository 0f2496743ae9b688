import { type Matrix, sum } from "@swimlab/core-tensor";
import type { AffineLayer, Graph, Layer, RadialLayer, StackLayer } from "./graph.ts";

export const widthOf = (layer: AffineLayer | RadialLayer): number =>
  layer.kind === "affine" ? layer.weights.cols : layer.centres.rows;

/** A layer's numbers by name, in the order in which they are stored and trained. */
export function matricesOf(layer: StackLayer): [name: string, values: Matrix][] {
  if (layer.kind === "affine") {
    const { weights, bias, inputWeights } = layer;
    return Object.entries({ weights, bias, ...(inputWeights && { inputWeights }) });
  }
  const geometry = layer.kind === "radial" ? Object.entries({ centres: layer.centres, metric: layer.metric }) : [];
  const named = Object.entries(layer.parameters);
  return [...geometry, ...named.map(([name, values]): [string, Matrix] => [`parameters.${name}`, values])];
}

/** Every layer, those inside patches included, with the width of what it puts out. */
export function* layersWithin(layers: readonly Layer[], inputs: number): Generator<[layer: Layer, width: number]> {
  for (const [i, layer] of layers.entries()) {
    if (layer.kind === "blend") for (const patch of layer.patches) yield* layersWithin(patch.layers, inputs);
    yield [layer, outputWidth(layers.slice(0, i + 1), inputs)];
  }
}

export function outputWidth(layers: readonly Layer[], inputs: number): number {
  const last = layers.findLast((layer) => layer.kind !== "activation");
  return !last ? inputs : last.kind === "blend" ? outputWidth(last.patches[0].layers, inputs) : widthOf(last);
}

const total = (graph: Graph, count: (layer: Layer, width: number) => number) =>
  sum([...layersWithin(graph.layers, graph.input.shift.length)].map((sized) => count(...sized)));

/** The activation units and centres in all hidden layers. */
export const countNeurons = (graph: Graph): number =>
  total(graph, (layer, width) => ("formula" in layer && layer !== graph.layers.at(-1) ? width : 0));

/** The numbers in all layers, and the patches' faces. Scaling does not count: it folds into the weights. */
export const countParameters = (graph: Graph): number =>
  total(graph, (layer) => {
    if (layer.kind === "blend")
      return sum(layer.patches.map(({ low, high }) => [...low, ...high].filter(Number.isFinite).length));
    return sum(matricesOf(layer).map(([, { data }]) => data.length));
  });
