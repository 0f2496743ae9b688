import { linspace, matrix, Random, sum, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { Evaluator } from "@swimlab/network";
import { Registry, resolveOptions, Samples } from "@swimlab/plugin-api";
import { expect, test } from "vitest";
import plugin from "./index.ts";
import { networkOf, widthsOf } from "./relu-network.ts";

const registry = new Registry([plugin]);
const NAMES = ["NN_equi_LSQ", "NN_equi", "NN_rand_LSQ", "NN_rand", "NN_rand_dbl_lyr"];

const valuesOf = (x, f) => tabulate(x.rows, 1, (i) => f(...x.data.subarray(i * x.cols, (i + 1) * x.cols)));
const nodes = matrix(401, 1, linspace(-1, 1, 401));
const midpoints = tabulate(400, 1, (i) => -1 + (i + 0.5) / 200);
const wave = (x) => Math.sin(3 * x);

async function fit(name, options, f = wave, { x = nodes, params = [], seed = 0 } = {}) {
  const method = registry.get("methods", name);
  const backend = localBackend();
  const context = { backend, cpu: backend, registry, random: new Random(seed), progress: async () => {} };
  const data = new Samples({ x, u: valuesOf(x, f), params });
  const { graph, artifacts } = await method.fit(data, resolveOptions(method, options, registry), context);
  function residuals(at) {
    using evaluator = new Evaluator(graph);
    const truth = valuesOf(at, f).data;
    return evaluator.evaluate(at)[0].data.map((value, i) => value - truth[i]);
  }
  const error = (at = midpoints) => Math.sqrt(sum(residuals(at).map((value) => value ** 2)) / at.rows);
  return { graph, artifacts, residuals, error, network: networkOf(graph.layers) };
}

/** In the user's units. */
const breaksOf = ({ graph: { input }, network: [{ weights, bias }] }) =>
  Array.from(bias.data, (b, n) => input.shift[0] - (input.scale[0] * b) / weights.data[n]);

test.each(NAMES)("%s keeps its size, and learns a wave between the nodes", async (name) => {
  const [start, trained] = [await fit(name, { width: 15, steps: 0 }), await fit(name, { width: 15, steps: 100 })];
  expect(widthsOf(trained.network)).toEqual(name === "NN_rand_dbl_lyr" ? [7, 8] : [15]);
  expect(trained.error()).toBeLessThan(Math.min(0.07, start.error()));
  expect(Math.sqrt(trained.artifacts.lossCurve.train.at(-1)) / trained.error()).toBeCloseTo(1, 1);
});

test.each(["NN_equi_LSQ", "NN_equi"])("%s starts with equispaced breaking points", async (name) => {
  const breaks = breaksOf(await fit(name, { width: 4, steps: 0 }));
  expect(breaks).toEqual([-0.75, -0.25, 0.25, 0.75].map((at) => expect.closeTo(at, 12)));
});

test.each(NAMES.slice(0, 4))("%s starts with a least-squares output only if its name says so", async (name) => {
  const start = await fit(name, { width: 8, steps: 0 });
  const [residuals, signs] = [start.residuals(nodes), start.network[0].weights.data];
  // The normal equations: the residual is orthogonal to each neuron, up to the small ridge.
  const correlations = breaksOf(start).map((at, n) => {
    const neuron = nodes.data.map((x) => Math.max(0, Math.sign(signs[n]) * (x - at)));
    return Math.abs(sum(neuron.map((value, i) => value * residuals[i]))) / nodes.rows;
  });
  expect(Math.max(...correlations) < 1e-4).toBe(name.endsWith("LSQ"));
});

test("NN_equi_LSQ converges with the width as the best piecewise linear fit does, whose error is h² |f″| / √720", async () => {
  for (const width of [10, 20, 40]) {
    const { error } = await fit("NN_equi_LSQ", { width, steps: 0 }, (x) => x * x);
    // It has no linear term, and so one degree of freedom fewer than that fit.
    expect(error()).toBeLessThan((5 * 2 * (2 / width) ** 2) / Math.sqrt(720));
  }
});

test("with Adam it learns a kink that moves with a parameter, at parameters that it did not see", async () => {
  const snapshots = (settings) =>
    tabulate(50 * settings.length, 2, (i, j) => (j ? settings[Math.floor(i / 50)] : (i % 50) / 49));
  const [kink, x] = [(at, mu) => Math.abs(at - mu), snapshots([0.2, 0.4, 0.6, 0.8])];
  const options = { width: 8, optimiser: "adam", rate: 0.01, steps: 2000 };
  const { error, network } = await fit("NN_equi_LSQ", options, kink, { x, params: ["mu"] });
  expect(error(snapshots([0.3, 0.5, 0.7]))).toBeLessThan(0.01);
  expect(network[1].inputWeights.data[0]).toBe(0);
});

test("divergence is a failure", () =>
  expect(fit("NN_rand_dbl_lyr", { optimiser: "adam", rate: 1e30, steps: 20 })).rejects.toThrow("diverged"));
