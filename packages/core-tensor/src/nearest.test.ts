import fc from "fast-check";
import { expect, it } from "vitest";
import { range, row, sum, tabulate } from "./matrix.ts";
import { NearestPoints, nearestRow } from "./nearest.ts";
import { Random } from "./random.ts";

it("finds a point as near as a full search does, among repeated points too", () => {
  const sizes = [fc.integer({ min: 1, max: 600 }), fc.integer({ min: 1, max: 4 }), fc.constantFrom(5, 1e6)];
  fc.assert(
    fc.property(...sizes, (count, inputs, levels) => {
      const random = new Random(count);
      const x = tabulate(count, inputs, () => random.integer(levels) / levels);
      const query = tabulate(1, inputs, () => random.uniform()).data;
      const distance = (i) => sum(row(x, i).map((value, j) => (value - query[j]) ** 2));
      expect(distance(new NearestPoints(x).find(query, 0))).toBe(Math.min(...Array.from(range(count), distance)));
    }),
    { seed: 1 },
  );
});

it("lists the nearest few in order", () => {
  const random = new Random(0);
  const x = tabulate(500, 2, () => random.uniform());
  const distance = (i) => Math.hypot(...row(x, i).map((value) => value - 0.5));
  const sorted = range(500).sort((a, b) => distance(a) - distance(b));
  expect(new NearestPoints(x).nearest(Float64Array.of(0.5, 0.5), 7)).toEqual(sorted.slice(0, 7));
});

it("is exact in thirty dimensions when it may compare every point", () => {
  const random = new Random(0);
  const [x, queries] = [2000, 10].map((rows) => tabulate(rows, 30, () => random.uniform()));
  const tree = new NearestPoints(x, Infinity);
  for (const query of Array.from(range(10), (k) => row(queries, k))) {
    const distances = Array.from(range(2000), (i) => Math.hypot(...row(x, i).map((value, j) => value - query[j])));
    const sorted = range(2000).sort((a, b) => distances[a] - distances[b]);
    expect(tree.nearest(query, 6)).toEqual(sorted.slice(0, 6));
  }
});

it("scans for the first nearest row that meets a condition", () => {
  const x = tabulate(5, 1, (i) => [4, 1, 2, 3, 2][i]);
  expect(nearestRow(x, [2])).toBe(2);
  expect(nearestRow(x, [2], (_, squared) => squared > 0)).toBe(1);
  expect(nearestRow(x, [2], (i) => x.data[i] > 2)).toBe(3);
  expect(nearestRow(x, [2], () => false)).toBeUndefined();
});
