import { InputError, unknownName } from "./errors.ts";
import { apply, constant, div, type Expr, mul, neg, power, sub, variable } from "./expression.ts";
import { constants, functions } from "./functions.ts";

/** The parser and all that reads a tree recurse, so these keep a formula within the call stack. */
const MAX_TOKENS = 2000;
const MAX_NESTING = 200;

const TOKEN = /(?<number>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)|(?<name>[\p{L}_][\p{L}\p{N}_]*)|\*\*|[<>]=|\S/giu;

/** The precedences of comparisons and of a sign. */
const [COMPARISON, UNARY] = [1, 4];
/** Precedence and meaning. A comparison is 1 or 0. Powers bind tighter than a sign: −x² is −(x²). */
const infix = new Map<string, [number, (a: Expr, b: Expr) => Expr]>([
  ["<", [1, (a, b) => apply("less", a, b)]],
  [">", [1, (a, b) => apply("less", b, a)]],
  ["<=", [1, (a, b) => sub(1, apply("less", b, a))]],
  [">=", [1, (a, b) => sub(1, apply("less", a, b))]],
  ["+", [2, (a, b) => apply("add", a, b)]],
  ["-", [2, sub]],
  ["*", [3, mul]],
  ["/", [3, div]],
  ["^", [5, power]],
  ["**", [5, power]],
]);

export interface Syntax {
  /** Further functions. Each takes as many arguments as it declares. */
  readonly functions?: Readonly<Record<string, (...args: Expr[]) => Expr>>;
  /** The text is `left = right`, and the result is left − right. */
  readonly equation?: boolean;
}

/**
 * Reads a formula such as `exp(-x^2) * sin(pi * t)`.
 * @param names The variables that it may use; any, if left out. They hide the constants `pi` and `e`.
 */
export function parseFormula(text: string, names?: readonly string[], syntax: Syntax = {}): Expr {
  const known = syntax.functions ? new Map([...functions, ...Object.entries(syntax.functions)]) : functions;
  const tokens = [...text.matchAll(TOKEN)];
  if (tokens.length > MAX_TOKENS)
    throw new InputError(`a formula may have ${MAX_TOKENS} symbols, not ${tokens.length}`);
  let at = 0;
  let nesting = 0;

  function fail(problem: string, position = at): never {
    const column = (tokens[position]?.index ?? text.length) + 1;
    throw new InputError(`in ${JSON.stringify(text)} at column ${column}: ${problem}`);
  }
  const peek = () => tokens[at]?.[0];
  const expected = (what: string) => fail(`expected ${what}, found ${peek() ? JSON.stringify(peek()) : "the end"}`);
  const accept = (symbol: string) => peek() === symbol && ++at > 0;

  function call(name: string, position: number): Expr {
    const build = known.get(name) ?? fail(unknownName("function", name, [...known.keys()]), position);
    const args = [expression(0)];
    while (accept(",")) args.push(expression(0));
    if (!accept(")")) expected('")"');
    if (args.length !== build.length) fail(`${name} takes ${build.length} argument(s), not ${args.length}`, position);
    return build(...args);
  }

  function symbol(name: string, position: number): Expr {
    if (names?.includes(name)) return variable(name);
    const value = constants.get(name);
    if (value !== undefined) return constant(value);
    return names ? fail(unknownName("symbol", name, [...names, ...constants.keys()]), position) : variable(name);
  }

  function operand(): Expr {
    if (accept("-")) return neg(expression(UNARY));
    if (accept("+")) return expression(UNARY);
    if (accept("(")) {
      const inner = expression(0);
      return accept(")") ? inner : expected('")"');
    }
    const { number, name } = tokens[at]?.groups ?? {};
    if (!number && !name) expected("a number, a name or a bracket");
    const position = at++;
    if (number) return constant(Number(number));
    return accept("(") ? call(name, position) : symbol(name, position);
  }

  function expression(above: number): Expr {
    if (++nesting > MAX_NESTING) fail(`nested more than ${MAX_NESTING} deep`);
    let left = operand();
    let compared = false;
    for (let next = infix.get(peek()); next && next[0] > above; next = infix.get(peek())) {
      const [precedence, build] = next;
      if (precedence === COMPARISON && compared) fail("comparisons do not chain; write (a < x) * (x < b)");
      compared = precedence === COMPARISON;
      at++;
      left = build(left, expression(build === power ? UNARY : precedence));
    }
    nesting--;
    return left;
  }

  let root = expression(0);
  if (syntax.equation) root = accept("=") ? sub(root, expression(0)) : expected('"=" or an operator such as "*"');
  return at < tokens.length ? expected('an operator such as "*"') : root;
}
