import { matrix, Random, tabulate } from "@swimlab/core-tensor";

export const random = new Random(0);
export const weights = (rows, cols) => tabulate(rows, cols, () => random.uniform(-0.6, 0.6));
export const affine = (from, to, inputs) => ({
  kind: "affine",
  weights: weights(from, to),
  bias: weights(1, to),
  ...(inputs && { inputWeights: weights(inputs, to) }),
});
export const activation = (formula, parameters = {}) => ({ kind: "activation", formula, parameters });
export const radial = (from, neurons) => ({
  kind: "radial",
  centres: weights(neurons, from),
  metric: weights(from, from),
  formula: "exp(-a * z) / (1 + b^2 * z)",
  parameters: { a: matrix(1, 1, [0.7]), b: weights(1, neurons) },
});
export const scaling = (count) => ({ shift: weights(1, count).data, scale: weights(1, count).data.map((v) => 2 + v) });
export const graphOf = (inputs, outputs, layers) => ({ input: scaling(inputs), output: scaling(outputs), layers });
export const shallow = (inputs, outputs) => [affine(inputs, 7), activation("tanh(z)"), affine(7, outputs)];

export function patch(low, high) {
  const [lowMargin, highMargin] = [Float64Array.of(0.8, 0.9), Float64Array.of(0.8, 0.9)];
  return { low: Float64Array.from(low), high: Float64Array.from(high), lowMargin, highMargin, layers: shallow(2, 2) };
}

export const graphs = {
  "a shallow network": graphOf(2, 1, [
    affine(2, 9),
    activation("z / (1 + (b * z)^2)", { b: weights(1, 9) }),
    affine(9, 1),
  ]),
  "many inputs and outputs": graphOf(6, 5, shallow(6, 5)),
  "a deep network that reads its inputs again": graphOf(2, 2, [
    affine(2, 8),
    activation("sin(a * z)", { a: matrix(1, 1, [1.5]) }),
    affine(8, 3, 2),
    activation("sigmoid(z)"),
    affine(3, 2, 2),
  ]),
  "activations in a row": graphOf(2, 1, [
    activation("atan(a * z)", { a: weights(1, 2) }),
    affine(2, 5),
    activation("tanh(z)"),
    activation("sin(z)"),
    affine(5, 1),
  ]),
  "a product with an input": graphOf(2, 1, [
    affine(2, 6),
    activation("tanh(z)"),
    affine(6, 3),
    { ...activation("z * sin(a * x)", { a: weights(1, 3) }), input: 1 },
    affine(3, 1),
  ]),
  "a radial network": graphOf(2, 2, [radial(2, 9), affine(9, 2), activation("tanh(z)")]),
  "a radial network of many inputs and outputs": graphOf(7, 5, [radial(7, 9), affine(9, 5, 7)]),
  "a radial network of warped inputs": graphOf(3, 1, [activation("atan(z)"), radial(3, 6), affine(6, 1)]),
  "a radial network of many warped inputs": graphOf(5, 6, [activation("atan(z)"), radial(5, 6)]),
  "a blend": graphOf(2, 2, [
    {
      kind: "blend",
      patches: [
        patch([-Infinity, -Infinity], [0, Infinity]),
        patch([0, -Infinity], [Infinity, 0.2]),
        patch([0, 0.2], [Infinity, Infinity]),
      ],
    },
  ]),
};

export function infoOf({ input, output }) {
  const names = (letter, { shift }) => Array.from(shift, (_, j) => `${letter}${j}`);
  const range = { low: input.shift.map(() => -1), high: input.shift.map(() => 1) };
  return { inputs: names("x", input), outputs: names("u", output), params: [], range, about: { note: "é" } };
}
