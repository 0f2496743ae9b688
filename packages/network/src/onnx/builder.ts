import type { Matrix } from "@swimlab/core-tensor";
import { type Expr, folder, type Operation } from "@swimlab/formula";
import { DOUBLE, FLOAT, type OnnxConstant, type OnnxNode } from "./protobuf.ts";

/** The name of a tensor in the graph, or a number. */
type Value = string | number;

/** Collects an ONNX graph's nodes and constants. Each method returns the name of the tensor that it makes. */
export class OnnxBuilder {
  readonly nodes: OnnxNode[] = [];
  readonly constants: OnnxConstant[] = [];
  readonly #scalars = new Map<number, string>();

  node(type: string, values: Value[], attributes = {}, output = `${type}${this.nodes.length}`): string {
    const inputs = values.map((value) => (typeof value === "number" ? this.scalar(value) : value));
    this.nodes.push({ type, inputs, output, attributes });
    return output;
  }

  matrix({ rows, cols, data }: Matrix): string {
    return this.#constant([rows, cols], data);
  }

  vector(data: Float64Array): string {
    return this.#constant([data.length], data);
  }

  scalar(value: number): string {
    const name = this.#scalars.get(value) ?? this.#constant([], Float64Array.of(value));
    this.#scalars.set(value, name);
    return name;
  }

  /** One row (axis 0) or column (axis 1), still as a matrix. */
  slice(tensor: string, axis: 0 | 1, index: number): string {
    return this.node("Gather", [tensor, this.#constant([1], BigInt64Array.of(BigInt(index)))], { axis });
  }

  formula(root: Expr, variable: (name: string) => string): string {
    return folder<string>((node, args) => {
      if (node.op === "const") return this.scalar(node.value);
      return node.op === "var" ? variable(node.name) : lowerings[node.op](this, args);
    })(root);
  }

  #constant(shape: number[], data: OnnxConstant["data"]): string {
    const name = `constant${this.constants.length}`;
    this.constants.push({ name, shape, data });
    return name;
  }
}

type Lowering = (graph: OnnxBuilder, args: Value[]) => string;

const native =
  (type: string): Lowering =>
  (graph, args) =>
    graph.node(type, args);

const less: Lowering = (graph, args) => graph.node("Cast", [graph.node("Less", args)], { to: DOUBLE });

/** cos a = 1 − 2 sin²(a / 2), which rounds no argument. */
const cos: Lowering = (graph, [a]) => {
  const sine = graph.node("Sin", [graph.node("Mul", [a, 0.5])]);
  return graph.node("Sub", [1, graph.node("Mul", [graph.node("Mul", [sine, sine]), 2])]);
};

/** y = atan a in float32, plus tan(atan a − y) = (a cos y − sin y) / (cos y + a sin y), which cubes its error. */
const atan: Lowering = (graph, [any]) => {
  const a = graph.node("Max", [graph.node("Min", [any, 1e30]), -1e30]);
  const y = graph.node("Cast", [graph.node("Atan", [graph.node("Cast", [a], { to: FLOAT })])], { to: DOUBLE });
  const [sine, cosine] = [graph.node("Sin", [y]), cos(graph, [y])];
  const top = graph.node("Sub", [graph.node("Mul", [a, cosine]), sine]);
  return graph.node("Add", [y, graph.node("Div", [top, graph.node("Add", [cosine, graph.node("Mul", [a, sine])])])]);
};

/** Releases of ONNX Runtime that are still in use have Cos, Atan and Floor in float32 alone. */
const lowerings: Record<Operation, Lowering> = {
  add: native("Add"),
  sub: native("Sub"),
  mul: native("Mul"),
  div: native("Div"),
  min: native("Min"),
  max: native("Max"),
  neg: native("Neg"),
  abs: native("Abs"),
  sqrt: native("Sqrt"),
  exp: native("Exp"),
  log: native("Log"),
  sin: native("Sin"),
  tanh: native("Tanh"),
  less,
  cos,
  atan,
  floor(graph, [a]) {
    const nearest = graph.node("Round", [a]);
    return graph.node("Sub", [nearest, less(graph, [a, nearest])]);
  },
  where: (graph, [condition, a, b]) => graph.node("Where", [graph.node("Equal", [condition, 0]), b, a]),
};
