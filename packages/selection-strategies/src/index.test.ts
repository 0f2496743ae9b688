import { matrix, takeRows } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { expect, it } from "vitest";
import plugin from "./index.ts";

const backend = localBackend();
const pair = (length, ...values) => ({
  length,
  values: [Float64Array.from(values)],
  change: Float64Array.of(values.at(-1) - values[0]),
});

// A column of ones and two candidates, at three points.
const [features, target] = [matrix(3, 3, [1, 2, 1, 1, 0, 1, 1, 0, 0]), matrix(3, 1, [3, 1, 0])];

/** Two candidates. A draw returns the weights that it was given. */
const pool = {
  pairs: [pair(2, 0, 3, 6), pair(0.5, 1, 4, 0)],
  coefficients: async () => matrix(2, 2, [3, -4, 0, 1]),
  features: async () => ({
    rows: 3,
    unknowns: 3,
    targets: 1,
    fill(rows, a, b) {
      backend.write(a, takeRows(features, rows));
      backend.write(b, takeRows(target, rows));
    },
  }),
  draw: (_, weights) => (typeof weights === "function" ? pool.pairs.map(weights) : [...weights]),
};

it.each([
  ["variance", 6 / (26 / 9)],
  ["gradient", 3 / 2],
  ["cosine", 36 / 4 / (16 / 2)],
  ["coefficient", 25],
  ["uniform", 1],
])("%s weighs two candidates as its equation does", async (name, ratio) => {
  const [first, second] = await plugin.selections
    .find((strategy) => strategy.name === name)
    .choose(pool, 1, { backend });
  expect(first / second).toBeCloseTo(ratio, 12);
});
