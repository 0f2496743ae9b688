// Interval arithmetic: bounds of a formula over a box (Moore, Interval Analysis, 1966).
import { type Expr, folder, type Operation, operations } from "./expression.ts";

export type Interval = readonly [low: number, high: number];

/** One distinct part of a formula. `args` are the indices of earlier steps. */
export type Step =
  | { readonly op: "const"; readonly value: number; readonly args: readonly number[] }
  | { readonly op: "var"; readonly axis: number; readonly args: readonly number[] }
  | { readonly op: Operation; readonly args: readonly number[] };

/** An end at infinity stands for large numbers, which 0 still cancels. */
const times = (a: number, b: number) => (a === 0 || b === 0 ? 0 : a * b);

function atCorners(op: (a: number, b: number) => number, [a, b]: Interval, [c, d]: Interval): Interval {
  const [ac, ad, bc, bd] = [op(a, c), op(a, d), op(b, c), op(b, d)];
  return [Math.min(ac, ad, bc, bd), Math.max(ac, ad, bc, bd)];
}

const magnitude = ([low, high]: Interval): Interval => [Math.max(0, low, -high), Math.max(-low, high)];

/** @param maximum Where it is 1. */
function sinusoid(f: (a: number) => number, maximum: number, [low, high]: Interval): Interval {
  const passes = (at: number) => Math.ceil((low - at) / (2 * Math.PI)) <= (high - at) / (2 * Math.PI);
  return [passes(maximum + Math.PI) ? -1 : Math.min(f(low), f(high)), passes(maximum) ? 1 : Math.max(f(low), f(high))];
}

function quotient(a: Interval, b: Interval): Interval {
  if (b[0] < 0 && b[1] > 0) return [-Infinity, Infinity];
  const direct = b[0] === 0 || b[1] === 0 ? undefined : atCorners(operations.div, a, b);
  if (direct && !Number.isNaN(direct[0])) return direct;
  return atCorners(times, a, [b[1] === 0 ? -Infinity : 1 / b[1], b[0] === 0 ? Infinity : 1 / b[0]]);
}

const increasing =
  (f: (a: number) => number, from = -Infinity) =>
  ([low, high]: Interval): Interval => [f(Math.max(low, from)), f(Math.max(high, from))];

const rules: Record<Operation, (a: Interval, b: Interval, c: Interval) => Interval> = {
  add: (a, b) => [a[0] + b[0], a[1] + b[1]],
  sub: (a, b) => [a[0] - b[1], a[1] - b[0]],
  // The same interval twice is the same step twice: a square.
  mul: (a, b) => (a === b ? atCorners(times, magnitude(a), magnitude(a)) : atCorners(times, a, b)),
  div: quotient,
  min: (a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
  max: (a, b) => [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
  less: (a, b) => [Number(a[1] < b[0]), Number(a[0] < b[1])],
  neg: (a) => [-a[1], -a[0]],
  abs: magnitude,
  floor: increasing(Math.floor),
  sqrt: increasing(Math.sqrt, 0),
  exp: increasing(Math.exp),
  log: increasing(Math.log, 0),
  sin: (a) => sinusoid(Math.sin, Math.PI / 2, a),
  cos: (a) => sinusoid(Math.cos, 0, a),
  tanh: increasing(Math.tanh),
  atan: increasing(Math.atan),
  where(condition, a, b) {
    if (condition[0] > 0 || condition[1] < 0) return [a[0], a[1]];
    return condition[0] === condition[1] ? [b[0], b[1]] : [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
  },
};

/** For exp(a) + exp(−a), the step of a. Taken term by term, the sum would seem to come near 0, and sech to be unbounded. */
function coshArgument(steps: readonly Step[], { op, args }: Step): number | undefined {
  if (op !== "add" || args.some((arg) => steps[arg].op !== "exp")) return undefined;
  const [a, b] = args.map((arg) => steps[arg].args[0]).sort((a, b) => a - b);
  return steps[b].op === "neg" && steps[b].args[0] === a ? a : undefined;
}

const twiceCosh = increasing((a) => Math.exp(a) + Math.exp(-a));

/**
 * Encloses a formula's values over boxes, to within rounding, wherever all of its parts are finite. The bounds are
 * tight if each variable occurs once, and otherwise tighten as the box shrinks.
 */
export class Enclosure {
  /** Arguments come before their uses. Equal parts are one step, however they were written. */
  readonly steps: readonly Step[];
  /** The step that is the whole formula. */
  readonly root: number;
  /** Of each step, over the last box. */
  readonly intervals: Interval[] = [];
  readonly #coshArguments: readonly (number | undefined)[];

  /** @param names The variable of each axis of a box. */
  constructor(formula: Expr, names: readonly string[]) {
    const steps: Step[] = [];
    const indices = new Map<string, number>();
    this.root = folder<number>((node, args) => {
      if (node.op === "var" && !names.includes(node.name)) throw new RangeError(`${node.name} has no axis`);
      const key = `${node.op} ${node.op === "const" ? node.value : node.op === "var" ? node.name : args}`;
      if (!indices.has(key)) {
        indices.set(key, steps.length);
        steps.push(node.op === "var" ? { op: "var", axis: names.indexOf(node.name), args } : { ...node, args });
      }
      return indices.get(key) as number;
    })(formula);
    this.steps = steps;
    this.#coshArguments = steps.map((step) => coshArgument(steps, step));
  }

  over(low: ArrayLike<number>, high: ArrayLike<number>): Interval {
    const { steps, intervals } = this;
    for (let i = 0; i < steps.length; i++) {
      const step = steps[i];
      const even = this.#coshArguments[i];
      if (even !== undefined) intervals[i] = twiceCosh(magnitude(intervals[even]));
      else if (step.op === "const") intervals[i] ??= [step.value, step.value];
      else if (step.op === "var") intervals[i] = [low[step.axis], high[step.axis]];
      else {
        const { args } = step;
        const result = rules[step.op](intervals[args[0]], intervals[args[1] ?? 0], intervals[args[2] ?? 0]);
        intervals[i] = result[0] <= result[1] ? result : [-Infinity, Infinity];
      }
    }
    return intervals[this.root];
  }
}
