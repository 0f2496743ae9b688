import type { BpOptions } from "./options.ts";

/** The share of the steps over which the rate rises, and the share of it that is left at the end. */
const WARM_UP = 0.05;
const FLOOR = 0.01;

const decays = {
  cosine: (done: number) => FLOOR + ((1 - FLOOR) * (1 + Math.cos(Math.PI * done))) / 2,
  exponential: (done: number) => FLOOR ** done,
};

/** The learning rate of each step. */
export const scheduleOf =
  ({ schedule, rate, steps }: BpOptions) =>
  (step: number): number =>
    schedule === "constant"
      ? rate
      : rate * Math.min(1, (step + 1) / (WARM_UP * steps)) * decays[schedule](step / steps);
