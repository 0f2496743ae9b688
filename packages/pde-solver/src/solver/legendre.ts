// Time within a window is τ in [−1, 1], and the solution is a sum of Legendre polynomials in it.
import {
  column,
  identity,
  type Matrix,
  mapEntries,
  matrix,
  product,
  range,
  tabulate,
  transpose,
} from "@swimlab/core-tensor";
import type { ActivationLayer } from "@swimlab/network";

/** A time window. A steady problem has one polynomial, and no length that matters. */
export interface Window {
  readonly start: number;
  readonly end: number;
  readonly polynomials: number;
}

export const timesIn = ({ start, end }: Window, taus: Float64Array): Float64Array =>
  taus.map((tau) => (start + end + tau * (end - start)) / 2);

/** Turns derivatives in τ into derivatives in t. */
export const perUnitTime = (values: Matrix, { start, end }: Window, order: number): Matrix =>
  mapEntries(values, (value) => value * (2 / (end - start)) ** order);

/** Points × polynomials: the derivative of the given order of P₀ … at each τ. */
export function legendre(taus: ArrayLike<number>, count: number, order = 0): Matrix {
  const lower = order > 0 ? legendre(taus, count, order - 1) : undefined;
  const values = matrix(taus.length, count);
  for (let i = 0; i < taus.length; i++) {
    const p = values.data.subarray(i * count);
    p[0] = Number(order === 0);
    for (let k = 1; k < count; k++) {
      const raised = taus[i] * p[k - 1] + (lower ? order * lower.data[i * count + k - 1] : 0);
      p[k] = ((2 * k - 1) * raised - (k - 1) * (k > 1 ? p[k - 2] : 0)) / k;
    }
  }
  return values;
}

/** The roots of P_count, by Newton's method. From this start five steps reach rounding. */
export function gaussNodes(count: number): Float64Array {
  let taus = Float64Array.from(range(count), (i) => -Math.cos((Math.PI * (i + 0.75)) / (count + 0.5)));
  for (let step = 0; step < 5; step++) {
    const [value, slope] = [0, 1].map((order) => legendre(taus, count + 1, order).data);
    taus = taus.map((tau, i) => tau - value[i * (count + 1) + count] / slope[i * (count + 1) + count]);
  }
  return taus;
}

/** Nodes × polynomials: Gauss's rule, which turns values at the nodes into coefficients. */
export function gaussRule(count: number): Matrix {
  const taus = gaussNodes(count);
  const [p, slope] = [legendre(taus, count), column(legendre(taus, count + 1, 1), count)];
  return tabulate(count, count, (q, k) => ((2 * k + 1) * p.data[q * count + k]) / ((1 - taus[q] ** 2) * slope[q] ** 2));
}

/** Times × nodes: what takes values at the nodes to a derivative there, or at τ = −1. */
export function fromNodes(count: number, order: number, atStart = false): Matrix {
  if (order === 0 && !atStart) return identity(count);
  return product(legendre(atStart ? [-1] : gaussNodes(count), count, order), transpose(gaussRule(count)));
}

/** Multiplies its k-th entry by P_k(τ), where τ = (x − middle) / half for the standardised time x. */
export function timeFactors(count: number, input: number, middle: number, half: number): ActivationLayer {
  // A polynomial's coefficient of τʲ is its j-th derivative at 0, over j!.
  let factorial = 1;
  const powers = Array.from(range(count), (j) => {
    factorial *= Math.max(1, j);
    const { data } = legendre([0], count, j);
    return [`c${j}`, tabulate(1, count, (_, k) => data[k] / factorial)] as const;
  });
  const polynomial = powers
    .map(([name]): string => name)
    .reduceRight((inner, name) => `${name} + (x - m) * r * (${inner})`);
  const parameters = { ...Object.fromEntries(powers), m: matrix(1, 1, [middle]), r: matrix(1, 1, [1 / half]) };
  return { kind: "activation", formula: `z * (${polynomial})`, parameters, input };
}
