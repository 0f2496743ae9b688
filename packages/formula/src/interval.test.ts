import fc from "fast-check";
import { expect, test } from "vitest";
import { apply, constant, evaluate, folder, operations, variable } from "./expression.ts";
import { functions } from "./functions.ts";
import { Enclosure } from "./interval.ts";
import { parseFormula } from "./parse.ts";

const arity = (op) => operations[op].length;
const number = fc.integer({ min: -400, max: 400 }).map((n) => n / 40);
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 5, depthSize: "large" },
    fc.oneof(number.map(constant), fc.constantFrom("x", "y", "x", "y").map(variable)),
    tie("formula").map((a) => functions.get("cosh")(a)),
    ...Object.keys(operations).map((op) =>
      fc.array(tie("formula"), { minLength: arity(op), maxLength: arity(op) }).map((args) => apply(op, ...args)),
    ),
  ),
}));
const side = fc.tuple(number, fc.constantFrom(0, 1e-3, 0.5, 2, 9), fc.integer({ min: 0, max: 16 }));

test("bounds enclose the values of any formula", () => {
  let checked = 0;
  const encloses = fc.property(formula, side, side, (f, ...sides) => {
    const [x, y] = sides.map(([low, width, step]) => low + (width * step) / 16);
    const finite = folder((node, args) => args.every(Boolean) && Number.isFinite(evaluate(node, { x, y })));
    if (!finite(f)) return;
    const [low, high] = new Enclosure(f, ["x", "y"]).over(
      sides.map(([low]) => low),
      sides.map(([low, width]) => low + width),
    );
    const value = evaluate(f, { x, y });
    expect(value).toBeGreaterThanOrEqual(low - 1e-14 * Math.abs(value));
    expect(value).toBeLessThanOrEqual(high + 1e-14 * Math.abs(value));
    checked++;
  });
  fc.assert(encloses, { seed: 1, numRuns: 5000 });
  expect(checked).toBeGreaterThan(1000);
});

test.each([
  ["(x - 1)*(x - 1)", [0, 4]],
  ["exp(-(x - 0.3)^2/1e-12)", [0, 1]],
  ["sech(x - 1)", [1 / (0.5 * (Math.exp(2) + Math.exp(-2))), 1]],
  ["sin(x)", [0, 1]],
  ["1/x", [1 / 3, Infinity]],
  ["where(x < 4, x, 100)", [0, 3]],
  ["where(x < 2, 1, 100)", [1, 100]],
])("%s has tight bounds on [0, 3]", (text, expected) => {
  expect(new Enclosure(parseFormula(text), ["x"]).over([0], [3])).toEqual(expected);
});
