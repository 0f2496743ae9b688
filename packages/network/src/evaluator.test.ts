import { entry, matrix, noScaling, row, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { evaluate, parseFormula } from "@swimlab/formula";
import { describe, expect, it } from "vitest";
import { Evaluator } from "./evaluator.ts";
import { activation, affine, graphOf, graphs, radial, random } from "./graphs.fixture.ts";
import { countNeurons, countParameters } from "./size.ts";

/** The definitions of graph.ts, in plain loops. */
function applyLayers(layers, x) {
  const times = (h, m, j) => (m ? h.reduce((total, value, i) => total + value * entry(m, i, j), 0) : 0);
  const step = (t) => (t <= 0 ? 0 : t >= 1 ? 1 : t ** 5 * (126 - 420 * t + 540 * t ** 2 - 315 * t ** 3 + 70 * t ** 4));
  const weight = ({ low, high, lowMargin, highMargin }) =>
    x.reduce(
      (w, v, i) => w * step(0.5 + (v - low[i]) / lowMargin[i] / 2) * step(0.5 + (high[i] - v) / highMargin[i] / 2),
      1,
    );
  return layers.reduce((h, layer) => {
    if (layer.kind === "affine")
      return Array.from(layer.bias.data, (b, j) => b + times(h, layer.weights, j) + times(x, layer.inputWeights, j));
    if (layer.kind === "blend") {
      const parts = layer.patches.map((part) => [weight(part), applyLayers(part.layers, x)]);
      const total = (term) => parts.reduce((sum, [w, f]) => sum + w * term(f), 0);
      return parts[0][1].map((_, j) => total((f) => f[j]) / total(() => 1));
    }
    const own = (j) => Object.entries(layer.parameters).map(([name, { data }]) => [name, data[j % data.length]]);
    const distance = (n) => {
      const step = h.map((value, i) => value - entry(layer.centres, n, i));
      return step.reduce((total, _, k) => total + times(step, layer.metric, k) ** 2, 0);
    };
    const zs = layer.kind === "radial" ? Array.from({ length: layer.centres.rows }, (_, n) => distance(n)) : h;
    return zs.map((z, j) =>
      evaluate(parseFormula(layer.formula), { z, x: x[layer.input], ...Object.fromEntries(own(j)) }),
    );
  }, x);
}

describe.each(Object.entries(graphs))("%s", (_, graph) => {
  const { input, output, layers } = graph;
  const x = tabulate(40, input.shift.length, () => random.uniform(-3, 3));
  const evaluator = new Evaluator(graph);

  it("has the values of its definition, for many points and for one", () => {
    const [values] = evaluator.evaluate(x);
    for (let i = 0; i < x.rows; i++) {
      const standard = Array.from(row(x, i), (value, j) => (value - input.shift[j]) / input.scale[j]);
      const expected = applyLayers(layers, standard).map((v, j) =>
        expect.closeTo(v * output.scale[j] + output.shift[j], 12),
      );
      expect([...row(values, i)]).toEqual(expected);
      expect([...evaluator.evaluate(matrix(1, x.cols, row(x, i)))[0].data]).toEqual(expected);
    }
  });

  it.each([[[0]], [[1, 1]], [[0, 1]], [[0, 1, 0]], [[1, 0, 0, 1]]])(
    "has the derivative %j of finite differences",
    (by) => {
      const [last, ...lower] = by;
      const moved = (step) => tabulate(x.rows, x.cols, (i, j) => entry(x, i, j) + (j === last ? step : 0));
      const [[ahead], [behind]] = [1e-5, -1e-5].map((step) => evaluator.evaluate(moved(step), [lower]));
      const slopes = Array.from(ahead.data, (value, i) => expect.closeTo((value - behind.data[i]) / 2e-5, 5));
      expect([...evaluator.evaluate(x, [by])[0].data]).toEqual(slopes);
    },
  );

  it("gives NaN for just the points with a missing input", () => {
    const [values] = evaluator.evaluate(tabulate(3, x.cols, (i, j) => (i === 1 && j === 0 ? Number.NaN : 0.1)));
    expect([0, 1, 2].map((i) => row(values, i).filter(Number.isNaN).length)).toEqual([0, values.cols, 0]);
  });

  it("frees its tensors", () => {
    const before = localBackend().bytesInUse;
    const own = new Evaluator(graph);
    own.evaluate(x, [[], [0, 0]]);
    own.evaluate(matrix(1, x.cols));
    own[Symbol.dispose]();
    expect(localBackend().bytesInUse).toBeLessThanOrEqual(before);
  });
});

it("refuses derivatives that it cannot give", () => {
  const relu = new Evaluator(graphOf(1, 1, [affine(1, 3), activation("max(z, 0)"), affine(3, 1)]));
  expect(() => relu.evaluate(matrix(1, 1), [[0, 0]])).toThrow(/has a kink/);
  expect(() => relu.evaluate(matrix(1, 1), [[0, 0, 0, 0, 0]])).toThrow(/up to order 4/);
  expect(() => relu.evaluate(matrix(1, 2))).toThrow(/has 1 input/);
});

it.each([2, 6])("measures distances in %i inputs as exactly far from the origin as near it", (inputs) => {
  const { centres, ...layer } = { ...radial(inputs, 8), formula: "z" };
  const distances = (offset) => {
    // Multiples of 2⁻¹⁰, so that moving them rounds nothing.
    const moved = tabulate(8, inputs, (n, j) => Math.round(1024 * entry(centres, n, j)) / 1024 + offset);
    const layers = [{ ...layer, centres: moved }];
    return [...new Evaluator({ input: noScaling(inputs), layers, output: noScaling(8) }).evaluate(moved)[0].data];
  };
  expect(distances(2 ** 20)).toEqual(distances(0).map((z) => expect.closeTo(z, 14)));
});

it("counts neurons and parameters", () => {
  expect(countNeurons(graphs["a blend"])).toBe(21);
  expect(countParameters(graphs["a shallow network"])).toBe(5 * 9 + 1);
  expect(countNeurons(graphs["a radial network"])).toBe(9);
  expect(countParameters(graphs["a radial network"])).toBe(9 * 2 + 2 * 2 + (1 + 9) + 10 * 2);
});
