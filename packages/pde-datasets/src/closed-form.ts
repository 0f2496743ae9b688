import { linspace } from "@swimlab/core-tensor";
import type { DatasetGenerator } from "@swimlab/plugin-api";
import { onGrid, sizeOn, withConstants } from "./grid.ts";

const { sin, cos, PI } = Math;
const axes = { x: linspace(-20, 20, 300), t: linspace(0, 40, 300) };

type Field = (x: number, t: number) => number;

/** A field on the paper's region of interest. Its one constant is the dataset's argument. */
function closedForm(
  name: string,
  description: string,
  [constant, value]: [name: string, value: number],
  fieldWith: (constant: number) => Field,
): DatasetGenerator {
  return withConstants(
    { name, description: `${description}; (${constant} = ${value})` },
    [constant],
    (given = value) => {
      const field = fieldWith(given);
      return { ...sizeOn(axes), generate: () => onGrid(axes, (i, j) => field(axes.x[i], axes.t[j])) };
    },
  );
}

/** Eq. 35, which prints amplitude 1. */
export const advection = closedForm(
  "advection",
  "A sine wave carried at speed 8",
  ["amplitude", 5],
  (amplitude) => (x, t) => amplitude * sin((PI * x) / 20 - (2 * PI * t) / 5),
);

/** Eq. 44. */
export const eulerBernoulli = closedForm(
  "euler-bernoulli",
  "A forced beam in its first mode",
  ["amplitude", 5],
  (amplitude) => (x, t) => amplitude * cos((PI * x) / 40) * cos((PI * t) / 10),
);

/** Eq. 30, which prints frequency 6. */
const jumpAt = (q: number, frequency: number) => (q <= 0 ? sin(6 * q) : 5 + 0.5 * q * cos(frequency * q));

/** Eq. 31. */
export const discontinuousComplicated = closedForm(
  "discontinuous-complicated",
  "Oscillations with a jump along a curve",
  ["frequency", 12],
  (frequency) => (x, t) => jumpAt(sin(0.1 * x) + cos(0.05 * t) - 0.5 * sin(0.02 * x * t), frequency),
);

export const discontinuousTrivial = closedForm(
  "discontinuous-trivial",
  "Fast oscillations with a jump along a line",
  ["frequency", 12],
  (frequency) => (x, t) => jumpAt(0.5 * (0.8 * t + 0.6 * x - 16), frequency),
);
