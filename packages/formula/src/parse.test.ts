import { describe, expect, it } from "vitest";
import { evaluate, isSmooth } from "./expression.ts";
import { parseFormula } from "./parse.ts";

const at = (text, values = {}) => evaluate(parseFormula(text), values);

describe("parseFormula", () => {
  it.each([
    ["1 + 2 * 3 - 4 / 8", 6.5],
    ["-x^2", -9],
    ["2^3^2", 512],
    ["2 ** -1", 0.5],
    ["(-x)^3", -27],
    ["x^1.5", 3 ** 1.5],
    ["10 - 4 - 3", 3],
    ["1.5e1 + .5", 15.5],
    ["min(1, 2) + max(x, 4)", 5],
    ["(x >= 3) + (x < 3) * 10", 1],
    ["where(x > 5, 1 / 0, 7)", 7],
    ["mod(-1, x)", 2],
    ["atan2(-1, -x)", Math.atan2(-1, -3)],
    ["sinh(x) / cosh(x) + sigmoid(x)", Math.tanh(3) + 1 / (1 + Math.exp(-3))],
    ["(x <= 3) + (x <= 2) * 10 + +x", 4],
    ["tan(x) + hypot(x, 4) + sign(-x) + sign(x - 3)", Math.tan(3) + 4],
    ["atan2(x - 3, x - 3) + atan2(x, x - 3)", Math.PI / 2],
    ["x^0 + x^0.5 + x^-2", 1 + Math.sqrt(3) + 1 / 9],
    ["cos(pi) + log(e)", 0],
  ])("%s", (text, value) => expect(at(text, { x: 3 })).toBeCloseTo(value, 12));

  it.each([
    ["2 x", /column 3: expected an operator/],
    ["sin(x", /column 6: expected "\)"/],
    ["sine(x)", /column 1: unknown function "sine"; did you mean "sin"/],
    ["x + y", /column 5: unknown symbol "y"/],
    ["max(x)", /max takes 2/],
    ["0 < x < 1", /do not chain/],
    ["", /found the end/],
    ["constructor(x)", /unknown function/],
    ["(".repeat(500), /nested more than/],
    ["x+".repeat(5000), /may have 2000 symbols/],
  ])("names the fault in case %#", (text, message) => expect(() => parseFormula(text, ["x"])).toThrow(message));

  it("knows a kink from a smooth formula", () => {
    expect(isSmooth(parseFormula("z / (1 + abs(b) * z^2)"), "z")).toBe(true);
    expect(isSmooth(parseFormula("max(2 * z, 0)"), "z")).toBe(false);
  });
});
