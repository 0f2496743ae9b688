import { add, apply, derivative, type Expr, folder, mul, parseFormula, substitute, variable } from "@swimlab/formula";
import type { DenseLayer } from "../graph.ts";
import { matricesOf } from "../size.ts";

/** A run of the parameter vector. */
export interface Span {
  readonly start: number;
  readonly count: number;
}

/**
 * One step of backpropagation, as every engine takes it: z = previous · weights + x · inputWeights, then h = value(z).
 * Without weights, z is the previous link's h.
 */
export interface Link {
  readonly width: number;
  readonly weights?: Span;
  readonly inputWeights?: Span;
  /** What the formulas read for each neuron, or for all alike: the bias and the activation's parameters. */
  readonly parameters: Readonly<Record<string, Span>>;
  /** In `z` and the parameters. */
  readonly value: Expr;
  /** ∂loss/∂z and ∂loss/∂(each parameter) at one neuron and point. They may also read `h` and `g` = ∂loss/∂h. */
  readonly adjoints: Readonly<Record<string, Expr>>;
}

const [z, h, g] = ["z", "h", "g"].map(variable);

function formulasOf(text: string, names: readonly string[], biased: boolean): Pick<Link, "value" | "adjoints"> {
  const renamed = Object.fromEntries(names.map((name, i) => [name, variable(`p${i}`)]));
  const value = substitute(parseFormula(text, ["z", ...names]), {
    ...renamed,
    z: biased ? add(z, variable("bias")) : z,
  });
  // The forward pass has kept h, and slopes such as 1 − tanh² z need nothing else.
  const reusingValue = folder<Expr>((node, args) =>
    node === value ? h : "args" in node ? apply(node.op, ...args) : node,
  );
  const wanted = ["z", ...(biased ? ["bias"] : []), ...names.map((_, i) => `p${i}`)];
  return {
    value,
    adjoints: Object.fromEntries(wanted.map((name) => [name, mul(g, reusingValue(derivative(value, name)))])),
  };
}

/** Joins each affine layer with the activation that follows it. */
export function linksOf(layers: readonly DenseLayer[], inputs: number): Link[] {
  let end = 0;
  const spans = layers.map((layer) =>
    matricesOf(layer).map(([, { data }]): Span => {
      end += data.length;
      return { start: end - data.length, count: data.length };
    }),
  );
  let width = inputs;
  return layers.flatMap((layer, i) => {
    const affine = layer.kind === "affine";
    if (!affine && layers[i - 1]?.kind === "affine") return [];
    if (affine) width = layer.weights.cols;
    const at = affine ? i + 1 : i;
    const activation = layers[at]?.kind === "activation" ? layers[at] : { formula: "z", parameters: {} };
    const names = Object.keys(activation.parameters);
    const [weights, bias, inputWeights] = affine ? spans[i] : [];
    const parameters = { ...(bias && { bias }), ...Object.fromEntries(names.map((_, k) => [`p${k}`, spans[at][k]])) };
    return { width, weights, inputWeights, parameters, ...formulasOf(activation.formula, names, affine) };
  });
}
