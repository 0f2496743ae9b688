import { Random } from "@swimlab/core-tensor";
import { evaluate, parseFormula } from "@swimlab/formula";
import fc from "fast-check";
import { expect, test } from "vitest";
import { partition } from "./partition.ts";
import { pointIn } from "./probes.ts";
import { roughTerms } from "./terms.ts";

const names = ["x", "y"];
const box = { low: Float64Array.of(0, 0), high: Float64Array.of(1, 1) };

function integral(text) {
  const [formula, random] = [parseFormula(text, names), new Random(0)];
  const [term] = roughTerms([formula], names);
  const samples = partition(term, box, random, () => true).flatMap((cell) =>
    Array.from({ length: 8 }, () => {
      const [x, y] = pointIn(cell, random);
      return (cell.weight * evaluate(formula, { x, y })) / 8;
    }),
  );
  return samples.reduce((a, b) => a + b);
}

test.each([
  ["a Gaussian", (x, y, w) => [`exp(-(${x}^2 + ${y}^2)/${w}^2)`, Math.PI * w ** 2]],
  ["a product of pulses", (x, y, w) => [`sech(${x}/${w})^2 * exp(-(${y}/${w})^2)`, 2 * Math.sqrt(Math.PI) * w ** 2]],
  ["a Lorentzian ridge", (x, _, w) => [`1/(1 + (${x}/${w})^2)`, Math.PI * w]],
  ["a square", (x, y, w) => [`(${x} > 0)*(${x} < ${w})*(${y} > 0)*(${y} < ${w})`, w ** 2]],
  ["a ring", (x, y, w) => [`abs(hypot(${x}, ${y}) - 0.1) < ${w}`, 0.4 * Math.PI * w]],
])("the cells integrate %s of any width, anywhere", (_, featureAt) => {
  const place = fc.integer({ min: 200, max: 800 }).map((n) => n / 1001);
  const integrates = fc.property(place, place, fc.constantFrom(1e-3, 1e-4, 1e-6), (x, y, width) => {
    const [text, exact] = featureAt(`(x - ${x})`, `(y - ${y})`, width);
    expect(Math.abs(Math.log(integral(text) / exact))).toBeLessThan(Math.log(2));
  });
  fc.assert(integrates, { seed: 1, numRuns: 8 });
});

test("polynomials and waves need no search, and equal rough parts need one", () => {
  const termsIn = (text) => roughTerms([parseFormula(text, names)], names).length;
  expect(termsIn("x^3*y + sin(40*x)*cos(y) + x^1.5 + y/3")).toBe(0);
  expect(termsIn("x*exp(-x^2) - y*exp(-x^2) + tanh(y)")).toBe(2);
});
