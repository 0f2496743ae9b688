/** v_t = i ω v + N(v), for complex modes stored as (real, imaginary) pairs. */
export interface Evolution {
  /** ω for each mode. */
  readonly frequencies: Float64Array;
  /** Writes N(modes) to `rate`. */
  nonlinear(modes: Float64Array, rate: Float64Array): void;
}

/** φₖ(iθ) = Σ (iθ)ⁿ / (n + k)!, as [real, imaginary]. */
function phi(k: number, theta: number): [number, number] {
  const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
  if (k === 0) return [Math.cos(theta), Math.sin(theta)];
  if (Math.abs(theta) > 1) {
    const [re, im] = phi(k - 1, theta);
    return [im / theta, (1 / factorial(k - 1) - re) / theta];
  }
  // The recurrence above cancels near 0, where Horner's rule on the series does not. 1/20! is below rounding.
  let [re, im] = [0, 0];
  for (let n = 20; n >= 0; n--) [re, im] = [1 / factorial(n + k) - theta * im, theta * re];
  return [re, im];
}

/** to += factor × from, mode by mode. */
function addProduct(to: Float64Array, factor: Float64Array, from: Float64Array): void {
  for (let i = 0; i < to.length; i += 2) {
    to[i] += factor[i] * from[i] - factor[i + 1] * from[i + 1];
    to[i + 1] += factor[i] * from[i + 1] + factor[i + 1] * from[i];
  }
}

/** Exponential time differencing of fourth order (Cox and Matthews 2002). The result advances modes by `h` in place. */
export function etdrk4({ frequencies, nonlinear }: Evolution, h: number): (modes: Float64Array) => void {
  /** Σ weights[k] φₖ(i ω span) for each mode. */
  const factor = (span: number, ...weights: number[]) =>
    Float64Array.from({ length: 2 * frequencies.length }, (_, i) =>
      weights.reduce((total, weight, k) => total + weight * phi(k, frequencies[i >> 1] * span)[i & 1], 0),
    );
  const [whole, half] = [factor(h, 1), factor(h / 2, 1)];
  // The stages take half steps: on a rate, on twice a rate, and back along one.
  const [onRate, onTwice, back] = [h / 2, h, -h / 2].map((weight) => factor(h / 2, 0, weight));
  const first = factor(h, 0, h, -3 * h, 4 * h);
  const middle = factor(h, 0, 0, 2 * h, -4 * h);
  const last = factor(h, 0, 0, -h, 4 * h);
  const [a, b, c, rateV, rateA, rateB, rateC] = Array.from({ length: 7 }, () => new Float64Array(whole.length));

  function combine(to: Float64Array, ...terms: [factor: Float64Array, from: Float64Array][]): Float64Array {
    to.fill(0);
    for (const [by, from] of terms) addProduct(to, by, from);
    return to;
  }

  return (v) => {
    nonlinear(v, rateV);
    nonlinear(combine(a, [half, v], [onRate, rateV]), rateA);
    nonlinear(combine(b, [half, v], [onRate, rateA]), rateB);
    nonlinear(combine(c, [half, a], [onTwice, rateB], [back, rateV]), rateC);
    v.set(combine(a, [whole, v], [first, rateV], [middle, rateA], [middle, rateB], [last, rateC]));
  };
}
