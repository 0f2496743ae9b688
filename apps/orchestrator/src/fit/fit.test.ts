import { Random, sum } from "@swimlab/core-tensor";
import { defineMethod, definePlugin, z } from "@swimlab/plugin-api";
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

test("holds out a tenth, and then fits everything", async () => {
  expect(await watch(curve(line(2000)))).toMatchObject({ seen: [1800, 2000], rows: { tested: 200, trained: 2000 } });
});

test("cross-validates little data", async () => {
  expect(await watch(curve(line(50)))).toMatchObject({ seen: [40, 40, 40, 40, 40, 50], rows: { tested: 50 } });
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
  const report = await watch({ x, u: u.with(2000, NaN), groups: x.map((_, i) => `run ${i % 40}`) });
  expect(report).toMatchObject({
    validation: { unit: "groups", heldOut: 4 },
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
