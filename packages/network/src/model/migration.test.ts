import { dot, matrix, noScaling, product, Random, row, tabulate } from "@swimlab/core-tensor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Evaluator } from "../evaluator.ts";
import { activation, affine, graphs, patch, weights } from "../graphs.fixture.ts";
import { withRadialLayers } from "./migration.ts";

/** As formats 1 and 2 stored Gaussians on the points. */
function spelled(points, metric) {
  const shift = product(matrix(1, points.cols, row(points, 0)), metric).data.map((value) => -value);
  const mapped = product(points, metric);
  const centre = (n) => row(mapped, n).map((value, k) => value + shift[k]);
  return [
    { kind: "affine", weights: metric, bias: matrix(1, shift.length, shift) },
    activation("z^2"),
    {
      kind: "affine",
      weights: tabulate(points.cols, points.rows, () => 1),
      inputWeights: tabulate(points.cols, points.rows, (i, n) => -2 * dot(row(metric, i), centre(n))),
      bias: tabulate(1, points.rows, (_, n) => dot(centre(n), centre(n)) - 2 * dot(shift, centre(n))),
    },
    activation("exp(-a * z)", { a: matrix(1, 1, [0.5]) }),
  ];
}

test("each neuron keeps its values and derivatives to rounding, however singular or badly scaled the metric", () => {
  const agrees = (seed, inputs, flatness, spread) => {
    const random = new Random(seed);
    const draw = (rows) => tabulate(rows, inputs, () => random.uniform(-1, 1));
    const [along, across] = [draw(2), draw(inputs)];
    // Rank one, but for a part of size 10^−flatness.
    const metric = tabulate(
      inputs,
      inputs,
      (i, j) => (along.data[i] * row(along, 1)[j] + 10 ** -flatness * row(across, i)[j]) * 10 ** (-spread * i),
    );
    const [before, x] = [spelled(draw(20), metric), draw(30)];
    const after = withRadialLayers(before);
    expect(after.map(({ kind }) => kind)).toEqual(["radial"]);
    const [old, fresh] = [before, after].map((layers) => {
      using evaluator = new Evaluator({ input: noScaling(inputs), layers, output: noScaling(20) });
      return evaluator.evaluate(x, [[], [0], [0, inputs - 1]]).flatMap(({ data }) => [...data]);
    });
    const size = (1 + dot(metric.data, metric.data)) ** 2;
    expect(Math.max(...fresh.map((value, i) => Math.abs(value - old[i])))).toBeLessThan(1e-14 * size);
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 7 }), fc.nat(18), fc.nat(3), agrees), { seed: 1 });
});

test("patches are migrated, and what follows the four layers stays", () => {
  const readout = affine(5, 2);
  const whole = patch([-Infinity, -Infinity], [Infinity, Infinity]);
  const layers = [...spelled(weights(5, 2), weights(2, 2)), readout];
  const [{ patches }] = withRadialLayers([{ kind: "blend", patches: [{ ...whole, layers }] }]);
  expect(patches).toEqual([{ ...whole, layers: [expect.objectContaining({ kind: "radial" }), readout] }]);
});

test("anything else is left alone", () => {
  const layers = spelled(weights(5, 2), weights(2, 2));
  const changed = (i, change) => layers.with(i, { ...layers[i], ...change });
  const others = [
    changed(0, { inputWeights: weights(2, 2) }),
    changed(0, { weights: matrix(2, 2) }),
    changed(1, { formula: "z^3" }),
    changed(2, { weights: weights(2, 5) }),
    changed(2, { bias: tabulate(1, 5, (_, n) => layers[2].bias.data[n] + (n === 3 ? 1e-10 : 0)) }),
    changed(3, { formula: "z * x", input: 0 }),
    [affine(2, 2), ...layers],
    layers.slice(0, 3),
    ...Object.values(graphs).map((graph) => graph.layers),
  ];
  for (const other of others) expect(withRadialLayers(other)).toEqual(other);
});
