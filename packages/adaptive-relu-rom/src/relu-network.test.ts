import { Random, tabulate } from "@swimlab/core-tensor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, throughWorstCell, worstBarycentre } from "./cells.ts";
import { meanOf, valuesOf, widthsOf, withNeurons, withSecondLayer } from "./relu-network.ts";
import { equispaced, randomMap } from "./start.ts";

function scene(seed) {
  const random = new Random(seed);
  const [inputs, outputs] = [1 + random.integer(4), 1 + random.integer(3)];
  const map = (from, to) => ({ ...randomMap(from, to, random), inputWeights: randomMap(inputs, to, random).weights });
  const shallow = (width) => [randomMap(inputs, width, random), map(width, outputs)];
  return {
    random,
    shallow,
    x: tabulate(50, inputs, () => 5 * random.normal()),
    u: tabulate(50, outputs, () => random.normal()),
  };
}

const expectClose = (found, expected) =>
  found.data.forEach((value, i) => void expect(value).toBeCloseTo(expected.data[i], 11));

test("a new neuron or layer leaves the function as it is, everywhere", () => {
  const unchanged = (seed) => {
    const { random, shallow, x, u } = scene(seed);
    const start = shallow(5);
    const wider = withNeurons(start, 0, throughWorstCell(start, { x, u }, x.cols, random));
    const deeper = withSecondLayer(wider);
    const grown = withNeurons(
      withNeurons(deeper, 1, throughWorstCell(deeper, { x, u }, x.cols, random)),
      0,
      randomMap(x.cols, 2, random),
    );
    expect(widthsOf(grown)).toEqual([8, 2 * u.cols + 1]);
    for (const network of [wider, deeper, grown]) expectClose(valuesOf(network, x), valuesOf(start, x));
  };
  fc.assert(fc.property(fc.nat(), unchanged), { seed: 1, numRuns: 25 });
});

test("a new neuron breaks at the barycentre of the worst cell", () => {
  const x = tabulate(400, 1, (i) => i / 399);
  const network = [
    equispaced(x, 1, 2, new Random(0)),
    { kind: "affine", weights: tabulate(2, 1, () => 0), bias: tabulate(1, 1, () => 0) },
  ];
  const points = { x, u: tabulate(400, 1, (i) => Number(i > 390)) };
  expect(cellsOf(network, x).count).toBe(3);
  expect(worstBarycentre(network, points).data[0]).toBeCloseTo(0.875, 2);
  const { weights, bias } = throughWorstCell(network, points, 1, new Random(0));
  expect(-bias.data[0] / weights.data[0]).toBeCloseTo(0.875, 2);
});

test("networks side by side give their mean", () => {
  const { shallow, x } = scene(3);
  const parts = [shallow(3), withSecondLayer(shallow(4)), shallow(2)];
  const values = parts.map((part) => valuesOf(part, x).data);
  expectClose(valuesOf(meanOf(parts), x), {
    data: values[0].map((value, i) => (value + values[1][i] + values[2][i]) / 3),
  });
});
