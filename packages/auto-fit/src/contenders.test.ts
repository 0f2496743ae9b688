import fc from "fast-check";
import { expect, test } from "vitest";
import { contendersFor } from "./contenders.ts";

const shape = { points: 5000, inputs: 2, outputs: 1, params: 0, factors: [] };
const methodsFor = (data, limits = {}) => contendersFor({ ...shape, ...data }, limits).map(({ method }) => method);

test("any data has a contender, and none is wider than the size budget", () => {
  const count = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(count(1e6), count(500), count(50), count(2000), (points, inputs, outputs, neurons) => {
      const data = { ...shape, points: points + 100, inputs, outputs };
      const sizes = contendersFor(data, { neurons }).map(({ options }) => options.neurons ?? options.width);
      expect(sizes.length).toBeGreaterThan(0);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(neurons);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("growing networks compete only on snapshots", () => {
  expect(methodsFor({})).not.toContain("adaptive-relu");
  expect(methodsFor({ params: 1, factors: [{ kind: "snapshots" }] })).toContain("adaptive-relu");
});

test("small models go first only when a target can end the contest early", () => {
  expect(methodsFor({})[0]).toBe("patches");
  expect(methodsFor({}, { target: 1e-3 })[0]).toBe("a-swim");
});
