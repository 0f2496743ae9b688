import { add, parseFormula, variable } from "@swimlab/formula";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FirstFit, LruCache, MAX_FORMULAS, summaryOf } from "./regions.ts";

test("a cache keeps the last half of its capacity, and nothing older than all of it", () => {
  const property = fc.property(fc.array(fc.nat(12), { minLength: 100 }), (keys) => {
    const cache = new LruCache(8);
    keys.forEach((key, i) => {
      let made = false;
      const create = () => {
        made = true;
        return key;
      };
      expect(cache.get(String(key), create)).toBe(key);
      const last = keys.slice(0, i).lastIndexOf(key);
      const age = last < 0 ? Infinity : new Set(keys.slice(last, i)).size;
      if (age <= 4 || age > 8) expect(made).toBe(age > 8);
    });
  });
  fc.assert(property, { seed: 1 });
});

test("formulas that are written alike share an id until it is forgotten, and no others ever do", () => {
  const first = summaryOf(parseFormula("x * y"));
  expect(first).toMatchObject({ variables: ["x", "y"], size: 3 });
  expect(summaryOf(parseFormula("x*y")).id).toBe(first.id);
  const ids = Array.from({ length: MAX_FORMULAS }, (_, k) => summaryOf(add(variable("x"), k + 1)).id);
  ids.push(first.id, summaryOf(parseFormula("x * y")).id);
  expect(new Set(ids).size).toBe(ids.length);
});

test("allocated ranges are aligned and never overlap, and freed space is used again", () => {
  const steps = fc.array(fc.tuple(fc.nat(300), fc.option(fc.nat())), { maxLength: 60 });
  const property = fc.property(steps, (steps) => {
    const [ranges, live] = [new FirstFit(64), []];
    for (const [bytes, victim] of steps) {
      const start = ranges.allocate(bytes);
      const end = start + Math.max(bytes, 1);
      expect(start % 64).toBe(0);
      expect(live.filter((other) => other.start < end && start < other.end)).toEqual([]);
      live.push({ start, end });
      if (victim !== null) ranges.free(live.splice(victim % live.length, 1)[0].start);
    }
    for (const { start } of live) ranges.free(start);
    expect([ranges.bytesInUse, ranges.allocate(1e6)]).toEqual([0, 0]);
  });
  fc.assert(property, { seed: 1 });
});
