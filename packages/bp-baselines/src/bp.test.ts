import { Random, sum, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { countParameters, cpuEngine, Evaluator, parameterVector } from "@swimlab/network";
import { Registry, resolveOptions, Samples } from "@swimlab/plugin-api";
import activations from "@swimlab/rational-pau";
import { expect, test } from "vitest";
import { bp } from "./bp.ts";
import { startingLayers, widthOf } from "./network.ts";

const registry = new Registry([activations]);
const random = new Random(0);
const x = tabulate(400, 2, () => random.uniform(100, 200));
const u = tabulate(400, 1, (i) => 1e3 * Math.sin(x.data[2 * i] / 30) * Math.cos(x.data[2 * i + 1] / 50));
const data = new Samples({ x, u, inputs: ["x", "y"], outputs: ["u"], params: [] });

async function fit(options) {
  const context = {
    backend: localBackend(),
    cpu: localBackend(),
    registry,
    random: new Random(0),
    progress: async () => {},
  };
  const fitted = await bp.fit(data, resolveOptions(bp, options, registry), context);
  using evaluator = new Evaluator(fitted.graph);
  return { ...fitted, mse: sum(evaluator.evaluate(x)[0].data.map((value, i) => (value - u.data[i]) ** 2)) / u.rows };
}

test.each([
  [1, 800],
  [5, 27],
  [10, 18],
])("3,200 parameters at depth %i are %i neurons a layer", async (depth, width) => {
  expect(widthOf({ budget: 3200, depth }, data)).toBe(width);
  const { graph } = await fit({ depth, steps: 0 });
  expect(countParameters(graph)).toBe((depth - 1) * width ** 2 + (depth + 3) * width + 1);
});

test.each(
  registry.names("activations").flatMap((name) => [
    [name, "layer"],
    [name, "neuron"],
  ]),
)("the gradient with %s for each %s is that of finite differences", (name, sharing) => {
  const layers = startingLayers(
    data,
    { width: 4, depth: 2, sharing },
    registry.get("activations", name),
    new Random(1),
  );
  using objective = cpuEngine(localBackend())({ layers, ...data.standardised().read(0, 20), precision: "float64" });
  const start = parameterVector(layers).map((value, i) => value + 0.01 * Math.sin(i));
  const gradient = start.slice();
  objective.gradient(start, gradient);
  const moved = (i, step) => objective.errors(start.with(i, start[i] + step))[0];
  for (const [i, slope] of gradient.entries()) expect(slope).toBeCloseTo((moved(i, 1e-6) - moved(i, -1e-6)) / 2e-6, 6);
});

test.each([{}, { activation: "rational" }, { activation: "adaptive-tanh", batch: 64 }, { optimiser: "lbfgs" }])(
  "%j learns a wave, and keeps its best step",
  async (options) => {
    const { mse, artifacts, details } = await fit({ width: 12, depth: 2, steps: 1000, ...options });
    const { step, validation, train } = artifacts.lossCurve;
    expect(mse).toBeLessThan(300);
    expect(details.bestStep).toBe(step[validation.indexOf(Math.min(...validation))]);
    expect(Math.abs(Math.log10(train.at(-1) / mse))).toBeLessThan(1);
  },
);

test("divergence is a failure", () =>
  expect(fit({ activation: "rational", depth: 5, rate: 1e6, steps: 100 })).rejects.toThrow("diverged"));

test("a width and a budget exclude each other", () =>
  expect(fit({ width: 3, budget: 100 })).rejects.toThrow("not both"));
