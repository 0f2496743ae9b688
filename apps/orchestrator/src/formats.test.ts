// What users stored under each format version must open in every later release.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { MODEL_FORMAT } from "@swimlab/network";
import { describe, expect, test } from "vitest";
import { loadModel, readData, report } from "../../../packages/library/src/index.ts";
import { inspectFile } from "./fit/inspect.ts";

const fixtures = join(import.meta.dirname, "../fixtures");

test("the present format has fixtures", () => expect(readdirSync(fixtures)).toContain(`format-${MODEL_FORMAT}`));

describe.each(readdirSync(fixtures))("%s", (version) => {
  test.each(["a-swim", "patches", "adaptive-relu", "solved"])("a model of %s predicts sin(x − t)", async (name) => {
    const model = await loadModel(join(fixtures, version, `${name}.safetensors`));
    for (const t of [0.1, 0.5, 0.9]) expect(model.predict({ x: 1, t }).u).toBeCloseTo(Math.sin(1 - t), 1);
    const saved = await loadModel(model.toBytes());
    expect([saved.about, saved.predict([1, 0.5])]).toEqual([model.about, model.predict([1, 0.5])]);
  });

  test("patches open as radial layers, with their full accuracy and their derivatives", async () => {
    const model = await loadModel(join(fixtures, version, "patches.safetensors"));
    for (const { layers } of model.graph.layers[0].patches)
      expect(layers.map(({ kind }) => kind)).toEqual(["radial", "affine"]);
    for (const x of [0.3, 1.01, 1.7]) {
      expect(model.predict({ x, t: 0.4 }).u).toBeCloseTo(Math.sin(x - 0.4), 6);
      expect(model.predict({ x, t: 0.4 }, { derivative: "xt" }).u).toBeCloseTo(Math.sin(x - 0.4), 4);
    }
  });

  test("a fitted model still tells its held-out error", async () => {
    expect((await inspectFile(join(fixtures, version, "patches.safetensors"))).text).toContain("held-out error");
  });
});

// Only models have more than one format.
describe.each(["format-1"])("%s", (version) => {
  test("a saved dataset keeps its roles", async () => {
    expect(await readData(join(fixtures, version, "data.npz"))).toMatchObject({
      inputs: ["x", "t"],
      params: ["t"],
      outputs: ["u"],
      rowsRead: 300,
    });
  });

  test("a results folder reports whole", async () => {
    const records = JSON.parse(await report(join(fixtures, version, "results"), { format: "json" }));
    expect(records.map(({ method, status, mse }) => [method, status, mse === null ? null : mse < 1e-2])).toEqual([
      ["swim", "ok", true],
      ["bp", "ok", true],
      ["collocation", "error", null],
    ]);
  });
});
