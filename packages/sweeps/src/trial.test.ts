import { takeRows } from "@swimlab/core-tensor";
import { definePlugin, Registry, z } from "@swimlab/plugin-api";
import { expect, test } from "vitest";
import { runTrial as runLoaded } from "../../fitting/src/trial.ts";
import { environmentOf, openBackend } from "../../project/src/backends.ts";
import { loadDataset } from "../../project/src/datasets/load.ts";
import { registryOf } from "../../project/src/plugins/load.ts";

const seen = [];
const spy = definePlugin({
  name: "spy",
  methods: [
    {
      name: "zero",
      options: z.object({}),
      async fit(data) {
        seen.push(data.read());
        return { predict: ({ rows }) => ({ rows, cols: 1, data: new Float64Array(rows) }), details: { modes: 0 } };
      },
    },
  ],
});
const registry = new Registry([...(await registryOf([])).plugins, spy]);
const context = environmentOf(registry, await openBackend(registry, "wasm", 1));
const runTrial = async ({ dataset, ...trial }) =>
  runLoaded({ ...trial, dataset: dataset.inputs ? dataset : await loadDataset(dataset, context) }, context);
const wave = { formula: "sin(3 * x) * t", domain: { x: [0, 1], t: [0, 1] }, points: 1000 };
const meanSquare = (values) => values.reduce((total, value) => total + value ** 2, 0) / values.length;

test("a trial fits a formula, and its seed decides all its numbers", async () => {
  const run = (seed) => runTrial({ dataset: wave, method: "swim", options: { width: 60 }, seed });
  const [first, other, again] = [await run(0), await run(1), await run(0)];
  expect(first.measures).toMatchObject({ neurons: 60, trainRows: 900, testRows: 100 });
  expect(first.measures.mse).toBeLessThan(1e-6);
  expect(first.model.predict([0.5, 0.5])[0]).toBeCloseTo(Math.sin(1.5) / 2, 2);
  expect(again.measures.mse).toBe(first.measures.mse);
  expect(other.measures.mse).not.toBe(first.measures.mse);
});

test("a method that is no network is scored on the rows that the dataset keeps from it", async () => {
  const dataset = { ...(await loadDataset(wave, context)), trainRows: Int32Array.of(0, 1, 2) };
  const { model, measures, details } = await runTrial({ dataset, method: "zero", options: {}, seed: 0 });
  expect(seen.at(-1).x).toEqual(takeRows(dataset.x, [0, 1, 2]));
  expect(model).toBeUndefined();
  expect(details).toEqual({ modes: 0 });
  expect(measures).toMatchObject({ neurons: null, trainRows: 3, testRows: 997 });
  expect(measures.mse).toBeCloseTo(meanSquare(dataset.u.data.subarray(3)), 14);
  expect(measures.mseAll).toBeCloseTo(meanSquare(dataset.u.data), 14);
});

test("noise reaches the training values only", async () => {
  const dataset = await loadDataset(wave, context);
  const run = (noise) => runTrial({ dataset, datasetOptions: { noise }, method: "zero", options: {}, seed: 0 });
  const [clean, noisy] = [await run(0), await run(0.5)];
  const [exact, disturbed] = seen.slice(-2).map(({ u }) => u.data);
  const mean = exact.reduce((a, b) => a + b) / exact.length;
  const share = meanSquare(disturbed.map((value, i) => value - exact[i])) / meanSquare(exact.map((v) => v - mean));
  expect(Math.sqrt(share)).toBeCloseTo(0.5, 1);
  expect(noisy.measures.mse).toBe(clean.measures.mse);
});

test("a registered dataset trains on its own number of points", async () => {
  const { measures } = await runTrial({ dataset: "advection", method: "zero", options: {}, seed: 0 });
  expect(measures).toMatchObject({ trainRows: 10_000, testRows: 80_000 });
});

test("a user's grid is scored between its lines", async () => {
  const dataset = { ...wave, formula: "sin(3 * x) * exp(-30 * t)", points: { x: 100, t: 11 } };
  const { model, measures } = await runTrial({ dataset, method: "swim", options: { width: 100 }, seed: 0 });
  const between = Math.abs(model.predict([0.5, 0.05])[0] - Math.sin(1.5) * Math.exp(-1.5));
  expect(measures.maxError).toBeGreaterThan(between / 3);
  await runTrial({ dataset, method: "zero", options: {}, seed: 0 });
  const { x } = seen.at(-1);
  const distinct = (j) => new Set(x.data.filter((_, i) => i % 2 === j)).size;
  expect([distinct(0), distinct(1), x.rows]).toEqual([95, 10, 950]);
});
