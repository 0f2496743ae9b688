// A network's parameters as one vector: layer by layer, each matrix row by row.
import { matrix, stackColumns } from "@swimlab/core-tensor";
import type { DenseLayer } from "../graph.ts";
import { matricesOf } from "../size.ts";

export const parameterVector = (layers: readonly DenseLayer[]): Float64Array =>
  stackColumns(layers.flatMap(matricesOf).map(([, { data }]) => matrix(1, data.length, data))).data;

/** Layers of the same shapes that hold a copy of the vector. */
export function withParameters(layers: readonly DenseLayer[], vector: Float64Array): DenseLayer[] {
  let end = 0;
  return layers.map((layer) => {
    const filled = Object.fromEntries(
      matricesOf(layer).map(([name, { rows, cols }]) => {
        end += rows * cols;
        return [name.replace("parameters.", ""), matrix(rows, cols, vector.slice(end - rows * cols, end))];
      }),
    );
    return layer.kind === "activation" ? { ...layer, parameters: filled } : { ...layer, ...filled };
  });
}
