import { add, apply, div, type Expr, mul, neg, type Operation, power, square, sub } from "./expression.ts";

const exp = (a: Expr) => apply("exp", a);
const cosh = (a: Expr) => mul(0.5, add(exp(a), exp(neg(a))));
const unary = (op: Operation) => [op, (a: Expr) => apply(op, a)] as const;

function atan2(y: Expr, x: Expr): Expr {
  const halfTurn = apply("where", apply("less", y, 0), -Math.PI, Math.PI);
  const angle = add(apply("atan", div(y, x)), apply("where", apply("less", x, 0), halfTurn, 0));
  return apply("where", add(apply("abs", x), apply("abs", y)), angle, 0);
}

/** The functions that a formula's text may call. */
export const functions = new Map<string, (...args: Expr[]) => Expr>([
  ...(["abs", "floor", "sqrt", "exp", "log", "sin", "cos", "tanh", "atan"] as const).map(unary),
  ["tan", (a) => div(apply("sin", a), apply("cos", a))],
  ["sinh", (a) => mul(apply("tanh", a), cosh(a))],
  ["cosh", cosh],
  ["sech", (a) => div(1, cosh(a))],
  ["sigmoid", (a) => add(0.5, mul(0.5, apply("tanh", mul(0.5, a))))],
  ["sign", (a) => sub(apply("less", 0, a), apply("less", a, 0))],
  ["min", (a, b) => apply("min", a, b)],
  ["max", (a, b) => apply("max", a, b)],
  ["mod", (a, b) => sub(a, mul(b, apply("floor", div(a, b))))],
  ["pow", power],
  ["hypot", (a, b) => apply("sqrt", add(square(a), square(b)))],
  ["atan2", atan2],
  ["where", (condition, a, b) => apply("where", condition, a, b)],
]);

export const constants = new Map([
  ["pi", Math.PI],
  ["e", Math.E],
]);
