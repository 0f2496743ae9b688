import { InferenceSession, Tensor } from "onnxruntime-node";
import { expect, test } from "vitest";
import { activation, affine, graphOf, graphs, infoOf, weights } from "../graphs.fixture.ts";
import { Model } from "../model/model.ts";

const formulas = [
  "max(z, 0) + min(z, 0.1)",
  "sin(9 * z) * cos(z)",
  "exp(-z^2)",
  "log(1 + abs(z))",
  "atan(4 * z)",
  "sqrt(2 + floor(z))",
  "where(z < 0, sigmoid(z), tanh(z))",
  "1",
];
const all = {
  ...graphs,
  ...Object.fromEntries(formulas.map((text) => [text, graphOf(2, 1, [affine(2, 6), activation(text), affine(6, 1)])])),
};

test.each(Object.keys(all))("ONNX Runtime agrees on %s", async (name) => {
  const model = new Model(all[name], infoOf(all[name]));
  const x = weights(200, model.inputs.length);
  x.data[0] = Number.NaN;
  const session = await InferenceSession.create(model.toOnnx());
  const { outputs } = await session.run({ inputs: new Tensor("float64", x.data, [x.rows, x.cols]) });
  const expected = model.predict(x);
  expect(outputs.dims).toEqual([expected.rows, expected.cols]);
  expect(outputs.data[0]).toBeNaN();
  for (let i = expected.cols; i < expected.data.length; i++) expect(outputs.data[i]).toBeCloseTo(expected.data[i], 12);
});
