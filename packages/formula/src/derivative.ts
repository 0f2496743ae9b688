import {
  add,
  apply,
  constant,
  div,
  type Expr,
  folder,
  isConstant,
  mul,
  neg,
  type Operation,
  square,
  sub,
} from "./expression.ts";

type Rule = (y: Expr, args: readonly Expr[]) => Expr[];

const one = constant(1);
const zero = constant(0);
const firstIf = (condition: Expr) => [condition, sub(1, condition)];

/** ∂y/∂(each argument) for y = op(arguments). At a kink the slope of the second argument holds: max(z, 0)′ = 0 at 0. */
const partials: Record<Operation, Rule> = {
  add: () => [one, one],
  sub: () => [one, constant(-1)],
  mul: (_, [a, b]) => [b, a],
  div: (y, [, b]) => [div(1, b), neg(mul(y, div(1, b)))],
  min: (_, [a, b]) => firstIf(apply("less", a, b)),
  max: (_, [a, b]) => firstIf(apply("less", b, a)),
  less: () => [zero, zero],
  neg: () => [constant(-1)],
  abs: (_, [a]) => [sub(apply("less", 0, a), apply("less", a, 0))],
  floor: () => [zero],
  sqrt: (y) => [div(0.5, y)],
  exp: (y) => [y],
  log: (_, [a]) => [div(1, a)],
  sin: (_, [a]) => [apply("cos", a)],
  cos: (_, [a]) => [neg(apply("sin", a))],
  tanh: (y) => [sub(1, square(y))],
  atan: (_, [a]) => [div(1, add(1, square(a)))],
  where: () => [],
};

/**
 * The derivative along one direction.
 * @param direction A variable's name, or the derivative of each variable (the chain rule).
 */
export function derivative(root: Expr, direction: string | ((name: string) => Expr)): Expr {
  const seed = typeof direction === "string" ? (name: string) => (name === direction ? one : zero) : direction;
  return folder<Expr>((node, slopes) => {
    if (node.op === "var") return seed(node.name);
    if (node.op === "const" || slopes.every((slope) => isConstant(slope, 0))) return zero;
    // Chosen, not weighted by 0 and 1: the branch that is not taken may be infinite.
    if (node.op === "where") return apply("where", node.args[0], slopes[1], slopes[2]);
    if (node.op === "sub") return sub(slopes[0], slopes[1]);
    return add(...partials[node.op](node, node.args).map((partial, i) => mul(partial, slopes[i])));
  })(root);
}
