import { Random, range, sum, tabulate, takeRows } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { countNeurons, Evaluator } from "@swimlab/network";
import datasets from "@swimlab/pde-datasets";
import { asTable, Registry, resolveOptions, Samples } from "@swimlab/plugin-api";
import { expect, test } from "vitest";
import plugin from "./index.ts";

const registry = new Registry([plugin, datasets]);

/** With the relative L2 error on the rows that are not trained on. */
async function fit(name, dataset, options = {}) {
  const method = registry.get("methods", name);
  const context = {
    backend: localBackend(),
    cpu: localBackend(),
    registry,
    random: new Random(0),
    progress: async () => {},
  };
  const fitted = await method.fit(
    new Samples(dataset, dataset.trainRows),
    resolveOptions(method, options, registry),
    context,
  );
  const trained = new Set(dataset.trainRows);
  const rows = range(dataset.x.rows).filter((i) => !trained.has(i));
  const [x, u] = [takeRows(dataset.x, rows), takeRows(dataset.u, rows)];
  const { data } = fitted.graph ? new Evaluator(fitted.graph).evaluate(x)[0] : fitted.predict(x);
  return {
    ...fitted,
    error: Math.sqrt(sum(data.map((value, i) => (value - u.data[i]) ** 2)) / sum(u.data.map((value) => value ** 2))),
  };
}

/** A front at the sum of `params` parameters, on scattered nodes; the second output is a ramp. */
function front(params) {
  const random = new Random(1);
  const [nodes, snapshots] = [120, 12 * params];
  const settings = tabulate(snapshots, params, (s) => (s < 2 ? s : random.uniform()));
  const mesh = tabulate(nodes, 1, () => random.uniform(-0.5, params + 0.5));
  const x = tabulate(nodes * snapshots, 1 + params, (i, j) =>
    j === 0 ? mesh.data[i % nodes] : settings.data[Math.floor(i / nodes) * params + j - 1],
  );
  const ahead = (i) => 2 * x.data[i * x.cols] - sum(x.data.subarray(i * x.cols, (i + 1) * x.cols));
  const u = tabulate(x.rows, 2, (i, k) => (k === 0 ? Math.tanh(15 * ahead(i)) : Math.max(0, ahead(i))));
  return { x, u, params: ["a", "b"].slice(0, params), trainRows: range(nodes * (snapshots - 4)) };
}

test.each([
  [{ strategy: "ALL" }, 1],
  [{ strategy: "FNP" }, 1],
  [{ strategy: "1D-as-2D" }, 1],
  [{ placement: "barycentre" }, 1],
  [{}, 2],
])("%j follows a front with %i parameter(s) better than POD", async (options, params) => {
  const { error, graph } = await fit("adaptive-relu", front(params), { width: 16, ...options });
  expect(error).toBeLessThan((await fit("pod-rbf", front(params))).error / 2);
  expect(countNeurons(graph)).toBeLessThanOrEqual(16);
  // Only the parameters reach the later biases.
  for (const { inputWeights } of graph.layers.filter((layer) => layer.inputWeights)) {
    expect([...inputWeights.data.subarray(0, inputWeights.cols)].filter(Boolean)).toEqual([]);
  }
});

test("the slides' schedule grows when Adam stalls, and marks each step", async () => {
  const dataset = registry.get("datasets", "multisin").generate();
  const { artifacts, details } = await fit(
    "adaptive-relu",
    { ...dataset, trainRows: range(500).map((i) => 2 * i) },
    { optimiser: "adam", window: 200, rate: 0.01, width: 20 },
  );
  const { marks, train } = artifacts.lossCurve;
  expect(marks.length).toBeGreaterThanOrEqual(14);
  expect(marks.every(({ step }) => step % 200 === 0 && step <= details.steps)).toBe(true);
  expect(train.at(-1)).toBeLessThan(train[0] / 5);
});

test.each([
  ["sod", 0.03],
  ["burgers-shock", 0.17],
  ["moving-circle", 0.433],
])("pod-rbf has SciPy's error on %s", async (name, error) => {
  expect((await fit("pod-rbf", asTable(registry.get("datasets", name).generate()))).error).toBeCloseTo(error, 3);
});

test("pod-rbf refuses points off its mesh", async () => {
  const { predict } = await fit("pod-rbf", front(1));
  expect(() => predict(tabulate(1, 2, () => 0.123))).toThrow("only on the mesh");
});
