import { matrix, Random, sum, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { countNeurons, Evaluator } from "@swimlab/network";
import { Samples } from "@swimlab/plugin-api";
import { expect, test } from "vitest";
import { isotropicKernel } from "./kernel.ts";
import { Likelihood } from "./likelihood.ts";
import { patches } from "./patches.ts";

const backend = localBackend();

function sampled(points, inputs, f, seed = 0, noise = 0) {
  const random = new Random(seed);
  const x = tabulate(points, inputs, () => random.uniform(-1, 1));
  return {
    x,
    u: tabulate(points, 1, (i) => f(...x.data.subarray(i * inputs, (i + 1) * inputs)) + noise * random.normal()),
    params: [],
  };
}

async function fit(data, options = {}) {
  const inputs = Array.from({ length: data.x.cols }, (_, j) => `x${j}`);
  const fitted = await patches.fit(new Samples({ ...data, inputs, outputs: ["u"] }), patches.options.parse(options), {
    backend,
    random: new Random(0),
    progress: async () => {},
  });
  const evaluator = new Evaluator(fitted.graph);
  const errorOn = ({ x, u }, by = []) =>
    sum(evaluator.evaluate(x, [by])[0].data.map((value, i) => (value - u.data[i]) ** 2)) / x.rows;
  return { ...fitted, errorOn };
}

test("the likelihood of two points is that of their correlation", async () => {
  using likelihood = new Likelihood(backend, matrix(2, 1, [0, 1]), Float64Array.of(-1, 1));
  // As δ vanishes the kernel is Matérn's 3/2, (1 + r) exp(−r).
  const [diagonal, off] = [1.1, 3 * Math.exp(-2)];
  const expected = Math.log(2 / (diagonal - off)) + Math.log(diagonal ** 2 - off ** 2) / 2;
  expect(await likelihood.loss({ metric: matrix(1, 1, [2]), smoothness: 1e-12, noise: 0.1 })).toBeCloseTo(expected, 10);
});

test("the likelihood's gradient is that of finite differences", async () => {
  const { x, u } = sampled(60, 2, (a, b) => Math.sin(3 * a + b));
  using likelihood = new Likelihood(backend, x, u.data);
  const kernel = isotropicKernel(x, 0.5, 1e-3);
  const { gradient } = await likelihood.quadratic(kernel, [
    [0, 0],
    [1, 0],
  ]);
  const [a, , , d] = kernel.metric.data;
  const moves = [
    (h) => ({ metric: matrix(2, 2, [a * Math.exp(h), 0, 0, d]) }),
    (h) => ({ metric: matrix(2, 2, [a, a * h, d * h, d]) }),
    (h) => ({ smoothness: kernel.smoothness * Math.exp(h) }),
    (h) => ({ noise: kernel.noise * Math.exp(h) }),
  ];
  for (const [k, move] of moves.entries()) {
    const [ahead, behind] = [
      await likelihood.loss({ ...kernel, ...move(1e-5) }),
      await likelihood.loss({ ...kernel, ...move(-1e-5) }),
    ];
    expect(gradient[k]).toBeCloseTo((ahead - behind) / 2e-5, 4);
  }
});

test("resolves a thin slanted front, with its slope", async () => {
  const front = (x, y) => Math.tanh(30 * (x + 0.5 * y));
  const { errorOn, details } = await fit(sampled(2000, 2, front), { width: 100 });
  expect(details.patches).toBeGreaterThan(4);
  expect(errorOn(sampled(2000, 2, front, 1))).toBeLessThan(1e-8);
  expect(
    errorOn(
      sampled(2000, 2, (x, y) => 30 * (1 - front(x, y) ** 2), 1),
      [0],
    ),
  ).toBeLessThan(1e-3);
});

test("knows its own error", async () => {
  const wave = (x, y) => Math.sin(3 * x) * y;
  const { errorOn, validationError, graph } = await fit(sampled(800, 2, wave, 0, 0.01), { width: 60 });
  const estimate = validationError * graph.output.scale[0] ** 2;
  expect(Math.abs(estimate / errorOn(sampled(4000, 2, wave, 1, 0.01)) - 1)).toBeLessThan(0.2);
});

test("smooths noise with few patches, even where every point comes twice", async () => {
  const wave = (x, y) => Math.sin(3 * x) * y;
  const { x, u } = sampled(1500, 2, wave, 0, 0.1);
  const twice = ({ rows, cols, data }) => matrix(2 * rows, cols, [...data, ...data]);
  const groups = Int32Array.from({ length: 3000 }, (_, i) => i % 1500);
  const { errorOn, details } = await fit({ x: twice(x), u: twice(u), groups, params: [] }, { width: 100 });
  expect(errorOn(sampled(2000, 2, wave, 1))).toBeLessThan(0.1 ** 2 / 20);
  expect(details.patches).toBeLessThan(3);
});

test("finds the one direction that matters among twelve", async () => {
  const ridge = (...x) => Math.sin(sum(x.map((value, j) => value * Math.cos(j))));
  const { errorOn } = await fit(sampled(600, 12, ridge), { patches: 1, width: 300 });
  expect(errorOn(sampled(1000, 12, ridge, 1))).toBeLessThan(1e-4);
});

test("keeps to a size, and stops at a target", async () => {
  const data = sampled(3000, 2, (x, y) => Math.sin(9 * x * y));
  expect(countNeurons((await fit(data, { neurons: 500 })).graph)).toBeLessThanOrEqual(500);
  const { details, errorOn } = await fit(data, { target: 1e-2 });
  expect(details.patches).toBeLessThan(4);
  expect(errorOn(data)).toBeLessThan(1e-4);
});
