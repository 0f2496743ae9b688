import { boundsOf, linspace, noScaling, Random, range, tabulate } from "@swimlab/core-tensor";
import { Model } from "@swimlab/network";
import { expect, test } from "vitest";
import { InputRows } from "../input-rows.ts";
import { coverageOf } from "./coverage.ts";
import { structureOf } from "./structure.ts";

const random = new Random(0);
const line = (count) => [...linspace(0, 1, count)];
const cloud = (count, inputs) => Array.from({ length: count }, () => line(inputs).map(() => random.uniform()));
const crossed = (a, b) => a.flatMap((p) => b.map((q) => [p, q].flat()));
const radius = ([a, b]) => Math.hypot(a - 0.5, b - 0.5);

/** Through its file. */
function modelOn(points) {
  const x = tabulate(points.length, points[0].length, (i, j) => points[i][j]);
  const names = { inputs: points[0].map((_, j) => `x${j}`), outputs: points[0].map((_, j) => `u${j}`), params: [] };
  const coverage = coverageOf(new InputRows(x), range(x.rows), structureOf({ x, ...names }));
  const graph = { input: noScaling(x.cols), layers: [], output: noScaling(x.cols) };
  const info = { ...names, range: boundsOf(x, range(x.rows)), coverage, about: {} };
  return Model.fromBytes(new Model(graph, info).toBytes());
}

test.each([
  ["an uneven curve", line(100).map((a) => [a + random.uniform(0, 0.03)])],
  ["a grid with few times", crossed(line(200), line(4))],
  [
    "a graded grid",
    crossed(
      line(30),
      line(60).map((s) => s ** 4),
    ),
  ],
  ["stacked runs", crossed(line(50), cloud(12, 3))],
  ["a sheared grid", crossed(line(150), line(8)).map(([a, b]) => [a + b / 997, b + a / 101])],
  [
    "rounded runs",
    crossed(
      line(50),
      cloud(30, 2).map(([a, b]) => [Math.round(10 * a) / 10, b]),
    ),
  ],
  ["a design in eight inputs", cloud(60, 8)],
  ["a cloud in space", cloud(5000, 3)],
])("nothing among %s is far", (_, points) => {
  const model = modelOn(points);
  expect(model.countFar(points)).toBe(0);
  expect(model.countFar(cloud(1000, points[0].length))).toBeLessThan(3);
});

/** Finer towards a cylinder of radius 0.03. */
const aroundCylinder = cloud(3000, 2).map(([a, b]) =>
  [Math.cos(7 * b), Math.sin(7 * b)].map((c) => 0.5 + 0.03 * 16 ** a * c),
);

test.each([
  [
    "a gap in a curve",
    line(200)
      .filter((a) => Math.abs(a - 0.5) > 0.1)
      .map((a) => [a]),
    [0.5],
  ],
  [
    "a gap in a grid's axis",
    crossed(
      line(100).filter((a) => Math.abs(a - 0.5) > 0.15),
      line(5),
    ),
    [0.5, 0.25],
  ],
  ["the gap before a lone final time", crossed(line(50), [...line(21).map((t) => t / 5), 1]), [0.5, 0.3]],
  ["a masked grid's hole", crossed(line(50), line(50)).filter((point) => radius(point) > 0.15), [0.5, 0.5]],
  ["a small cylinder in a mesh at many times", crossed(aroundCylinder, line(20)), [0.5, 0.5, 0.3]],
  ["the space beside two inputs that vary together", line(300).map((a) => [a, a * a]), [0.3, 0.7]],
])("a point in %s is far", (_, points, point) => {
  const model = modelOn(points);
  expect([model.countFar(points), model.countFar(point), model.countOutside(point)]).toEqual([0, 1, 0]);
});
