// How large a residual an error of 1 makes. Dividing by that turns any equation's residual into the unknown's units.
import { derivative, type Expr } from "@swimlab/formula";
import { jetsIn } from "./symbols.ts";

/** The radians that a smooth error turns through in half of the domain, and in a span of time. */
const WAVE = { space: 4 / 3, time: 7 };

/** The wave number of a smooth error along one of `dimension` axes. */
export const waveNumber = (side: number, dimension: number): number => (2 * WAVE.space) / side / Math.sqrt(dimension);

export const frequency = (duration: number): number => WAVE.time / duration;

const slopes = new WeakMap<Expr, Map<string, Expr>>();

/** ∂residual/∂name. The same formula each time, so that its kernel is found at once. */
export function slopeOf(residual: Expr, name: string): Expr {
  const known = slopes.get(residual) ?? new Map<string, Expr>();
  if (!known.has(name)) slopes.set(residual, known.set(name, derivative(residual, name)));
  return known.get(name) as Expr;
}

export const isLinear = (residual: Expr): boolean =>
  jetsIn(residual).every(({ name }) => jetsIn(slopeOf(residual, name)).length === 0);
