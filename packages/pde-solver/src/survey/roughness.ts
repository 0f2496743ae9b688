// Where a formula may hide something from evenly spread points. Sums, products and waves cannot: only an operation
// that switches, saturates or blows up can, and the bounds of its argument show where it does.
import { Enclosure, type Expr, type Interval, type Step } from "@swimlab/formula";

/** A peak is anything smooth and narrow, a front too. A pole is a denominator that comes near 0. */
export type Cause = "peak" | "pole" | "jump" | "kink";

const CAUSES: Partial<Record<Step["op"], Cause>> = {
  exp: "peak",
  tanh: "peak",
  atan: "peak",
  div: "pole",
  less: "jump",
  floor: "jump",
  abs: "kink",
  min: "kink",
  max: "kink",
};

/** The size of the argument beyond which an operation is constant, or infinite, in float64. */
const SATURATED: Partial<Record<Step["op"], number>> = { exp: 700, mul: 700, tanh: 20 };
/** In a resolved cell, ±log(1 + |argument|) varies by this much: a Gaussian falls from its top to 3% in one cell. */
const PEAK_VARIATION = 1.5;
/** In a resolved cell a denominator varies by this factor. Above the second its quotient counts as 0. */
const [POLE_RATIO, VAST] = [8, 1e16];
/** From this exponent on a power is a peak, as cos(x)^1000 is. */
const STEEP_POWER = 32;

const isSquare = ({ op, args }: Step) => op === "mul" && args[0] === args[1];

export class Roughness {
  readonly bounds: Enclosure;
  /** For each step, what it may cause. */
  readonly causes: readonly (Cause | undefined)[];
  /** For each step, the axes that it depends on. */
  readonly axes: readonly (readonly number[])[];

  constructor(formula: Expr, names: readonly string[]) {
    this.bounds = new Enclosure(formula, names);
    const { steps } = this.bounds;
    const axes: number[][] = [];
    const powers: number[] = [];
    this.causes = steps.map((step, i) => {
      const [a, b] = step.args;
      axes[i] = step.op === "var" ? [step.axis] : [...new Set(step.args.flatMap((arg) => axes[arg]))];
      powers[i] = step.op !== "mul" ? 1 : a === b ? 2 * powers[a] : Math.max(powers[a], powers[b]);
      if (step.op === "mul") return isSquare(step) && powers[i] >= STEEP_POWER ? "peak" : undefined;
      if (step.op === "sqrt") return isSquare(steps[a]) ? "kink" : undefined;
      if (step.op === "div" && axes[b].length === 0) return undefined;
      const exponent = step.op === "exp" ? exponentIn(steps, a) : Infinity;
      return exponent < 0 ? "pole" : exponent < STEEP_POWER ? undefined : CAUSES[step.op];
    });
    this.axes = axes;
  }

  /** Over the last box, the interval that decides whether a step is resolved. */
  argument(index: number): Interval {
    const { steps, intervals } = this.bounds;
    const { op, args } = steps[index];
    const [a, b] = [intervals[args[0]], intervals[args[1]]];
    if (op === "div") return b;
    if (this.causes[index] === "pole") return [1 / intervals[index][1], 1 / intervals[index][0]];
    if (op === "sqrt") return intervals[steps[args[0]].args[0]];
    if (op === "mul") return [Math.log(intervals[index][0]), Math.log(intervals[index][1])];
    return b ? [a[0] - b[1], a[1] - b[0]] : a;
  }

  /** Whether a step has a denominator that is nowhere 0 in the last box. */
  isBoundedPole(index: number): boolean {
    if (this.causes[index] !== "pole") return false;
    const [low, high] = this.argument(index);
    return low > 0 || high < 0;
  }

  /**
   * Over the last box: the steps that it does not resolve and that bear on the formula, outermost first, and a text
   * that tells which way the other switches have gone.
   */
  inspect(): { unresolved: number[]; branch: string } {
    const { steps, intervals, root } = this.bounds;
    const bears = new Uint8Array(steps.length).fill(1, root, root + 1);
    const unresolved: number[] = [];
    let branch = "";
    for (let i = root; i >= 0; i--) {
      if (!bears[i] || intervals[i][0] === intervals[i][1]) continue;
      const { op, args } = steps[i];
      let used = args;
      if (this.causes[i] && !this.#resolves(i)) unresolved.push(i);
      else if (op === "min" || op === "max") used = [args[Number(this.argument(i)[1] <= 0 === (op === "max"))]];
      else if (op === "where" && intervals[args[0]][0] === intervals[args[0]][1])
        used = [args[intervals[args[0]][0] === 0 ? 2 : 1]];
      if (used !== args) branch += ` ${used}`;
      for (const arg of used) bears[arg] = 1;
    }
    return { unresolved, branch };
  }

  #resolves(index: number): boolean {
    const [low, high] = this.argument(index);
    switch (this.causes[index]) {
      case "peak": {
        const limit = SATURATED[this.bounds.steps[index].op] ?? Infinity;
        const gauge = (value: number) => Math.sign(value) * Math.log1p(Math.min(Math.abs(value), limit));
        return gauge(high) - gauge(low) <= PEAK_VARIATION;
      }
      case "pole":
        return Math.min(VAST, Math.max(-low, high)) < POLE_RATIO * Math.max(low, -high);
      case "kink":
        return low >= 0 || high <= 0;
      default:
        // A jump that is constant over the box was passed over.
        return false;
    }
  }
}

/** The number n, if a step is n log(b), so that its exponential is a power such as b^1.5. Otherwise Infinity. */
function exponentIn(steps: readonly Step[], index: number): number {
  const [n, logarithm] = steps[index].args.map((arg) => steps[arg]);
  return steps[index].op === "mul" && logarithm.op === "log" && n.op === "const" ? n.value : Infinity;
}
