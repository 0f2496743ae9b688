import { sum } from "@swimlab/core-tensor";

/** A root mean square as unit × √meanSquare, so that neither 1e300 nor 1e-300 loses its square. */
export interface ScaledRms {
  readonly unit: number;
  readonly meanSquare: number;
}

/** max |aᵢ − bᵢ|, or max |aᵢ| without `b`. NaN if any entry is. */
export function maxNorm(a: Float64Array, b?: Float64Array): number {
  let size = 0;
  for (let i = 0; i < a.length; i++) size = Math.max(size, Math.abs(b ? a[i] - b[i] : a[i]));
  return size;
}

/** Of a − b, or of `a` without `b`. */
export function rms(a: Float64Array, b?: Float64Array, weights?: Float64Array): ScaledRms {
  const size = maxNorm(a, b);
  if (size === 0) return { unit: 0, meanSquare: 0 };
  // The difference of two finite values can overflow; that of their halves cannot.
  const factor = size === Infinity ? 0.5 : 1;
  const unit = Math.min(size, Number.MAX_VALUE);
  let total = 0;
  for (let i = 0; i < a.length; i++)
    total += (weights?.[i] ?? 1) * ((factor * a[i] - (b ? factor * b[i] : 0)) / unit) ** 2;
  return { unit, meanSquare: total / factor ** 2 / (weights ? sum(weights) : a.length) };
}

/** The first root mean square over the second; 0 whenever the first is. */
export const ratio = (top: ScaledRms, bottom: ScaledRms): number =>
  top.unit === 0 ? 0 : (top.unit / bottom.unit) * Math.sqrt(top.meanSquare / bottom.meanSquare);

/** Taken about the first value, so that it is exact for a constant. */
export function mean(values: Float64Array, weights?: Float64Array): number {
  const unit = maxNorm(values) || 1;
  const first = values[0] / unit;
  let total = 0;
  for (let i = 0; i < values.length; i++) total += (weights?.[i] ?? 1) * (values[i] / unit - first);
  return (first + total / (weights ? sum(weights) : values.length)) * unit;
}
