import fc from "fast-check";
import { expect, test } from "vitest";
import { capacityFor } from "./capacity.ts";

const GiB = 2 ** 30;
const machine = { cores: 8, bytes: 16 * GiB };
const small = new Array(100).fill(0);

test.each([
  [{ bytes: small }, { workers: 8, threads: 1 }],
  [{ bytes: [0, 0] }, { workers: 2, threads: 4 }],
  [
    { bytes: small, workers: 3 },
    { workers: 3, threads: 2 },
  ],
  [
    { bytes: small, workers: 64 },
    { workers: 8, threads: 1, limit: "cores" },
  ],
  [
    { bytes: small, devices: 1 },
    { workers: 1, threads: 8, limit: "devices" },
  ],
  [{ bytes: [...small, 6 * GiB, 6 * GiB, 6 * GiB] }, { workers: 2, threads: 4, limit: "memory" }],
])("shares out 8 cores and 16 GiB: case %#", (demand, capacity) => {
  expect(capacityFor(demand, machine)).toEqual(capacity);
});

test("refuses a trial that cannot fit", () => {
  expect(() => capacityFor({ bytes: [20 * GiB] }, machine)).toThrow("needs about 20.1 GiB");
});

test("never exceeds the cores or the memory", () => {
  const count = fc.integer({ min: 1, max: 200 });
  const needs = fc.array(
    fc.integer({ min: 0, max: 15_000 }).map((mebibytes) => mebibytes * 2 ** 20),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(needs, count, count, (bytes, asked, cores) => {
      const { workers, threads } = capacityFor({ bytes, workers: asked }, { ...machine, cores });
      const largest = bytes.toSorted((a, b) => b - a).slice(0, workers);
      expect(workers * threads).toBeGreaterThan(0);
      expect(workers * threads).toBeLessThanOrEqual(cores);
      expect(largest.reduce((a, b) => a + b)).toBeLessThan(machine.bytes);
    }),
    { seed: 1 },
  );
});
