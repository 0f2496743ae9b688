/** The loss and its slope at some length along a direction. */
export interface Probe {
  readonly length: number;
  readonly loss: number;
  readonly slope: number;
}

/** c₁ and c₂ of the Wolfe conditions, at their usual values for quasi-Newton methods. */
const [DECREASE, CURVATURE] = [1e-4, 0.9];
/** A search that needs more probes is lost in rounding. */
const MAX_PROBES = 25;
/** The length grows by this factor until the minimum is bracketed. */
const EXPANSION = 4;
/** Shares of the bracket: a probe keeps `margin` from its ends, and goes to `blind` where the cubic has no minimum. */
const BRACKET = { margin: 0.1, blind: 0.3 };

/** The minimum of the cubic through both probes, kept off the ends (Nocedal and Wright, eq. 3.59). */
function between(a: Probe, b: Probe): number {
  const span = b.length - a.length;
  const d1 = a.slope + b.slope - (3 * (b.loss - a.loss)) / span;
  const d2 = Math.sign(span) * Math.sqrt(d1 * d1 - a.slope * b.slope);
  const fraction = 1 - (b.slope + d2 - d1) / (b.slope - a.slope + 2 * d2);
  const { margin, blind } = BRACKET;
  return a.length + span * (Number.isFinite(fraction) ? Math.min(1 - margin, Math.max(margin, fraction)) : blind);
}

/**
 * A probe that meets the strong Wolfe conditions, or else the lowest one found, which may be `start`
 * (Nocedal and Wright, algorithms 3.5 and 3.6). A loss that is not finite counts as too far.
 */
export function lineSearch<P extends Probe>(probe: (length: number) => P, start: P, first: number): P {
  let low = start;
  let high: Probe | undefined;
  for (let i = 0; i < MAX_PROBES; i++) {
    const next = probe(high ? between(low, high) : i === 0 ? first : EXPANSION * low.length);
    const lower = next.loss <= start.loss + DECREASE * next.length * start.slope && next.loss < low.loss;
    if (!lower || !Number.isFinite(next.slope)) {
      high = next;
      continue;
    }
    if (Math.abs(next.slope) <= -CURVATURE * start.slope) return next;
    if (next.slope * (high ? high.length - low.length : 1) >= 0) high = low;
    low = next;
  }
  return low;
}
