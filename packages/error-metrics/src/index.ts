import { definePlugin, type Metric } from "@swimlab/plugin-api";
import { maxNorm, mean, ratio, rms } from "./norms.ts";

export const mse: Metric = {
  name: "mse",
  description: "Mean squared error",
  score(predicted, truth, weights) {
    const { unit, meanSquare } = rms(predicted, truth, weights);
    return unit * meanSquare * unit;
  },
};

export const relativeL2: Metric = {
  name: "relativeL2",
  description: "‖predicted − truth‖ / ‖truth‖",
  score: (predicted, truth, weights) => ratio(rms(predicted, truth, weights), rms(truth, undefined, weights)),
};

export const maxError: Metric = {
  name: "maxError",
  description: "The largest absolute error",
  score: maxNorm,
  combine: (scores) => scores.reduce((a, b) => Math.max(a, b)),
};

export const r2: Metric = {
  name: "r2",
  description: "The share of the variance that is explained",
  better: "higher",
  score(predicted, truth, weights) {
    const error = rms(predicted, truth, weights);
    const deviation = rms(truth, new Float64Array(truth.length).fill(mean(truth, weights)), weights);
    // A constant has no variance to explain: it is matched to rounding, or R² is undefined.
    const rounding = 8 * Number.EPSILON * Math.abs(truth[0]);
    if (deviation.unit <= rounding) return error.unit <= 2 * rounding ? 1 : Number.NaN;
    return 1 - ratio(error, deviation) ** 2;
  },
};

export default definePlugin({ name: "error-metrics", metrics: [mse, relativeL2, maxError, r2] });
