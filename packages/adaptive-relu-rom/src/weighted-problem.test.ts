import { dot, Random, range, row, sum, tabulate, takeRows } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { linksOf, parameterVector, withParameters } from "@swimlab/network";
import fc from "fast-check";
import { expect, test } from "vitest";
import { squaredErrors } from "./cells.ts";
import { layersOf, networkOf } from "./relu-network.ts";
import { randomMap } from "./start.ts";
import { importantPoints, penaltyOf, weightedRows, withDecay } from "./weighted-problem.ts";

const [backend, random] = [localBackend(), new Random(0)];
const layers = layersOf([randomMap(2, 3, random), randomMap(3, 2, random)]);
const parameters = parameterVector(layers);
const [x, u] = [0, 1].map(() => tabulate(9, 2, () => random.normal()));
const points = { x, u, weights: new Float64Array(9).map(() => random.uniform()) };
const free = parameters.map((_, k) => Number(k % 4 > 0));
const roots = free.map((moves) => moves * random.uniform());

const problem = () =>
  withDecay(backend, weightedRows(backend, linksOf(layers, 2), parameters, free, points, "float64"), parameters, roots);

/** [A b], written over entries that are not numbers. */
async function rowsOf(source, rows) {
  using whole = backend.upload(tabulate(rows.length, source.unknowns + 1, () => Number.NaN));
  await source.fill(rows, whole.sliceColumns(0, source.unknowns), whole.sliceColumns(source.unknowns));
  return await backend.download(whole);
}

test("any rows, in any order and repeated, are those of the whole problem", async () => {
  using source = problem();
  const all = await rowsOf(source, range(source.rows));
  const agrees = async (rows) => {
    const [found, expected] = [await rowsOf(source, Int32Array.from(rows)), takeRows(all, rows)];
    expect([...found.data]).toEqual(Array.from(expected.data, (value) => expect.closeTo(value, 13)));
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.nat(source.rows - 1), { minLength: 1 }), agrees), { seed: 1 });
});

test("the rows have the loss as bᵀb, and its slope in each free parameter as −2 Aᵀb", async () => {
  const loss = (at) =>
    dot(squaredErrors(networkOf(withParameters(layers, at)), points), points.weights) + penaltyOf(at, roots);
  using source = problem();
  const all = await rowsOf(source, range(source.rows));
  const withB = (k) => sum(Array.from(range(all.rows), (i) => row(all, i)[k] * row(all, i).at(-1)));
  expect(withB(parameters.length)).toBeCloseTo(loss(parameters), 12);
  for (const [k, value] of parameters.entries()) {
    const slope = (loss(parameters.with(k, value + 1e-6)) - loss(parameters.with(k, value - 1e-6))) / 2e-6;
    expect(-2 * withB(k)).toBeCloseTo(free[k] * slope, 6);
  }
});

test("points drawn by importance give the mean over all points", () => {
  const line = tabulate(100_000, 1, (i) => (i + 0.5) / 100_000);
  const peak = (at) => Math.exp(-(((at - 0.3) / 0.01) ** 2));
  const drawn = importantPoints({ x: line, u: line }, line.data.map(peak), 2000, new Random(0));
  expect(drawn.x.rows).toBeLessThan(2200);
  expect(dot(drawn.x.data.map(peak), drawn.weights) / (0.01 * Math.sqrt(Math.PI))).toBeCloseTo(1, 1);
});
