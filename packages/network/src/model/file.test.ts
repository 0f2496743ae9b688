// Files whose checksum is right, as another program's would be, and whose contents are not.
import { matrix } from "@swimlab/core-tensor";
import { expect, test } from "vitest";
import { activation, affine, graphOf, infoOf, patch, radial, weights } from "../graphs.fixture.ts";
import { decodeModel, encodeModel } from "./file.ts";

const whole = (layers) => ({ ...patch([-Infinity, -Infinity], [Infinity, Infinity]), layers });
const blend = (...patches) => ({ kind: "blend", patches: patches.map(whole) });
const nested = (depth) => (depth === 0 ? affine(2, 1) : blend([nested(depth - 1)]));

function reopen(layers, info) {
  const graph = graphOf(2, 1, layers);
  return decodeModel(encodeModel(graph, { ...infoOf(graph), ...info }));
}

test.each([
  ["layers.1.weights is 4 × 1, not 3 × any", [affine(2, 3), affine(4, 1)]],
  ["layers.0.bias holds a value that it may not", [{ ...affine(2, 1), bias: matrix(1, 1, [Number.NaN]) }]],
  ["has a parameter named z", [affine(2, 1), activation("z", { z: weights(1, 1) })]],
  ['layers.1: in "z + q"', [affine(2, 1), activation("z + q")]],
  ["reads an input that it lacks", [affine(2, 1), { ...activation("z * x"), input: 2 }]],
  ["layers.0.centres is 1 × 3, not some × 2", [radial(3, 1)]],
  ["layers.0.centres is 0 × 2", [radial(2, 0), affine(0, 1)]],
  ["layers.0.metric is 2 × 1, not 2 × 2", [{ ...radial(2, 1), metric: weights(2, 1) }]],
  ["parameters.b is 1 × 2, not 1 × 3", [{ ...radial(2, 3), formula: "b", parameters: { b: weights(1, 2) } }]],
  ['layers.0: in "z * x"', [{ ...radial(2, 1), formula: "z * x" }]],
  ["differ in width", [blend([affine(2, 1)], [affine(2, 2)])]],
  ["nested more than 32 deep", [nested(33)]],
  ["its layers give 3 values for 1 outputs", [affine(2, 3)]],
])("refuses layers: %s", (problem, layers) => {
  expect(() => reopen(layers)).toThrow(problem);
});

test.each([
  ["its parameters are not its last inputs", { params: ["x0"] }],
  ["coverage.0 is missing or misshapen", { coverage: [{ inputs: [0], boxes: weights(1, 4) }] }],
])("refuses columns: %s", (problem, info) => {
  expect(() => reopen([affine(2, 1)], info)).toThrow(problem);
});
