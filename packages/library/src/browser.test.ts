import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installationRoot } from "@swimlab/project/installation";
import { describe, expect, test } from "vitest";
import { chromiumPath, openPage } from "./browser.fixture.ts";
import { fit, loadModel } from "./index.ts";

const built = (name) => readFileSync(join(installationRoot, "dist", name), "utf8");
const wave = ([x, t]) => Math.sin(5 * x) * Math.exp(-t);
/** A low-discrepancy sequence, so that no two points share a line. */
const points = (count, first) =>
  Array.from({ length: count }, (_, i) => [0.7548776662, 0.5698402909].map((step) => ((first + i) * step) % 1));
const data = { x: points(400, 1), u: points(400, 1).map(wave), inputs: ["x", "t"] };

describe.skipIf(!chromiumPath)("swimlab/browser in Chromium", () => {
  test("predicts from one small file, as Node does", async () => {
    const bytes = (await fit(data, { method: "swim", options: { width: 40 } })).toBytes();
    const files = { "index.html": "<p>", "browser.js": built("browser.js"), "wave.safetensors": Buffer.from(bytes) };
    const { page, faults } = await openPage(files);
    const found = await page.evaluate(`import("/browser.js")
      .then(({ loadModel }) => loadModel("wave.safetensors"))
      .then((model) => model.predict([0.3, 0.5], { derivative: "x" }))`);
    expect(found).toEqual((await loadModel(bytes)).predict([0.3, 0.5], { derivative: "x" }));
    expect(faults).toEqual([]);
    expect(files["browser.js"].length).toBeLessThan(160_000);
  });

  const openFitting = () =>
    openPage({ "index.html": "<p>", "browser.js": built("browser.js"), "browser-fit.js": built("browser-fit.js") });

  test("fits, knows its error, and leaves the page responsive", async () => {
    const { page, faults } = await openFitting();
    const { bytes, report, isModel, ticks } = await page.evaluate(`(async () => {
      const { fit, Model } = await import("/browser.js");
      let [ticks, timer] = [0];
      const onProgress = () => { timer ??= setInterval(() => ticks++); };
      const model = await fit(${JSON.stringify(data)}, { onProgress });
      return { bytes: [...model.toBytes()], report: model.report, isModel: model instanceof Model, ticks };
    })()`);
    const fresh = points(500, 1000).map((point) => point.map((value) => 0.05 + 0.9 * value));
    const predicted = (await loadModel(Uint8Array.from(bytes))).predict(fresh);
    const error =
      Math.hypot(...fresh.map((point, i) => predicted[i][0] - wave(point))) / Math.hypot(...fresh.map(wave));
    expect(error).toBeLessThan(1e-5);
    expect(report).toMatchObject({ method: "auto", backend: "wasm" });
    expect(report.relativeL2).toBeGreaterThan(error / 3);
    expect(report.relativeL2).toBeLessThan(1e-4);
    expect({ isModel, faults }).toEqual({ isModel: true, faults: [] });
    expect(ticks).toBeGreaterThan(0);
  });

  test("takes the columns' names as settings, as Node does", async () => {
    const { page } = await openFitting();
    const settings = { method: "swim", options: { width: 20 }, inputs: ["a", "b"], outputs: ["f"] };
    const report = await page.evaluate(`import("/browser.js")
      .then(({ fit }) => fit(${JSON.stringify(data)}, ${JSON.stringify(settings)}))
      .then((model) => model.report)`);
    expect(report).toMatchObject({ inputs: ["a", "b"], outputs: ["f"] });
  });

  test("refuses bad input with its own InputError", async () => {
    const { page } = await openFitting();
    const refusals = await page.evaluate(`import("/browser.js").then(({ fit, InputError }) => Promise.all(
      [fit("run.csv"), fit({ x: [1, 2], u: [1] }), fit({ x: [1, 2], u: [1, 2] }, { plot: "fit.png" })]
        .map((fitting) => fitting.catch((error) => error instanceof InputError && error.message))))`);
    expect(refusals).toEqual(
      [/reads no files/, /2 rows of inputs but 1/, /plot/].map((cause) => expect.stringMatching(cause)),
    );
  });
});
