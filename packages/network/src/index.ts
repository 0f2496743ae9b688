export type * from "./graph.ts";
export { patchWeight } from "./blend.ts";
export { Evaluator } from "./evaluator.ts";
export type { Derivative } from "./jet.ts";
export { type DenseLayer, LayerStack } from "./layer-stack.ts";
export { countNeurons, countParameters, layersWithin, outputWidth } from "./size.ts";
