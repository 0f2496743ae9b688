import type { BpOptions } from "./options.ts";

/** The rate rises over this share of the steps, while Adam's moments are still poor estimates. */
const WARM_UP = 0.05;
/** The share of the rate that is left at the end. */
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
