import { entry, matrix, range, tabulate, takeRows } from "@swimlab/core-tensor";
import { countParameters } from "@swimlab/network";
import { describe, expect, it } from "vitest";
import { contextOf, fit, sampled } from "./fit.fixture.ts";

const wave = (x, y) => Math.sin(3 * x) * Math.cos(2 * y);
const [train, test] = [sampled(1500, 2, wave), sampled(500, 2, wave, 1)];

describe.each(["swim", "a-swim"])("%s", (method) => {
  it("converges with the width on new points", async () => {
    const errors = [];
    for (const width of [20, 60, 180]) errors.push((await fit(method, train, { width })).error(test));
    expect(errors[1]).toBeLessThan(errors[0] / 10);
    expect(errors[2]).toBeLessThan(1e-6);
  });

  it.each([
    [1, (x) => Math.exp(x)],
    [6, (...x) => [x[0] * x[5], Math.sin(x[1] + x[2]), x[3], 2, x[4] ** 2]],
  ])("fits %i input(s)", async (inputs, f) => {
    const { error } = await fit(method, sampled(2000, inputs, f), { width: 250 });
    expect(error(sampled(300, inputs, f, 1))).toBeLessThan(5e-3);
  });

  it.each([1e-300, 1e-6, 1e300])("does not depend on units of %d or on offsets", async (unit) => {
    const inUnits = ({ x, u }) => ({
      x: tabulate(x.rows, 2, (i, j) => (j ? 1e3 + entry(x, i, j) : unit * entry(x, i, j))),
      u: tabulate(u.rows, 1, (i) => unit * (u.data[i] + 7)),
      params: [],
    });
    const plain = (await fit(method, train, { width: 30 })).predict(test.x);
    const scaled = (await fit(method, inUnits(train), { width: 30 })).predict(inUnits(test).x);
    for (const [i, value] of plain.data.entries()) expect(scaled.data[i] / unit - 7).toBeCloseTo(value, 4);
  });

  it("takes repeated points and a constant column", async () => {
    const padded = ({ x, u }, rows) => ({
      x: tabulate(rows.length, 3, (i, j) => (j === 2 ? 0.1 : entry(x, rows[i], j))),
      u: takeRows(u, rows),
      params: [],
    });
    const repeats = range(2400).map((i) => i % 800);
    expect((await fit(method, padded(train, repeats), { width: 120 })).error(padded(test, range(500)))).toBeLessThan(
      1e-4,
    );
  });

  it("takes a constant target, a single point, and more neurons than points", async () => {
    const constant = (points, seed) => sampled(points, 2, () => 4.2, seed);
    expect((await fit(method, constant(100), { width: 20 })).error(constant(50, 1))).toBeLessThan(1e-25);
    expect((await fit(method, constant(1), { width: 20 })).error(constant(50, 1))).toBeLessThan(1e-25);
    const [few, more] = [40, 200].map((points) => sampled(points, 1, Math.sin, points));
    expect((await fit(method, few, { width: 300 })).error(more)).toBeLessThan(1e-4);
  });

  it("repeats under one seed and differs under another", async () => {
    const at = async (seed) => (await fit(method, train, { width: 40 }, contextOf(seed))).predict(matrix(1, 2)).data[0];
    expect(await at(1)).toBe(await at(1));
    expect(await at(1)).not.toBe(await at(2));
  });

  it("stops when cancelled, and frees its tensors", async () => {
    const context = contextOf();
    const before = context.backend.bytesInUse;
    const progress = (fraction) => (fraction > 0 ? Promise.reject(new Error("cancelled")) : undefined);
    await expect(fit(method, train, { width: 40 }, { ...context, progress })).rejects.toThrow("cancelled");
    expect(context.backend.bytesInUse).toBeLessThanOrEqual(before);
  });
});

it.each([
  { loss: "cosine", start: "random" },
  { between: 0, repetition: 1 },
  { between: 20, repetition: 3.5, activation: "rational(5, 3)" },
  { activation: "sigmoid", interval: [-1, 1], ridge: 1e-9 },
])("a-swim works with %j", async (options) => {
  expect((await fit("a-swim", train, { width: 150, ...options })).error(test)).toBeLessThan(1e-4);
});

it("has the paper's 11 M + 1 parameters", async () => {
  expect(countParameters((await fit("a-swim", train, { width: 30 })).graph)).toBe(331);
});

it("names a strategy that breaks its contract", async () => {
  const context = contextOf(0, [{ name: "mine", selections: [{ name: "all", choose: (pool) => pool }] }]);
  await expect(fit("a-swim", train, { width: 5, selection: "all" }, context)).rejects.toThrow(
    /"all" must return at most 5/,
  );
});

it.each([
  [(pool) => pool.pick([99]), "picked candidate 99 from a pool of 10"],
  [(pool) => pool.draw(5, [1, 2]), "gave 2 weights for 10 candidates"],
  [(pool) => pool.draw(5, () => Number.NaN), "gave the weight NaN"],
])("says what is wrong with a strategy's choice (%#)", (choose, message) => {
  const context = contextOf(0, [{ name: "mine", selections: [{ name: "odd", choose }] }]);
  return expect(fit("a-swim", train, { width: 5, selection: "odd" }, context)).rejects.toThrow(message);
});

it.each(["cosine", "coefficient", "uniform"])("a-swim converges with selection by %s", async (selection) => {
  expect((await fit("a-swim", train, { width: 150, selection })).error(test)).toBeLessThan(1e-4);
});
