import { mean, sum } from "d3-array";

/** P(|T| < √dof tan θ) for Student's T with a whole number of degrees of freedom (Abramowitz and Stegun, 26.7.3–4). */
function centralMass(theta: number, dof: number): number {
  const [cosine, odd] = [Math.cos(theta), dof % 2];
  let series = 0;
  for (let power = odd, term = odd ? cosine : 1; power < dof - 1; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (theta + Math.sin(theta) * series) : Math.sin(theta) * series;
}

const criticalValues = new Map<string, number>();

/** The t for which P(|T| < t) is the confidence. */
export function criticalValue(confidence: number, dof: number): number {
  const key = `${confidence} ${dof}`;
  let value = criticalValues.get(key);
  if (value === undefined) {
    let [low, high] = [0, Math.PI / 2];
    while (high - low > 1e-14) {
      if (centralMass((low + high) / 2, dof) < confidence) low = (low + high) / 2;
      else high = (low + high) / 2;
    }
    value = Math.sqrt(dof) * Math.tan(low);
    criticalValues.set(key, value);
  }
  return value;
}

/** A sum of squared deviations, with its degrees of freedom. */
export interface Scatter {
  readonly squares: number;
  readonly dof: number;
}

export function scatterOf(values: readonly number[]): Scatter {
  const centre = mean(values) ?? 0;
  return { squares: sum(values, (value) => (value - centre) ** 2), dof: Math.max(values.length - 1, 0) };
}

export interface Ratio {
  /** The geometric mean. */
  readonly ratio: number;
  /** Absent if there is no scatter to judge by, as with one pair. */
  readonly interval?: readonly [number, number];
}

/** Student's interval on the logarithms of paired ratios: errors and times scatter by factors, not by amounts. */
export function meanRatio(logs: readonly number[], confidence = 0.95, { squares, dof } = scatterOf(logs)): Ratio {
  const centre = mean(logs) ?? Number.NaN;
  if (dof === 0) return { ratio: Math.exp(centre) };
  const reach = criticalValue(confidence, dof) * Math.sqrt(squares / dof / logs.length);
  return { ratio: Math.exp(centre), interval: [Math.exp(centre - reach), Math.exp(centre + reach)] };
}

/** Undefined where a ratio has no meaning: a figure is missing or negative, or only one of the two is zero. */
export function logRatio(value: number | undefined, base: number | undefined): number | undefined {
  if (value === undefined || base === undefined) return undefined;
  if (value === base) return 0;
  return value > 0 && base > 0 ? Math.log(value) - Math.log(base) : undefined;
}
