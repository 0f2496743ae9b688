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

const rounded = (a) => Math.round(30 * a) / 30;

// Bounds on the largest error between the training points, as a share of the largest value.
const EXACT = { auto: 1e-14, "a-swim": 1e-14 };
const SMOOTH = { auto: 1e-6, "a-swim": 3e-3 };
// Each case maps the unit square to points and to values. The last entry snaps the training points to fewer places.
const EDGE_CASES = [
  ["a constant target", 60, same, () => 7, EXACT],
  ["a constant column", 60, (a) => [a, 3], (a) => wave(a, 1), SMOOTH],
  ["collinear columns", 60, (a) => [a, 2 * a], (a) => wave(a, 1), SMOOTH],
  ["duplicates", 200, (a) => [30 * a], (a) => wave(a, 1), SMOOTH, rounded],
  ["one point over and over", 20, same, () => 5, EXACT, () => 0.3],
  ["one row", 1, same, () => Math.PI, EXACT],
  ["three rows", 3, same, () => 1, EXACT],
  ["values near 1e300", 200, (a, b) => [1e300 * a, 1e-300 * b], (a, b) => 1e300 * wave(a, b), SMOOTH],
  ["values near 1e-300", 200, (a, b) => [1e9 + a, b], (a, b) => 1e-300 * wave(a, b), SMOOTH],
  ["many outputs", 200, same, (a, b) => Array.from({ length: 30 }, (_, k) => k + wave(a, b / (1 + k))), SMOOTH],
  ["a constant output beside another", 200, same, (a, b) => [4, wave(a, b)], SMOOTH],
  ["outputs that cancel", 200, same, (a, b) => [wave(a, b), -wave(a, b)], SMOOTH],
  ["an input of two values", 200, (a, b) => [a, Math.round(b)], (a, b) => wave(a, Math.round(b)), SMOOTH],
];

describe.each(["auto", "a-swim"])("%s", (method) => {
  test.each(EDGE_CASES)("fits %s, between the points too", async (_, count, point, value, bounds, snap = (a) => a) => {
    const training = table(
      count,
      (a, b) => point(snap(a), snap(b)),
      (a, b) => value(snap(a), snap(b)),
    );
    const model = await fit(training, { method, holdout: 0, options: method === "auto" ? {} : { width: 300 } });
    const inner = (f) => (a, b) => f(0.1 + 0.8 * a, 0.1 + 0.8 * b);
    const fresh = table(301, inner(point), inner(value));
    const [found, exact] = [model.predict(fresh.x).flat(), fresh.u.flat()];
    const largest = (values) => Math.max(...values.map(Math.abs));
    expect(largest(found.map((u, i) => u - exact[i])) / largest(exact), model.report.details?.winner).toBeLessThan(
      bounds[method],
    );
  });
});

test.each([6, 7, 8, 9, 10])("%i rows are enough to find a plane", async (count) => {
  const plane = (a, b) => 3 + a - 2 * b;
  const model = await fit(table(count, same, plane), { holdout: 0 });
  const { x, u } = table(50, same, plane);
  for (const [i, [found]] of model.predict(x).entries()) expect(found).toBeCloseTo(u[i], 2);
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
  const unsaturated = new Model({ ...model.graph, layers: model.graph.layers.slice(0, -1) }, model);
  const [[corner], [free]] = [model, unsaturated].map((either) => either.predict([1, 1, 1, 1, 1, 1]));
  expect(corner).toBeCloseTo(6, 1);
  expect(corner).toBeCloseTo(free, 6);
});

test("nor is the sum of inputs that were raised one at a time", async () => {
  const x = [0, 1, 2, 3].flatMap((j) => Array.from({ length: 21 }, (_, i) => [0.5, 0.5, 0.5, 0.5].with(j, i / 20)));
  expect((await fit({ x, u: x.map(sum) })).predict([0.9, 0.9, 0.9, 0.9])[0]).toBeCloseTo(3.6, 1);
});
