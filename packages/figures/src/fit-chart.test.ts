import { tabulate } from "@swimlab/core-tensor";
import { expect, test } from "vitest";
import { fitOf, imageOf, rectangle, steps, textsOf } from "./charts.fixture.ts";
import { fitChart } from "./fit-chart.ts";

const pointsOf = ({ data }) => data.values.map(({ x, y }) => [x, y]);

test("one varying input gives lines from left to right, and their difference", async () => {
  const points = [1, 0, 0.5].map((x) => [7, x]);
  const spec = fitChart(
    fitOf(
      ["fixed", "x"],
      points,
      (_, x) => 4 * x,
      (_, x) => 3 * x,
    ),
  );
  const [both, error] = spec.vconcat[0].hconcat;
  const line = (slope) => steps(2).map((x) => [x, slope * x + 0]);
  expect([...both.layer, ...error.layer].map(pointsOf)).toEqual([line(4), line(3), line(-1)]);
  expect(both.encoding).toMatchObject({ x: { field: "x", title: "x" }, y: { field: "y", title: "u" } });
  expect(await textsOf(spec)).toEqual(expect.arrayContaining(["truth", "prediction", "u: prediction − truth"]));
});

test("two inputs give maps that are upright, true to shape, and signed in the error", async () => {
  const spec = fitChart(
    fitOf(
      ["x", "y"],
      rectangle,
      (x, y) => x + 3 * y,
      (x, y) => x + 2.5 * y,
    ),
  );
  const [truth, prediction, error] = spec.vconcat[0].hconcat;
  const { scale, domain, width, height } = imageOf(prediction);
  expect([scale.domain, domain, width / height]).toEqual([[0, 5], [0, 2, 0, 1], 2]);
  expect(imageOf(error).scale.domain).toEqual([expect.closeTo(-0.5, 12), expect.closeTo(0.5, 12)]);
  for (const [x, y] of [
    [0.13, 0.92],
    [1.77, 0.21],
  ]) {
    expect(imageOf(truth, scale).at(x, y)).toBeCloseTo(x + 3 * y, 1);
    expect(imageOf(prediction).at(x, y)).toBeCloseTo(x + 2.5 * y, 1);
    expect(imageOf(error).at(x, y)).toBeCloseTo(-0.5 * y, 2);
  }
  expect(await textsOf(spec)).toEqual(expect.arrayContaining(["x", "y", "u: truth", "u: prediction", "error"]));
});

test("a hole in the domain stays empty", () => {
  const points = rectangle.filter(([x, y]) => Math.hypot(x - 1, y - 0.5) > 0.3);
  const { at } = imageOf(fitChart(fitOf(["x", "y"], points, Math.hypot, Math.hypot)).vconcat[0].hconcat[1]);
  expect([at(1, 0.5), at(0.4, 0.3)]).toEqual([Number.NaN, expect.closeTo(0.5, 1)]);
});

test("points on a curve are drawn as dots", () => {
  const points = steps(9).map((x) => [x, x]);
  const { at } = imageOf(fitChart(fitOf(["x", "y"], points, Number, Number)).vconcat[0].hconcat[1]);
  expect([at(4 / 9, 4 / 9), at(0.8, 0.2)]).toEqual([expect.closeTo(4 / 9, 2), Number.NaN]);
});

test("an error at one point shows, though several points share its pixel", () => {
  const points = [...rectangle, [1.0001, 0.5001], [1.0002, 0.5002]];
  const fit = fitOf(
    ["x", "y"],
    points,
    () => 1,
    (x) => (x === 1.0002 ? 4 : 1),
  );
  expect(imageOf(fitChart(fit).vconcat[0].hconcat[2]).values).toContain(3);
});

test("more inputs give parity plots, with held-out rows apart and without what is not a number", async () => {
  const points = steps(4).map((x) => [x, -x, x * x]);
  const fit = fitOf(["a", "b", "c"], points, Number, (a) => (a === 0.5 ? Number.NaN : 2 * a));
  const spec = fitChart({ ...fit, heldOutRows: [1] });
  const [parity, error] = spec.vconcat[0].hconcat;
  expect(parity.layer[0].data.values).toEqual([
    ...[0, 0.75, 1].map((x) => ({ x, y: 2 * x, kind: "trained on" })),
    { x: 0.25, y: 0.5, kind: "held out" },
  ]);
  expect(pointsOf(error.layer[0])).toEqual([0, 0.75, 1, 0.25].map((x) => [x, x]));
  expect([parity, error].map(({ layer }) => pointsOf(layer[1]).flat())).toEqual([
    [0, 0, 1, 1],
    [0, 0, 1, 0],
  ]);
  expect(await textsOf(spec)).toEqual(expect.arrayContaining(["truth", "prediction", "held out", "trained on"]));
});

test("a parity plot thins a crowd, and keeps its outlier", () => {
  const points = steps(20_000).map((x) => [x, x, x]);
  const fit = fitOf(["a", "b", "c"], points, Number, (a) => (a === 0.5 ? 0.9 : a));
  const drawn = pointsOf(fitChart(fit).vconcat[0].hconcat[0].layer[0]);
  expect(drawn.length).toBeLessThan(500);
  expect(drawn).toContainEqual([0.5, 0.9]);
});

test("each output has a row, up to a limit that the title names", () => {
  const [x, u] = [tabulate(2, 1, Number), tabulate(2, 30, (i, j) => i + j)];
  const dataset = { x, u, inputs: ["x"], outputs: Array.from({ length: 30 }, (_, k) => `u${k}`) };
  const { title, vconcat } = fitChart({ dataset, predicted: u });
  expect([title, vconcat.length]).toEqual(["The first 24 of 30 outputs", 24]);
  expect([vconcat[5].hconcat[0].title, pointsOf(vconcat[5].hconcat[0].layer[0]).flat()]).toEqual(["u5", [0, 5, 1, 6]]);
});
