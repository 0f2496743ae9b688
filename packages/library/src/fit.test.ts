import { matrix, Random, sum, tabulate } from "@swimlab/core-tensor";
import { defineMethod, definePlugin, z } from "@swimlab/plugin-api";
import { asTable } from "@swimlab/samples";
import { expect, test } from "vitest";
import { fit } from "./fit.ts";

/** Fits with a method that notes the points it sees. */
async function watch(data, settings = {}) {
  const seen = [];
  const spy = defineMethod({
    name: "spy",
    options: z.object({}),
    fit(samples, _, context) {
      const { x } = samples.read();
      seen.push(new Set(Array.from({ length: x.rows }, (_, i) => x.data[i * x.cols + x.cols - 1])));
      const swim = context.registry.get("methods", "swim");
      return swim.fit(samples, swim.options.parse({ width: 20 }), context);
    },
  });
  const model = await fit(data, {
    ...settings,
    method: "spy",
    plugins: [definePlugin({ name: "spy", methods: [spy] })],
  });
  return { seen: seen.map(({ size }) => size), sets: seen, ...model.report };
}

const line = (count) => Array.from({ length: count }, (_, i) => i / count);
const curve = (x) => ({ x, u: x.map(Math.exp) });
const grid = (a, b) => a.flatMap((first) => b.map((second) => [first, second]));

test("a method that needs float64 leaves a float32 backend, even one that is no device", async () => {
  const single = { name: "single", threads: 1, precision: "float32" };
  const provider = { name: "single", probe: async () => ({ available: true }), open: async () => single };
  const x = Array.from({ length: 60 }, (_, i) => i / 59);
  const settings = { method: "patches", backend: "single", plugins: [{ name: "mine", backends: [provider] }] };
  const model = await fit({ x, u: x.map(Math.sin) }, settings);
  expect(model.report.details.ranOn).toBe("the CPU");
  expect(model.predict([0.505])[0]).toBeCloseTo(Math.sin(0.505), 7);
});

test("snapshots are fitted as the table that lists them is, and unnamed test arrays take their names", async () => {
  const [mesh, parameters] = [tabulate(30, 1, (i) => i / 29), tabulate(8, 1, (s) => 1 + s / 7)];
  const u = tabulate(240, 1, (i) => Math.sin(mesh.data[i % 30] * parameters.data[Math.floor(i / 30)]));
  const snapshots = { mesh, parameters, u, inputs: ["s", "mu"], params: ["mu"], outputs: ["u"] };
  const settings = { method: "swim", options: { width: 40 }, test: { x: [[0.4, 1.5]], u: [Math.sin(0.6)] } };
  const model = await fit(snapshots, settings);
  expect(model.report.maxError).toBeLessThan(1e-4);
  expect(model.graph).toEqual((await fit({ ...asTable(snapshots), mesh: "the user's own" }, settings)).graph);
  await expect(fit({ ...snapshots, parameters: undefined })).rejects.toThrow('needs a matrix as "parameters"');
});

test("holds out a tenth, and then fits everything", async () => {
  expect(await watch(curve(line(2000)))).toMatchObject({ seen: [1800, 2000], rows: { tested: 200, trained: 2000 } });
});

test("cross-validates little data, but for the ends of a curve", async () => {
  expect(await watch(curve(line(202)))).toMatchObject({ seen: [162, 162, 162, 162, 162, 202], rows: { tested: 200 } });
});

test("with no holdout it fits once and claims no error", async () => {
  expect(await watch(curve(line(50)), { holdout: 0 })).toMatchObject({ seen: [50], mse: null, heldOut: null });
});

test("duplicates of a point are held out together", async () => {
  expect(await watch(curve([...line(1000), ...line(1000)]))).toMatchObject({
    seen: [900, 1000],
    rows: { tested: 200 },
  });
});

test("snapshots are held out whole, never those at the ends, beside interpolation", async () => {
  const x = line(40).flatMap((mu) => line(30).map((at) => [at, mu]));
  const report = await watch({
    x,
    u: x.map(([at, mu]) => mu * Math.sin(30 * at)),
    inputs: ["x", "mu"],
    params: ["mu"],
  });
  expect(report).toMatchObject({ seen: [36, 40], baseline: { name: "snapshot interpolation", wins: ["u"] } });
  expect([0, 39 / 40].filter((mu) => report.sets[0].has(mu))).toHaveLength(2);
});

test("groups are held out whole, and rows without an output are counted", async () => {
  const { x, u } = curve(line(2001));
  const report = await watch({ x, u: u.with(2000, NaN), groups: x.map((_, i) => `run ${i % 400}`) });
  expect(report).toMatchObject({
    validation: { unit: "groups", heldOut: 40 },
    rows: { read: 2001, dropped: 1, tested: 200 },
  });
});

test("the errors on test data are those of the model's own predictions", async () => {
  const test = curve([0, 0.255, 0.515, 0.7777]);
  const model = await fit(curve(line(100)), { method: "swim", options: { width: 3 }, test });
  const errors = test.x.slice(1).map((x) => model.predict([x])[0] - Math.exp(x));
  expect(model.report.rows).toMatchObject({ tested: 3, repeated: 1 });
  expect(model.report.mse / (sum(errors.map((error) => error ** 2)) / 3)).toBeCloseTo(1, 6);
});

test("noise alone is not passed off as learnt", async () => {
  const random = new Random(0);
  const { report } = await fit({
    x: line(1500).map((x) => [x, random.uniform()]),
    u: line(1500).map(() => random.normal()),
  });
  expect(Math.abs(report.r2)).toBeLessThan(0.1);
});

test("two saved times give a model and no figure", async () => {
  const x = grid(line(100), [0, 1]);
  const report = await watch({ x, u: x.map(([at, t]) => at * t), inputs: ["x", "t"] });
  expect(report).toMatchObject({ seen: [2], relativeL2: null, heldOut: null, baseline: null });
  expect(report.validation).toMatchObject({ scheme: "impossible", unchecked: [{ inputs: ["t"], total: 2 }] });
});

test("each output names the input whose spacing limits it", async () => {
  const x = grid(line(12), line(12));
  const { report } = await fit({ x, u: x.map(([a, b]) => [Math.abs(a - 0.3) + b, a + Math.abs(b - 0.6)]) });
  expect(report.validation.factors).toMatchObject([
    { inputs: ["x1"], limits: ["u1"] },
    { inputs: ["x2"], limits: ["u2"] },
  ]);
});

test("a target is judged on held-out lines, and not at all without them", async () => {
  const x = grid(line(100), line(8));
  const data = { x, u: x.map(([at, t]) => Math.sin(3 * at) * Math.exp(-30 * t)) };
  const options = { target: 1e-3 };
  expect((await fit(data, { options })).report.details.targetMet).toBe(false);
  expect((await fit(data, { options, holdout: 0 })).report.details).not.toHaveProperty("targetMet");
});

/** A constant whose value depends on how many rows the fit saw. */
const constantBy = (value) =>
  defineMethod({
    name: "constant",
    options: z.object({}),
    async fit({ scalings, points }) {
      const layer = { kind: "affine", weights: matrix(1, 1), bias: matrix(1, 1, [value(points)]) };
      return { graph: { ...scalings, layers: [layer] } };
    },
  });

test("a refit that goes wrong where the tested fits did not is not given their error", async () => {
  const plugins = [
    definePlugin({ name: "constant", methods: [constantBy((points) => (points < 2000 ? 1.001 : 1.5))] }),
  ];
  const { report } = await fit({ x: line(2000), u: line(2000).map(() => 1) }, { method: "constant", plugins });
  expect(report.relativeL2).toBeCloseTo(0.5, 2);
  expect(report.validation).toMatchObject({
    disagreeing: ["u"],
    factors: [{ relativeL2: { u: expect.closeTo(1e-3, 6) } }],
  });
});

test("on a graded mesh the coarse part counts by its size", async () => {
  // A two-hundredth of the points lie in the half of the line where the constant is wrong.
  const x = [...line(4000).map((at) => at / 2), ...line(20).map((at) => 0.5 + at / 2)];
  const plugins = [definePlugin({ name: "constant", methods: [constantBy(() => 0)] })];
  const { report } = await fit({ x, u: x.map((at) => Number(at >= 0.5)) }, { method: "constant", plugins });
  expect(report.mse).toBeCloseTo(0.5, 1);
  expect(report.validation.byVolume).toEqual(["u"]);
});

test("a gap that is far wider than any that was tested is named", async () => {
  const x = grid(line(40), [0, 0.01, 0.02, 0.03, 0.04, 1]);
  expect((await watch({ x, u: x.map(sum) })).validation.gaps).toEqual([{ input: "x2", from: 0.04, to: 1 }]);
});
