import { linspace } from "@swimlab/core-tensor";
import { evaluate, parseFormula } from "@swimlab/formula";
import { expect, it } from "vitest";
import { rational } from "./rational.ts";

it("starts as eq. 16, within 0.025 of ReLU on [−1, 1]", () => {
  for (const z of linspace(-1, 1, 41)) {
    const value = evaluate(parseFormula(rational.formula), { ...rational.parameters, z });
    expect(value).toBeCloseTo((1.1915 * z ** 3 + 1.5957 * z ** 2 + 0.5 * z + 0.0218) / (2.383 * z ** 2 + 1), 14);
    expect(Math.abs(value - Math.max(z, 0))).toBeLessThan(0.025);
  }
});

it("takes any degrees", () => {
  const { formula, parameters } = rational.withArguments(4, 0);
  expect(Object.keys(parameters)).toEqual(["a0", "a1", "a2", "a3", "a4", "b0"]);
  expect(evaluate(parseFormula(formula), { a0: 1, a1: 2, a2: 3, a3: 4, a4: 5, b0: 3, z: 10 })).toBe(5432.1);
  expect(() => rational.withArguments(2.5, 1)).toThrow(/whole degrees/);
});
