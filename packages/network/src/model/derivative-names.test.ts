import fc from "fast-check";
import { expect, test } from "vitest";
import { derivativeName, parseDerivative } from "./derivative-names.ts";

test.each([[["x", "t"]], [["x1", "x2", "time"]]])("reads back every name that it writes for %j", (inputs) => {
  const indices = fc.array(fc.nat(inputs.length - 1), { minLength: 1, maxLength: 4 });
  const readsBack = (along) => {
    const [names, columns] = [along.map((j) => inputs[j]), { inputs, outputs: ["u", "v"] }];
    expect(parseDerivative(derivativeName("v", names), columns)).toEqual({ along, output: 1 });
    expect(parseDerivative(names.join(), columns)).toEqual({ along });
  };
  fc.assert(fc.property(indices, readsBack), { seed: 1 });
});

test("says how to write a name that is ambiguous or unknown", () => {
  const columns = { inputs: ["a", "b", "ab", "c"], outputs: ["u"] };
  expect(() => parseDerivative("abc", columns)).toThrow("write a,b,c or ab,c");
  expect(() => parseDerivative("u_q", columns)).toThrow("as in a, a,c or u_aa");
});
