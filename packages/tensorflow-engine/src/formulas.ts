import { type Expr, folder } from "@swimlab/formula";
import type * as TensorFlow from "@tensorflow/tfjs-node-gpu";

export type Tf = typeof TensorFlow;
export type Tensor = TensorFlow.Tensor;

/** Evaluates formulas over the given tensors, their common parts once. */
export const evaluator = (tf: Tf, operands: Readonly<Record<string, Tensor>>): ((formula: Expr) => Tensor) =>
  folder<Tensor>((node, [a, b, c]) => {
    switch (node.op) {
      case "const":
        return tf.scalar(node.value);
      case "var":
        return operands[node.name];
      case "min":
        return tf.minimum(a, b);
      case "max":
        return tf.maximum(a, b);
      case "less":
        return tf.cast(tf.less(a, b), "float32");
      case "where":
        return tf.where(tf.notEqual(a, 0), b, c);
      case "add":
      case "sub":
      case "mul":
      case "div":
        return tf[node.op](a, b);
      default:
        return tf[node.op](a);
    }
  });
