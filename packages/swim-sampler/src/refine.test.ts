import { parameterVector } from "@swimlab/network";
import { expect, test } from "vitest";
import { contextOf, fit, sampled, samplesOf } from "./fit.fixture.ts";
import { projectedProblem } from "./refine.ts";

const bump = (x, y) => [Math.exp(-20 * ((x - 0.3) ** 2 + y * y)), x * y];
const [train, fresh] = [sampled(1500, 2, bump), sampled(1500, 2, bump, 1)];
const errorWith = async (options) => (await fit("a-swim", train, options)).error(fresh);

test("greedy selection beats drawing by variance, and refinement beats that", async () => {
  const [drawn, greedy] = [await errorWith({ width: 24 }), await errorWith({ width: 24, selection: "greedy" })];
  expect(greedy).toBeLessThan(drawn / 1.5);
  expect(await errorWith({ width: 24, selection: "greedy", refine: 30 })).toBeLessThan(greedy / 10);
});

test("refinement finds a plane wave to rounding with a few sines", async () => {
  const wave = (x, y) => Math.sin(5 * x - 2 * y + 1);
  const { error } = await fit("a-swim", sampled(500, 2, wave), {
    width: 8,
    activation: "sine",
    selection: "greedy",
    refine: 50,
  });
  expect(error(sampled(500, 2, wave, 1))).toBeLessThan(1e-14);
});

test("projection finds the best output layer for moved neurons, and leaves its argument alone", async () => {
  const { layers } = (await fit("swim", train, { width: 10 })).graph;
  const [hidden, layer] = [layers.slice(0, -1), layers.at(-1)];
  using problem = projectedProblem(samplesOf(train), hidden, { layer, ridges: [0] }, contextOf());
  const trial = parameterVector(layers).map((value, i) => value + 0.1 * Math.sin(i));
  const copy = trial.slice();
  const [before, projected] = [problem.loss(trial), await problem.project(trial)];
  expect(trial).toEqual(copy);

  const inner = parameterVector(hidden).length;
  expect(projected.subarray(0, inner)).toEqual(trial.subarray(0, inner));
  const least = problem.loss(projected);
  expect(least).toBeLessThan(before);
  for (let i = inner; i < projected.length; i++) {
    for (const step of [-1e-4, 1e-4])
      expect(problem.loss(projected.with(i, projected[i] + step))).toBeGreaterThan(least);
  }
  expect(problem.loss(await problem.project(trial.with(0, Number.NaN)))).toBeNaN();
});

test("a deeper network has a layer on each layer, and still learns", async () => {
  const { graph, error } = await fit("a-swim", train, { width: 150, depth: 3 });
  expect(graph.layers.flatMap(({ weights }) => weights?.rows ?? [])).toEqual([2, 150, 150, 150]);
  expect(error(fresh)).toBeLessThan(2e-3);
});

test("too many parameters to refine are refused", () =>
  expect(errorWith({ width: 700, refine: 1 })).rejects.toThrow("smaller width"));
