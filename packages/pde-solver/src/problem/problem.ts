// A problem with its formulas parsed and checked.

import { type Bounds, InputError } from "@swimlab/core-tensor";
import { add, apply, div, type Expr, isConstant, square, sub, variable, variablesOf } from "@swimlab/formula";
import { at, validate, type z } from "@swimlab/plugin-api";
import { type BoundaryRule, readBoundary } from "./boundary.ts";
import { problemSchema } from "./document.ts";
import { isLinear } from "./stiffness.ts";
import { type Differentiation, jetsIn, Symbols } from "./symbols.ts";

/** The limits that the solver has been tested to. */
const MAX_DIMENSION = 100;
const MAX_ORDER = { space: 4, time: 2 };

export interface Differentiated extends Differentiation {
  /** Its key in the problem file, and where that holds. */
  readonly source: string;
  readonly scope: "equation" | "initial" | "boundary";
}

export interface Problem {
  readonly unknown: string;
  /** Space first, and then `t` if there is time. */
  readonly variables: readonly string[];
  readonly dimension: number;
  /** For each variable. */
  readonly low: Float64Array;
  readonly high: Float64Array;
  readonly ball: boolean;
  /** Negative in the part of the box that belongs to the domain. */
  readonly level?: Expr;
  /** The same for the inequalities of `region` alone, and for the ball alone. */
  readonly region?: Expr;
  readonly sphere?: Expr;
  readonly equation: Expr;
  /** 0 for a steady problem. */
  readonly timeOrder: number;
  /** For each space variable, the highest derivative in it. */
  readonly orders: readonly number[];
  readonly initial: readonly Expr[];
  readonly periodic: readonly number[];
  readonly boundary: readonly BoundaryRule[];
  /** All that the equation and the conditions differentiate. */
  readonly differentiated: readonly Differentiated[];
  readonly exact?: Expr;
  readonly reference?: string;
  readonly tolerance: number;
}

/** The domain at the first time. */
export const startOf = ({ low, high, dimension }: Problem) => ({
  low,
  high: high.map((end, j) => (j < dimension ? end : low[j])),
});

export const isLinearProblem = ({ equation, boundary }: Problem): boolean =>
  [equation, ...boundary.flatMap(({ conditions }) => conditions)].every(isLinear);

type Written = z.output<typeof problemSchema>;

export function compileProblem(document: unknown): Problem {
  const written = validate(problemSchema, document);
  const { symbols, ranges } = at("domain", () => declare(written));
  const { variables, dimension } = symbols;
  for (const [name, value] of Object.entries(written.constants))
    at(`constants.${name}`, () => symbols.define(name, value));
  const [low, high] = [0, 1].map((end) =>
    Float64Array.from(variables, (name) => at(`domain.${name}`, () => numberOf(symbols.known(ranges[name][end])))),
  );
  const empty = variables.find((_, j) => !(low[j] < high[j]));
  if (empty) throw new InputError(`domain.${empty}: the first end must be below the second`);

  const equation = at("equation", () => symbols.equation(written.equation));
  const orderIn = (axis: number) =>
    Math.max(...jetsIn(equation).map(({ by }) => by.filter((other) => other === axis).length));
  const [timeOrder, orders] = [orderIn(dimension), variables.slice(0, dimension).map((_, axis) => orderIn(axis))];
  const initial = [written.initial ?? []].flat().map((text, i) => at(`initial[${i}]`, () => symbols.equation(text)));
  const { periodic, boundary } = readBoundary(written.boundary, symbols, [low, high]);
  const differentiatedIn = (scope: Differentiated["scope"], texts: readonly string[], source: string = scope) =>
    texts.flatMap((text) => symbols.differentiationsIn(text).map((found) => ({ ...found, source, scope })));
  const differentiated = [
    ...differentiatedIn("equation", [written.equation]),
    ...differentiatedIn("initial", [written.initial ?? []].flat()),
    ...boundary.flatMap(({ key, texts }) => differentiatedIn("boundary", texts, `boundary.${key}`)),
  ];
  checkOrders([equation, ...initial, ...boundary.flatMap(({ conditions }) => conditions)], dimension);
  if (variables.includes("t") && timeOrder === 0) {
    throw new InputError("equation: it has no derivative in t; for a steady problem, give that variable another name");
  }
  if (initial.length !== timeOrder) {
    const example = [`${written.unknown} = …`, `${written.unknown}_t = …`].slice(0, timeOrder).join(" and ");
    throw new InputError(
      `initial: an equation of order ${timeOrder} in t needs ${timeOrder} condition(s)${example && `, such as ${example}`}, not ${initial.length}`,
    );
  }
  if (timeOrder === 2 && !initial.flatMap(jetsIn).some(({ by }) => by.includes(dimension))) {
    throw new InputError(`initial: an equation of order 2 in t needs a condition on ${written.unknown}_t`);
  }

  const shape = shapeOf(written, symbols, { low, high });
  if (shape.level && periodic.length > 0) throw new InputError("boundary: only a box can be periodic");
  if (shape.level && variablesOf(shape.level).includes("t")) throw new InputError("region: it cannot depend on t");
  const { unknown, reference, tolerance } = written;
  const exact = written.exact === undefined ? undefined : at("exact", () => symbols.known(written.exact as string));
  const domain = { variables, dimension, low, high, ...shape };
  const formulas = { equation, timeOrder, orders, initial, periodic, boundary, differentiated };
  return { unknown, ...domain, ...formulas, exact, reference, tolerance };
}

/** The level sets that cut the domain out of its box. */
function shapeOf({ shape, region: texts = [] }: Written, symbols: Symbols, { low, high }: Bounds) {
  const radii = symbols.variables
    .slice(0, symbols.dimension)
    .map((name, j) => square(div(sub(variable(name), (low[j] + high[j]) / 2), (high[j] - low[j]) / 2)));
  const cuts = [texts].flat().map((text) => at("region", () => levelOf(symbols.known(text))));
  const sphere = shape === "ball" ? sub(add(...radii), 1) : undefined;
  const [region, level] = [cuts, sphere ? [sphere, ...cuts] : cuts].map((levels) =>
    levels.length > 0 ? levels.reduce((a, b) => apply("max", a, b)) : undefined,
  );
  return { ball: shape === "ball", level, region, sphere };
}

function declare({ domain, unknown }: Written) {
  const families = new Map<string, string[]>();
  const entries = Object.entries(domain).flatMap(([key, range]) => {
    const [, family, last] = /^(\p{L}+)1\.\.\1(\d+)$/u.exec(key) ?? [];
    const names = family
      ? Array.from({ length: Math.min(Number(last), MAX_DIMENSION + 1) }, (_, i) => `${family}${i + 1}`)
      : [key];
    if (family) families.set(family, names);
    return names.map((name) => [name, range] as const);
  });
  const names = entries.map(([name]) => name);
  const bad = [...names, unknown].find((name, i, all) => !/^\p{L}[\p{L}\p{N}]*$/u.test(name) || all.indexOf(name) < i);
  if (bad !== undefined)
    throw new InputError(`${JSON.stringify(bad)} is used twice, or is no name such as x or x1..x10`);
  const space = names.filter((name) => name !== "t");
  if (space.length < 1 || space.length > MAX_DIMENSION)
    throw new InputError(`it needs 1 to ${MAX_DIMENSION} variables beside t`);
  return {
    symbols: new Symbols(unknown, names.includes("t") ? [...space, "t"] : space, families),
    ranges: Object.fromEntries(entries),
  };
}

function numberOf(formula: Expr): number {
  if (formula.op === "const" && Number.isFinite(formula.value)) return formula.value;
  throw new InputError("an end must be a finite number");
}

function checkOrders(formulas: readonly Expr[], dimension: number): void {
  for (const { by } of formulas.flatMap(jetsIn)) {
    const time = by.filter((axis) => axis === dimension).length;
    if (time <= MAX_ORDER.time && by.length - time <= MAX_ORDER.space) continue;
    throw new InputError(`derivatives go up to order ${MAX_ORDER.space} in space and ${MAX_ORDER.time} in time`);
  }
}

/** a < b holds where a − b is negative, and a product of inequalities where the largest such difference is. */
function levelOf(condition: Expr): Expr {
  if (condition.op === "less") return sub(condition.args[0], condition.args[1]);
  if (condition.op === "mul") return apply("max", ...condition.args.map(levelOf));
  if (condition.op === "sub" && isConstant(condition.args[0], 1)) return sub(0, levelOf(condition.args[1]));
  throw new InputError("it must be an inequality, such as hypot(x, y) > 0.3, or a list of them");
}
