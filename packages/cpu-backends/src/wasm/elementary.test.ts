import { describe, expect, it } from "vitest";
import { matrix } from "../../../core-tensor/src/matrix.ts";
import { Random } from "../../../core-tensor/src/random.ts";
import { parseFormula } from "../../../formula/src/parse.ts";
import { localBackend } from "../cpu-backend.ts";

function mapped(name, values, precision) {
  const backend = localBackend();
  using x = backend.upload(matrix(1, values.length, values), precision);
  backend.map({ x }, [x, parseFormula(`${name}(x)`)]);
  return backend.read(x).data;
}

/** The decades of |x| that are tried. */
const decades = { exp: [-20, 1.9], tanh: [-30, 3], log: [-37, 37], atan: [-30, 30], sin: [-30, 3], cos: [-30, 3] };

describe.each([
  ["float64", 2 ** -52, Number],
  ["float32", 2 ** -23, Math.fround],
])("in %s", (precision, epsilon, round) => {
  it.each(Object.entries(decades))("%s is within a few units of the last place", (name, [low, high]) => {
    const random = new Random(name);
    const sign = (i) => (name === "log" || i % 2 ? 1 : -1);
    const size = (i) => (i < 2000 ? 10 ** random.uniform(low, high) : random.uniform(0, 5));
    const values = Array.from({ length: 4003 }, (_, i) => round(sign(i) * size(i)));
    const errors = mapped(name, values, precision).map((value, i) => {
      const truth = Math[name](values[i]);
      // Near a root other than 0, the argument's own rounding is the limit.
      const floor = ["sin", "cos", "log"].includes(name) ? Math.min(1, Math.abs(values[i])) : 0;
      return Math.abs(value - truth) / Math.max(Math.abs(truth), floor);
    });
    expect(Math.max(...errors) / epsilon).toBeLessThan(8);
  });

  it.each(["exp", "tanh", "log", "atan"])("%s has the limits of Math", (name) => {
    const values = [0, -1e30, 1e30, Infinity, -Infinity, Number.NaN];
    mapped(name, values, precision).forEach((value, i) => {
      const truth = Math[name](values[i]);
      if (Number.isFinite(truth)) expect(value).toBeCloseTo(truth, 4);
      else expect(value).toBe(truth);
    });
  });
});
