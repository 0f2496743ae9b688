// The default fit, on data at the edges of what it may be given.
import { Random, sum } from "@swimlab/core-tensor";
import { Model } from "@swimlab/network";
import { describe, expect, test } from "vitest";
import { fit } from "./fit.ts";

function table(count, point, value) {
  const random = new Random(count);
  const plain = Array.from({ length: count }, () => [random.uniform(), random.uniform()]);
  return { x: plain.map(([a, b]) => point(a, b)), u: plain.map(([a, b]) => value(a, b)) };
}
const same = (a, b) => [a, b];
const wave = (a, b) => Math.sin(4 * a) * b + 2;

describe.each(["auto", "a-swim"])("%s", (method) => {
  test.each([
    ["a constant target", table(60, same, () => 7)],
    [
      "a constant column",
      table(
        60,
        (a) => [a, 3],
        (a) => wave(a, 1),
      ),
    ],
    [
      "collinear columns",
      table(
        60,
        (a) => [a, 2 * a],
        (a) => wave(a, 1),
      ),
    ],
    [
      "duplicates",
      table(
        200,
        (a) => [Math.round(30 * a)],
        (a) => wave(Math.round(30 * a) / 30, 1),
      ),
    ],
    [
      "one point over and over",
      table(
        20,
        () => [1, 2],
        () => 5,
      ),
    ],
    ["one row", table(1, same, wave)],
    ["three rows", table(3, same, () => 1)],
    [
      "values near 1e300",
      table(
        200,
        (a, b) => [1e300 * a, 1e-300 * b],
        (a, b) => 1e300 * wave(a, b),
      ),
    ],
    [
      "values near 1e-300",
      table(
        200,
        (a, b) => [1e9 + a, b],
        (a, b) => 1e-300 * wave(a, b),
      ),
    ],
    ["many outputs", table(200, same, (a, b) => Array.from({ length: 30 }, (_, k) => k + wave(a, b / (1 + k))))],
  ])("fits %s", async (_, data) => {
    const model = await fit(data, { method, holdout: 0, options: method === "auto" ? {} : { width: 300 } });
    for (const [i, point] of data.x.entries())
      expect(Math.abs(model.predict(point)[0] / [data.u[i]].flat()[0] - 1)).toBeLessThan(0.01);
  });
});

test("a target gives a small model that meets it, and a size is kept to", async () => {
  const data = table(1500, same, wave);
  const [loose, capped] = [
    await fit(data, { options: { target: 1e-3 } }),
    await fit(data, { options: { neurons: 30 } }),
  ];
  expect(loose.report.details.targetMet).toBe(true);
  expect(loose.report.relativeL2).toBeLessThan(1e-3);
  expect(loose.neurons).toBeLessThan(50);
  expect(capped.neurons).toBeLessThanOrEqual(30);
});

test("a moving shock goes to the network that grows", async () => {
  const x = Array.from({ length: 9 * 200 }, (_, i) => [(i % 200) / 200, Math.floor(i / 200) / 8]);
  const { report } = await fit(
    { x, u: x.map(([at, mu]) => Number(at < 0.2 + 0.6 * mu * mu) * (1 + at)), params: ["x2"] },
    { holdout: 0.1 },
  );
  expect(report.details.winner).toContain("adaptive-relu");
  expect(report.baseline.wins).toEqual([]);
});

test("an interrupted fit gives the best model so far", async () => {
  const stop = new AbortController();
  const { report } = await fit(table(5000, same, wave), { signal: stop.signal, onCheckpoint: () => stop.abort() });
  expect(report.interrupted).toBe(true);
  expect(report.relativeL2).toBeLessThan(1e-3);
});

describe("around a hole", async () => {
  const radius = ([a, b]) => Math.hypot(a - 0.5, b - 0.5);
  const x = table(1200, same, wave).x.filter((point) => radius(point) > 0.25);
  const fitted = await fit({ x, u: x.map((point) => Math.exp(-(radius(point) - 0.25) / 0.03)) }, { holdout: 0 });
  const model = Model.fromBytes(fitted.toBytes());
  const fresh = table(3000, same, wave).x;

  test("values between 0 and 1 stay tame, there and far outside", () => {
    for (const [value] of model.predict([...fresh, [5, 5], [-1e6, 0.5]])) expect(Math.abs(value - 0.5)).toBeLessThan(1);
  });

  test("points in it are counted as far, and those among the data are not", () => {
    const deep = fresh.filter((point) => radius(point) < 0.1);
    expect(model.countFar(deep)).toBe(deep.length);
    expect(model.countFar(x)).toBe(0);
    expect(model.countFar(fresh.filter((point) => radius(point) > 0.25))).toBeLessThan(5);
  });
});

test("a small design is not clipped in corners that exceed all its runs", async () => {
  const random = new Random(0);
  const x = Array.from({ length: 80 }, () => Array.from({ length: 6 }, () => random.uniform()));
  const model = await fit({ x, u: x.map(sum) }, { holdout: 0 });
  expect(Math.max(...x.map(sum))).toBeLessThan(5);
  expect(model.predict([1, 1, 1, 1, 1, 1])[0]).toBeCloseTo(6, 2);
});

test("nor is the sum of inputs that were raised one at a time", async () => {
  const x = [0, 1, 2, 3].flatMap((j) => Array.from({ length: 21 }, (_, i) => [0.5, 0.5, 0.5, 0.5].with(j, i / 20)));
  expect((await fit({ x, u: x.map(sum) })).predict([0.9, 0.9, 0.9, 0.9])[0]).toBeCloseTo(3.6, 1);
});
