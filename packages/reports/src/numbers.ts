import type { Ratio } from "./statistics.ts";

export type NumberStyle = (value: number, digits?: number) => string;

const exponential: NumberStyle = (value, digits = 3) =>
  value === 0 ? "0" : value.toExponential(digits - 1).replace("e+", "e");

const decimal: NumberStyle = (value, digits = 3) =>
  Math.abs(value) < 1e-4 || Math.abs(value) >= 1e6
    ? exponential(value, digits)
    : value.toFixed(Math.max(digits - 1 - Math.floor(Math.log10(Math.abs(Number(value.toPrecision(digits))))), 0));

/** A score such as R² differs from its rivals in how far it is below 1. */
const nearOne: NumberStyle = (value, digits = 3) =>
  value > 0.9 && value < 1 ? value.toFixed(Math.min(2 - Math.ceil(Math.log10(1 - value)), 15)) : decimal(value, digits);

/** One style for numbers that are read together. */
export function styleFor(values: readonly number[], maximised = false): NumberStyle {
  if (values.every((value) => Number.isInteger(2 * value) && Math.abs(value) < 1e9)) return (value) => String(value);
  if (maximised) return nearOne;
  return values.every((value) => value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e5))
    ? decimal
    : exponential;
}

export const ratioText = ({ ratio }: Ratio): string => decimal(ratio);

export const intervalText = ({ interval }: Ratio): string | undefined =>
  interval && `[${interval.map((end) => (Number.isFinite(end) ? decimal(end) : "∞")).join(", ")}]`;
