import { matrix, noScaling, Random, range, rowBlocks, sum, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { describe, expect, test } from "vitest";
import { Evaluator } from "../evaluator.ts";
import { activation, affine, graphs, weights } from "../graphs.fixture.ts";
import { cpuEngine } from "./cpu-engine.ts";
import { linearise } from "./jacobian.ts";
import { linksOf } from "./links.ts";
import { parameterVector, withParameters } from "./parameters.ts";
import { Trainer } from "./trainer.ts";

function lossAt(layers, { x, u }) {
  using evaluator = new Evaluator({ input: noScaling(x.cols), output: noScaling(u.cols), layers });
  return sum(evaluator.evaluate(x)[0].data.map((value, i) => (value - u.data[i]) ** 2)) / u.data.length;
}

function gradientOf({ objective, parameters }) {
  const gradient = new Float64Array(parameters.length);
  const errors = objective.gradient(parameters, gradient);
  return { gradient, loss: sum(errors) / errors.length };
}

describe.each(Object.keys(graphs).filter((name) => !/blend|product|radial/.test(name)))("%s", (name) => {
  const { layers, input, output } = graphs[name];
  const points = { x: weights(333, input.shift.length), u: weights(333, output.shift.length) };
  test("has a Jacobian J and residual r whose product is the gradient", async () => {
    const backend = localBackend();
    using trainer = new Trainer(cpuEngine(localBackend()), layers, points, { precision: "float64" });
    const source = linearise(backend, linksOf(layers, points.x.cols), trainer.parameters, points);
    using product = backend.zeros(source.unknowns, 1);
    for await (const { a, b } of rowBlocks(backend, source, range(source.rows))) {
      backend.multiply(product, a, b, { transposeA: true, alpha: -2 / source.rows, beta: 1 });
    }
    const found = backend.read(product).data;
    for (const [i, slope] of gradientOf(trainer).gradient.entries()) expect(found[i]).toBeCloseTo(slope, 12);
  });
  test.each([
    ["float64", 8],
    ["float32", 4],
  ])("has the gradient of finite differences in %s", (precision, digits) => {
    using trainer = new Trainer(cpuEngine(localBackend()), layers, points, { precision });
    const { loss, gradient } = gradientOf(trainer);
    expect(loss).toBeCloseTo(lossAt(layers, points), digits);
    const start = parameterVector(layers);
    const moved = (i, step) => lossAt(withParameters(layers, start.with(i, start[i] + step)), points);
    for (const [i, slope] of gradient.entries()) {
      expect(slope).toBeCloseTo((moved(i, 1e-5) - moved(i, -1e-5)) / 2e-5, digits);
    }
  });
});

test.each([
  [{ rate: 0.02 }, 1e-3],
  [{ rate: 0.01, batches: { size: 32, random: new Random(0) } }, 1e-2],
  [{ optimiser: "lbfgs", precision: "float64" }, 1e-6],
])("%j fits a sine and frees its memory", (options, error) => {
  const x = tabulate(200, 1, (i) => i / 100 - 1);
  const points = {
    x,
    u: matrix(
      200,
      1,
      x.data.map((value) => Math.sin(3 * value)),
    ),
  };
  const before = localBackend().bytesInUse;
  const trainer = new Trainer(
    cpuEngine(localBackend()),
    [affine(1, 10), activation("tanh(z)"), affine(10, 1)],
    points,
    options,
  );
  expect(trainer.run(2000)).toBeLessThan(error);
  trainer[Symbol.dispose]();
  expect(localBackend().bytesInUse).toBe(before);
});

test("a mask holds parameters, and L-BFGS stops at the minimum in the others", () => {
  const x = tabulate(21, 1, (i) => i / 10 - 1);
  const line = (slope, offset) => [{ kind: "affine", weights: matrix(1, 1, [slope]), bias: matrix(1, 1, [offset]) }];
  const points = { x, u: tabulate(21, 1, (i) => 2 * x.data[i] + 1) };
  const options = { optimiser: "lbfgs", precision: "float64", mask: line(1, 0) };
  using trainer = new Trainer(cpuEngine(localBackend()), line(0, 0.5), points, options);
  expect(trainer.run(1000)).toBeCloseTo(0.5 ** 2, 12);
  expect([...parameterVector(trainer.layers())]).toEqual([expect.closeTo(2, 7), 0.5]);
  expect(trainer.step()).toBeUndefined();
});
