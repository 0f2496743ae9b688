import fc from "fast-check";
import { expect, it } from "vitest";
import { range, row, sum, tabulate } from "./matrix.ts";
import { NearestPoints } from "./nearest.ts";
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
