import { matrix, range } from "@swimlab/core-tensor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { affine, graphOf, graphs, infoOf, weights } from "../graphs.fixture.ts";
import { Model } from "./model.ts";

const modelOf = (graph, info = {}) => new Model(graph, { ...infoOf(graph), ...info });

test.each(Object.keys(graphs))("%s predicts the same bits after saving", (name) => {
  const model = modelOf(graphs[name]);
  const reloaded = Model.fromBytes(model.toBytes());
  const x = weights(50, model.inputs.length);
  expect(reloaded.predict(x)).toEqual(model.predict(x));
  expect(reloaded).toMatchObject({ inputs: model.inputs, range: model.range, about: model.about });
});

test("results take the form of the points", () => {
  const model = modelOf(graphs["a shallow network"]);
  const [u] = model.predict([0.1, 0.2]);
  expect(model.predict([[0.1, 0.2]])).toEqual([[u]]);
  expect(model.predict({ x1: 0.2, x0: 0.1 })).toEqual({ u0: u });
  expect(model.predict({ x0: [0.1, null], x1: 0.2 })).toEqual({ u0: Float64Array.of(u, NaN) });
  expect(model.predict([0.1, 0.2], { derivative: "x0,x1" })).toEqual(
    model.predict([0.1, 0.2], { derivative: ["x1", "x0"] }),
  );
  expect(
    model.countOutside([
      [0, 0],
      [0, 1.1],
    ]),
  ).toBe(1);
  expect(() => model.predict([1])).toThrow("a point needs 2 value(s)");
});

test("a parameter that never varied is refused at another value", () => {
  const range = { low: Float64Array.of(0, 100), high: Float64Array.of(1, 100) };
  const model = modelOf(graphOf(2, 1, [affine(2, 1)]), { params: ["x1"], range });
  expect(model.predict([0.5, 100])).toHaveLength(1);
  expect(() => model.predict([0.5, 200])).toThrow("x1 was always 100 in training");
  expect(() => model.predict([0.5, 100], { derivative: "x1" })).toThrow("a derivative by it");
});

test.each([
  ["not the string 1", [["1", 2]]],
  ["not a value outside a list", [3]],
  ['no numbers are given for "x1"', [{ x0: 1 }]],
  ['"x1" has 1 values, but the others have 2', [{ x0: [1, 2], x1: [1] }]],
  ["derivatives", [[1, 2], { derivatives: "x0" }]],
  ["x2", [[1, 2], { derivative: ["x2"] }]],
])("a bad request is refused with %j", (message, request) => {
  expect(() => modelOf(graphs["a shallow network"]).predict(...request)).toThrow(message);
});

test("a newer format is refused by name", () => {
  const text = Buffer.from(modelOf(graphs["a blend"]).toBytes()).toString("latin1");
  const newer = Buffer.from(text.replace('"version":"3"', '"version":"9"'), "latin1");
  expect(() => Model.fromBytes(newer)).toThrow("has format 9");
});

test("a damaged file opens or is refused", () => {
  const whole = modelOf(graphs["a blend"]).toBytes();
  const survives = (at, byte, cut) => {
    try {
      const model = Model.fromBytes(cut ? whole.subarray(0, at) : whole.with(at, byte));
      expect(model.predict(matrix(1, model.inputs.length)).rows).toBe(1);
    } catch (error) {
      expect(error.name, error.stack).toBe("InputError");
    }
  };
  fc.assert(fc.property(fc.nat(whole.length - 1), fc.nat(255), fc.boolean(), survives), { seed: 1, numRuns: 1000 });
});

test("a change to any byte of the weights, or to a number in the header, is refused", () => {
  const whole = Buffer.from(modelOf(graphs["a blend"]).toBytes());
  const weights = 8 + whole.readUInt32LE(0);
  const digit =
    weights -
    whole
      .subarray(0, weights)
      .toString("latin1")
      .match(/(?<=scale\\":\[)\d.*/s)[0].length;
  for (const at of [digit, ...range(whole.length).subarray(weights)]) {
    expect(() => Model.fromBytes(whole.with(at, whole[at] ^ 1))).toThrow("checksum");
  }
  const older = Buffer.from(whole.toString("latin1").replace('"version":"3"', '"version":"1"'), "latin1");
  expect(() => Model.fromBytes(older)).toThrow("checksum");
});
