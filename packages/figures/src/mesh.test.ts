import { Random } from "@swimlab/core-tensor";
import { expect, test } from "vitest";
import { interpolate, meshOf } from "./mesh.ts";
import { outline } from "./profiles.ts";

test("a map of a plane is a plane, wherever it has points", () => {
  const random = new Random(0);
  const [x, y] = [0, 1].map(() => Float64Array.from({ length: 3000 }, () => random.uniform()));
  const mesh = meshOf(x, y, 40, 30);
  const [across, up, both] = [x, y, x.map((value, i) => 2 * value - 3 * y[i])].map((values) =>
    interpolate(mesh, values),
  );
  expect(both.filter(Number.isFinite).length).toBeGreaterThan(0.8 * 40 * 30);
  for (const [i, value] of both.entries())
    if (!Number.isNaN(value)) expect(value).toBeCloseTo(2 * across[i] - 3 * up[i], 5);
  expect(across[15 * 40 + 30] - across[15 * 40 + 10]).toBeCloseTo(0.5, 1);
});

test("the outline of a long curve keeps its one spike", () => {
  const x = Float64Array.from({ length: 100_000 }, (_, i) => i);
  const points = outline(
    x,
    x.map((i) => Number(i === 31_415)),
  );
  expect(points.length).toBeLessThan(1100);
  expect(points).toContainEqual({ x: 31_415, y: 1 });
});
