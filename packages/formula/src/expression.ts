/** Every operation that a formula can hold, with its meaning. All other functions are written in terms of these. */
export const operations = {
  add: (a: number, b: number) => a + b,
  sub: (a: number, b: number) => a - b,
  mul: (a: number, b: number) => a * b,
  div: (a: number, b: number) => a / b,
  min: (a: number, b: number) => Math.min(a, b),
  max: (a: number, b: number) => Math.max(a, b),
  less: (a: number, b: number) => (a < b ? 1 : 0),
  neg: (a: number) => -a,
  abs: Math.abs,
  floor: Math.floor,
  sqrt: Math.sqrt,
  exp: Math.exp,
  log: Math.log,
  sin: Math.sin,
  cos: Math.cos,
  tanh: Math.tanh,
  atan: Math.atan,
  where: (condition: number, a: number, b: number) => (condition !== 0 ? a : b),
} satisfies Record<string, (...args: number[]) => number>;

export type Operation = keyof typeof operations;

/** A formula: a tree of known operations whose branches may be shared. */
export type Expr =
  | { readonly op: "const"; readonly value: number }
  | { readonly op: "var"; readonly name: string }
  | { readonly op: Operation; readonly args: readonly Expr[] };

/** A formula or a plain number. */
export type Term = Expr | number;

export const constant = (value: number): Expr => ({ op: "const", value });
export const variable = (name: string): Expr => ({ op: "var", name });
const toExpr = (term: Term): Expr => (typeof term === "number" ? constant(term) : term);
export const isConstant = (expr: Expr, value: number): boolean => expr.op === "const" && expr.value === value;

/** Identities that keep derivatives small. */
function simplified(op: Operation, [a, b, c]: readonly Expr[]): Expr | undefined {
  switch (op) {
    case "add":
      return isConstant(a, 0) ? b : isConstant(b, 0) ? a : undefined;
    case "sub":
      return isConstant(b, 0) ? a : isConstant(a, 0) ? apply("neg", b) : undefined;
    case "mul":
      return isConstant(a, 0) || isConstant(b, 1) ? a : isConstant(b, 0) || isConstant(a, 1) ? b : undefined;
    case "div":
      return isConstant(a, 0) || isConstant(b, 1) ? a : undefined;
    case "neg":
      return a.op === "neg" ? a.args[0] : undefined;
    case "where":
      if (a.op === "const") return a.value !== 0 ? b : c;
      return b.op === "const" && isConstant(c, b.value) ? b : undefined;
    default:
      return undefined;
  }
}

export function apply(op: Operation, ...terms: Term[]): Expr {
  const args = terms.map(toExpr);
  const values = args.flatMap((arg) => (arg.op === "const" ? [arg.value] : []));
  if (values.length === args.length) return constant(operations[op](values[0], values[1], values[2]));
  return simplified(op, args) ?? { op, args };
}

export const add = (...terms: Term[]): Expr => terms.reduce<Expr>((a, b) => apply("add", a, b), constant(0));
export const mul = (...terms: Term[]): Expr => terms.reduce<Expr>((a, b) => apply("mul", a, b), constant(1));
export const sub = (a: Term, b: Term): Expr => apply("sub", a, b);
export const div = (a: Term, b: Term): Expr => apply("div", a, b);
export const neg = (a: Term): Expr => apply("neg", a);
export const square = (a: Term): Expr => mul(a, a);

/** c₀ + x (c₁ + x (c₂ + …)) */
export const horner = (x: Term, coefficients: readonly Term[]): Expr =>
  coefficients.reduceRight<Expr>((inner, c) => add(c, mul(x, inner)), constant(0));

/** Whole exponents become products, so that they hold for a negative base too. */
export function power(base: Expr, exponent: Expr): Expr {
  if (exponent.op === "const") {
    const n = exponent.value;
    if (base.op === "const") return constant(base.value ** n);
    if (n === 0) return constant(1);
    if (n === 0.5) return apply("sqrt", base);
    if (Number.isSafeInteger(n)) {
      if (n < 0) return div(1, power(base, constant(-n)));
      return mul(square(power(base, constant(Math.floor(n / 2)))), n % 2 === 1 ? base : 1);
    }
  }
  return apply("exp", mul(exponent, apply("log", base)));
}

/** Makes a function that folds formulas bottom-up, visiting each shared branch once over all of its calls. */
export function folder<T>(visit: (node: Expr, args: T[]) => T): (root: Expr) => T {
  const seen = new Map<Expr, T>();
  const fold = (node: Expr): T => {
    if (!seen.has(node)) seen.set(node, visit(node, "args" in node ? node.args.map(fold) : []));
    return seen.get(node) as T;
  };
  return fold;
}

/** The names that the formulas read, in order of first use. */
export function variablesOf(...roots: Expr[]): string[] {
  const names = new Set<string>();
  roots.forEach(folder((node) => node.op === "var" && names.add(node.name)));
  return [...names];
}

export const substitute = (root: Expr, bindings: Readonly<Record<string, Term>>): Expr =>
  folder<Expr>((node, args) => {
    if (node.op === "var") return Object.hasOwn(bindings, node.name) ? toExpr(bindings[node.name]) : node;
    return node.op === "const" ? node : apply(node.op, ...args);
  })(root);

/** The value at one point: the reference for the compiled kernels, and slow. */
export const evaluate = (root: Expr, values: Readonly<Record<string, number>>): number =>
  folder<number>((node, [a, b, c]) => {
    if (node.op === "var") return values[node.name];
    return node.op === "const" ? node.value : operations[node.op](a, b, c);
  })(root);

/** False if the formula has a kink or a jump in `name`, so that its higher derivatives mislead. */
export function isSmooth(root: Expr, name: string): boolean {
  const kinked: readonly string[] = ["min", "max", "less", "abs", "floor"];
  let smooth = true;
  folder<boolean>((node, args) => {
    const depends = node.op === "var" ? node.name === name : args.includes(true);
    if (depends && kinked.includes(node.op)) smooth = false;
    return depends;
  })(root);
  return smooth;
}
