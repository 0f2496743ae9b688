import { InputError } from "@swimlab/core-tensor";
import { validate, z } from "@swimlab/plugin-api";

export const rangeSchema = z
  .strictObject({
    from: z.number(),
    to: z.number(),
    step: z.number().positive().optional().describe("The difference between neighbours"),
    factor: z.number().gt(1).optional().describe("The ratio between neighbours"),
    count: z.int().min(2).optional().describe("How many values, both ends included"),
    scale: z.enum(["linear", "log"]).optional().describe("How `count` values, or sampled ones, are spread"),
  })
  .describe("A range. With no step, factor or count it is continuous, which needs `sample`.");

/** Values by index, so that a grid can be counted and sampled without being expanded. */
export interface Sequence<Value = unknown> {
  readonly count: number;
  at(index: number): Value;
}

/** How finely a continuous range is sampled. */
const CONTINUUM = 2 ** 30;

/** @param sampled Whether the grid is sampled, and so may hold continuous ranges. */
export function readRange(given: unknown, path: string, sampled: boolean): Sequence<number> {
  const { from, to, step, factor, count, scale } = validate(rangeSchema, given, `${path}.`);
  const fault = (problem: string) => new InputError(`${path}: ${problem}`);
  const spacings = [step, factor, count].filter((spacing) => spacing !== undefined).length;
  const logarithmic = scale === "log" || factor !== undefined;
  if (spacings > 1) throw fault(`give only one of "step", "factor" and "count"`);
  if (spacings === 0 && !sampled)
    throw fault(`a range needs "step", "factor" or "count", unless the grid has "sample"`);
  if (scale && (step || factor) && (scale === "log") !== Boolean(factor)) {
    throw fault(`"step" is linear and "factor" is logarithmic; "scale" says otherwise`);
  }
  if (logarithmic && !(from > 0 && to > 0)) throw fault("a logarithmic range must lie above 0");

  const span = logarithmic ? Math.log(to / from) : to - from;
  const stride = factor ? Math.log(factor) : step;
  // The slack keeps an end such as 0.3 = 3 × 0.1, which rounding would lose.
  const length = stride ? Math.floor(Math.abs(span) / stride + 1e-9) + 1 : (count ?? CONTINUUM);
  const increment = stride ? Math.sign(span) * stride : span / (length - 1);
  function at(index: number): number {
    const value = logarithmic ? from * Math.exp(index * increment) : from + index * increment;
    if (Number.isSafeInteger(value)) return value;
    // Rounded as people would type it, so that a range and a list name the same trials.
    const isZero = !logarithmic && Math.abs(value) < 1e-12 * Math.abs(span);
    return isZero ? 0 : Number(value.toPrecision(spacings > 0 ? 12 : 4));
  }
  return { count: length, at };
}
