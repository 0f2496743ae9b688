import fc from "fast-check";
import { expect, it } from "vitest";
import { derivative } from "./derivative.ts";
import { evaluate } from "./expression.ts";
import { parseFormula } from "./parse.ts";

const { smooth } = fc.letrec((tie) => ({
  smooth: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("x", "y", "0.7"),
    fc
      .tuple(fc.constantFrom("sin", "cos", "tanh", "atan", "sigmoid", "sech", "-"), tie("smooth"))
      .map(([f, a]) => `${f}(${a})`),
    fc.tuple(fc.constantFrom("log", "sqrt", "1 / "), tie("smooth")).map(([f, a]) => `(${f}(1 + (${a})^2))`),
    fc.tuple(tie("smooth"), fc.constantFrom("+", "-", "*"), tie("smooth")).map((parts) => `(${parts.join(" ")})`),
  ),
}));

it("agrees with finite differences on random formulas", () => {
  const number = fc.double({ min: -1.5, max: 1.5, noNaN: true });
  fc.assert(
    fc.property(smooth, number, number, (text, x, y) => {
      const f = parseFormula(text);
      const slope = (evaluate(f, { x: x + 1e-5, y }) - evaluate(f, { x: x - 1e-5, y })) / 2e-5;
      expect(evaluate(derivative(f, "x"), { x, y })).toBeCloseTo(slope, 5);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("takes the slope of the branch that holds", () => {
  const slope = (text, x) => evaluate(derivative(parseFormula(text), "x"), { x });
  expect([-1, 0, 1].map((x) => slope("max(x, 0)", x))).toEqual([0, 0, 1]);
  expect(slope("abs(3 * x) + floor(x) + min(x, 0)", -0.5)).toBe(-2);
  expect(slope("x * (x < 1) + exp(x)", 0)).toBe(2);
  expect(slope("where(x > 0, sqrt(x), x)", -4)).toBe(1);
});
