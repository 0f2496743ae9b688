import fc from "fast-check";
import { expect, test } from "vitest";
import { maxError, mse, r2, relativeL2 } from "./index.ts";

const times = (factor, values) => Float64Array.from(values, (value) => value * factor);
const [predicted, truth] = [
  [2.5, 0, 2, 8],
  [3, -0.5, 2, 7],
];

test.each([1, 1e-300, 1e300, 2e307])("matches the closed forms for values of size %d", (unit) => {
  const args = [times(unit, predicted), times(unit, truth)];
  expect(relativeL2.score(...args)).toBeCloseTo(Math.sqrt(1.5 / 62.25), 14);
  expect(r2.score(...args)).toBeCloseTo(1 - 1.5 / 29.1875, 14);
  expect(maxError.score(...args) / unit).toBeCloseTo(1, 14);
});

test("the mean square survives where a single square overflows", () => {
  const errors = new Float64Array(1000);
  errors[0] = 1e155;
  expect(mse.score(errors, new Float64Array(1000)) / 1e307).toBeCloseTo(1, 14);
});

test("a difference that overflows still has its relative error", () => {
  expect(relativeL2.score(Float64Array.of(1.5e308), Float64Array.of(-1.5e308))).toBeCloseTo(2, 14);
});

test("a constant target is explained only by itself", () => {
  const constant = new Float64Array(7).fill(0.1);
  expect(r2.score(constant, constant)).toBe(1);
  expect(r2.score(times(1 + Number.EPSILON, constant), constant)).toBe(1);
  expect(r2.score(times(2, constant), constant)).toBeNaN();
  expect(relativeL2.score(times(0, constant), times(0, constant))).toBe(0);
  expect(relativeL2.score(constant, times(0, constant))).toBe(Infinity);
});

test("a NaN prediction never scores", () => {
  for (const { score } of [mse, relativeL2, maxError, r2]) {
    expect(score(Float64Array.of(Number.NaN, 2), Float64Array.of(1, 2))).toBeNaN();
  }
});

test("agrees with the plain sum of squares", () => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: -999, max: 999 }), fc.integer({ min: -999, max: 999 })), {
    minLength: 1,
  });
  fc.assert(
    fc.property(pairs, (values) => {
      const plain = values.reduce((total, [p, u]) => total + (p - u) ** 2, 0) / values.length;
      const [p, u] = [0, 1].map((k) => Float64Array.from(values, (pair) => pair[k]));
      expect(mse.score(p, u)).toBeCloseTo(plain, 6);
    }),
    { seed: 1 },
  );
});

test.each([mse, relativeL2, r2])("a weight counts a point that many times in $name", (metric) => {
  const thrice = (values) => Float64Array.of(...values, values[0], values[0]);
  const weighted = metric.score(times(1, predicted), times(1, truth), Float64Array.of(3, 1, 1, 1));
  expect(weighted).toBeCloseTo(metric.score(thrice(predicted), thrice(truth)), 14);
});

test("the largest error of several outputs is the largest of theirs", () => {
  expect(maxError.combine([1, 5, 2])).toBe(5);
  expect(maxError.combine([1, Number.NaN])).toBeNaN();
});
