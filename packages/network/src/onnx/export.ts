import { matrix, range, tabulate } from "@swimlab/core-tensor";
import { parseFormula, variable, variablesOf } from "@swimlab/formula";
import { rampProduct, rampsOf } from "../blend.ts";
import type { ActivationLayer, AffineLayer, BlendLayer, Graph, Layer, RadialLayer } from "../graph.ts";
import { describeColumns } from "../model/file.ts";
import type { ModelInfo } from "../model/info.ts";
import { embeddedCentres } from "../pre-activation.ts";
import { OnnxBuilder } from "./builder.ts";
import { serialise } from "./protobuf.ts";

/** A tensor of points × `width` in the graph. */
interface Signal {
  readonly name: string;
  readonly width: number;
}

export function encodeOnnx({ input, layers, output }: Graph, info: ModelInfo): Uint8Array {
  const graph = new OnnxBuilder();
  const centred = graph.node("Sub", ["inputs", graph.vector(input.shift)]);
  const x = { name: graph.node("Div", [centred, graph.vector(input.scale)]), width: input.shift.length };
  const { name, width } = chain(graph, layers, x);
  const scaled = graph.node("Mul", [name, graph.vector(output.scale)]);
  const shifted = graph.node("Add", [scaled, graph.vector(output.shift)]);
  graph.node("Add", [shifted, zeros(graph, x)], {}, "outputs");
  return serialise({
    nodes: graph.nodes,
    constants: graph.constants,
    input: { name: "inputs", width: x.width },
    output: { name: "outputs", width },
    metadata: describeColumns(info),
  });
}

/** Points × `width` zeros, and NaN where a point has one: a comparison or a maximum may have swallowed it. */
const zeros = (graph: OnnxBuilder, x: Signal, width = 1) =>
  graph.node("MatMul", [x.name, graph.matrix(matrix(x.width, width))]);

const chain = (graph: OnnxBuilder, layers: readonly Layer[], x: Signal): Signal =>
  layers.reduce((h, layer) => {
    if (layer.kind === "affine") return affine(graph, layer, h, x);
    if (layer.kind === "radial") return activation(graph, layer, squaredDistances(graph, layer, h), x);
    return layer.kind === "activation" ? activation(graph, layer, h, x) : blend(graph, layer, x);
  }, x);

function affine(graph: OnnxBuilder, { weights, bias, inputWeights }: AffineLayer, h: Signal, x: Signal): Signal {
  let name = graph.node("Add", [graph.node("MatMul", [h.name, graph.matrix(weights)]), graph.matrix(bias)]);
  if (inputWeights) name = graph.node("Add", [name, graph.node("MatMul", [x.name, graph.matrix(inputWeights)])]);
  return { name, width: weights.cols };
}

/** ‖y‖² − 2 y · c + ‖c‖², so that no tensor of points × centres × inputs is made. */
function squaredDistances(graph: OnnxBuilder, layer: RadialLayer, h: Signal): Signal {
  const { origin, centres, norms } = embeddedCentres(layer);
  const y = graph.node("MatMul", [graph.node("Sub", [h.name, graph.matrix(origin)]), graph.matrix(layer.metric)]);
  const norm = graph.node("MatMul", [graph.node("Mul", [y, y]), graph.matrix(tabulate(h.width, 1, () => 1))]);
  const cross = graph.node("MatMul", [graph.node("Mul", [y, -2]), graph.matrix(centres)]);
  return { name: graph.node("Add", [graph.node("Add", [norm, cross]), graph.matrix(norms)]), width: norms.cols };
}

function activation(
  graph: OnnxBuilder,
  { formula, parameters, input = 0 }: Omit<ActivationLayer, "kind">,
  h: Signal,
  x: Signal,
): Signal {
  const root = parseFormula(formula, ["z", "x", ...Object.keys(parameters)]);
  const tensorOf = (v: string) =>
    Object.hasOwn(parameters, v) ? graph.matrix(parameters[v]) : graph.slice(x.name, 1, input);
  const tensors = new Map(variablesOf(root).map((v) => [v, v === "z" ? h.name : tensorOf(v)]));
  const name = graph.formula(root, (v) => tensors.get(v) as string);
  return {
    name: tensors.has("z") ? name : graph.node("Expand", [name, graph.node("Shape", [h.name])]),
    width: h.width,
  };
}

/** Σ wₚ fₚ / Σ wₚ, where each patch runs only on the points that it has a weight at. */
function blend(graph: OnnxBuilder, { patches }: BlendLayer, x: Signal): Signal {
  const columns = new Map<string, string>();
  const column = (j: string) => columns.get(j) ?? (columns.set(j, graph.slice(x.name, 1, +j)).get(j) as string);
  const inputs = Array.from(range(x.width), (j) => variable(String(j)));
  const none = zeros(graph, x);
  let total = none;
  let sum: Signal | undefined;
  for (const patch of patches) {
    const weight = graph.node("Add", [graph.formula(rampProduct(rampsOf(patch), inputs), column), none]);
    const inside = graph.node("NonZero", [graph.node("Less", [0, weight])]);
    const rows = graph.node("Transpose", [graph.slice(inside, 0, 0)]);
    const at = (tensor: string) => graph.node("GatherND", [tensor, rows]);
    const { name, width } = chain(graph, patch.layers, { name: at(x.name), width: x.width });
    const before = sum?.name ?? zeros(graph, x, width);
    const after = graph.node("Add", [at(before), graph.node("Mul", [at(weight), name])]);
    sum = { name: graph.node("ScatterND", [before, rows, after]), width };
    total = graph.node("Add", [total, weight]);
  }
  if (!sum) throw new RangeError("a blend needs a patch");
  return { name: graph.node("Div", [sum.name, total]), width: sum.width };
}
