import { column, entry, matrix, sum } from "@swimlab/core-tensor";
import { expect, it } from "vitest";
import { contextOf, sampled, samplesOf } from "./fit.fixture.ts";
import { Sampler } from "./sampler.ts";

const samplerOn = (data) =>
  new Sampler(samplesOf(data), { activation: "tanh", interval: [-2, 3], between: 3 }, contextOf());

it("sends each pair's two points to the ends of the interval (eq. 10)", async () => {
  const pool = samplerOn(sampled(50, 3, () => 0)).sample(20);
  const { weights, bias } = await pool.neurons();
  for (const [n, { start, end }] of pool.pairs.entries()) {
    const z = (point) => bias.data[n] + sum(point.map((value, j) => value * entry(weights, j, n)));
    expect([z(start), z(end)]).toEqual([expect.closeTo(-2, 12), expect.closeTo(3, 12)]);
  }
});

it("reads the values along a segment from the nearest points (eq. 6)", () => {
  const sampler = samplerOn(sampled(5000, 1, (x) => 2 * x));
  const [{ values, length }] = sampler.connect(matrix(1, 1, [-0.4]), matrix(1, 1, [0.4])).pairs;
  expect(length).toBeCloseTo(0.8, 14);
  expect([...values[0]]).toEqual([-0.8, -0.4, 0, 0.4, 0.8].map((value) => expect.closeTo(value, 2)));
});

it("gives a residual of mean 0 that shrinks as candidates are added", async () => {
  using sampler = samplerOn(sampled(300, 1, (x) => Math.sin(5 * x)));
  const few = sampler.sample(3);
  const [before, after] = [await few.residual(), await few.concat(sampler.sample(30)).residual()];
  const norm = (residual) => Math.hypot(...column(residual, 0));
  expect(norm(after)).toBeLessThan(norm(before) / 100);
  expect(sum(after.data) / 300).toBeCloseTo(0, 6);
});

it("finds pairs of different points where all but one are the same", () => {
  const data = sampled(5000, 1, () => 0);
  data.x.data.fill(1)[7] = 3;
  expect(
    samplerOn(data)
      .sample(50)
      .pairs.map(({ length }) => length),
  ).toEqual(new Array(50).fill(2));
});
