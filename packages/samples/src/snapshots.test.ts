import {
  boundsOf,
  labelRows,
  matrix,
  Random,
  range,
  standardScaling,
  tabulate,
  takeColumns,
  takeRows,
} from "@swimlab/core-tensor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { asTable, compacted, coverageOf, holdoutOf, inputsOf, Samples, split, structureOf } from "./index.ts";

/** Random snapshots, with the table that lists them written out by hand. Coarse values make some of them repeat. */
const pairs = fc
  .record({
    nodes: fc.integer({ min: 2, max: 60 }),
    count: fc.integer({ min: 2, max: 12 }),
    coordinates: fc.integer({ min: 1, max: 3 }),
    params: fc.integer({ min: 1, max: 2 }),
    levels: fc.constantFrom(4, 1e6),
    seed: fc.nat(),
  })
  .map(({ nodes, count, coordinates, params, levels, seed }) => {
    const random = new Random(seed);
    const mesh = tabulate(nodes, coordinates, () => random.integer(levels));
    const parameters = tabulate(count, params, (s, j) => (j === 0 ? s : random.integer(levels)));
    const u = tabulate(nodes * count, 2, () => random.normal());
    const inputs = Array.from(range(coordinates + params), (j) => `a${j}`);
    const rest = { u, inputs, outputs: ["u", "v"], params: inputs.slice(coordinates) };
    const x = [];
    for (let s = 0; s < count; s++) {
      for (let i = 0; i < nodes; i++) x.push(...takeRows(mesh, [i]).data, ...takeRows(parameters, [s]).data);
    }
    const table = { ...rest, x: matrix(u.rows, inputs.length, x) };
    return { snapshots: { ...rest, mesh, parameters }, table, random };
  });
const forAll = (check) =>
  fc.assert(
    fc.property(pairs, (pair) => void check(pair)),
    { seed: 1, numRuns: 60 },
  );

test("snapshots and their table convert into each other", () =>
  forAll(({ snapshots, table }) => {
    expect(asTable(snapshots)).toEqual(table);
    expect(compacted(table)).toEqual(snapshots);
  }));

test("a table stays one if a snapshot lacks a node or has another", () =>
  forAll(({ table }) => {
    const { x, u } = table;
    const moved = { ...table, x: matrix(x.rows, x.cols, x.data.with(x.data.length - x.cols, -1)) };
    const rows = range(x.rows - 1);
    for (const other of [moved, { ...table, x: takeRows(x, rows), u: takeRows(u, rows) }]) {
      expect(compacted(other)).toBe(other);
    }
  }));

test("the rows of snapshots read as those of the matrix", () =>
  forAll(({ snapshots, table: { x }, random }) => {
    const view = inputsOf(snapshots);
    const [rows, columns] = [random.sample(x.rows, x.rows >> 1), [...random.sample(x.cols, 2).sort()]];
    expect(view.take(rows)).toEqual(takeRows(x, rows));
    expect(view.bounds(rows)).toEqual(boundsOf(x, rows));
    expect(view.scaling(rows)).toEqual(standardScaling(x, rows));
    expect(view.labels(columns)).toEqual(labelRows(takeColumns(x, columns)));
  }));

test("both kinds are split and covered alike", () =>
  forAll(({ snapshots, table }) => {
    const [a, b] = [snapshots, table].map((dataset) => {
      const [structure, rows] = [structureOf(dataset), range(dataset.u.rows)];
      const folds = split(dataset, structure, rows, holdoutOf(structure, 0.2), new Random(0));
      return { structure, folds, coverage: coverageOf(inputsOf(dataset), rows, structure) };
    });
    expect(a).toEqual(b);
  }));

test("a method gets fields on one mesh from rows in any order, and only if they are complete", () => {
  const x = matrix(6, 2, [1, 20, 0, 10, 2, 10, 0, 20, 1, 10, 2, 20]);
  const u = tabulate(6, 1, (i) => x.data[2 * i] + x.data[2 * i + 1]);
  const samples = new Samples({ x, u, inputs: ["x", "mu"], outputs: ["u"], params: ["mu"] });
  expect(samples.snapshots()).toEqual({
    mesh: matrix(3, 1, [1, 0, 2]),
    parameters: matrix(2, 1, [20, 10]),
    u: matrix(6, 1, [21, 20, 22, 11, 10, 12]),
  });
  expect(samples.subset(Int32Array.of(0, 1, 2, 3, 4)).snapshots()).toBeUndefined();
  expect(samples.subset(Int32Array.of(0, 1, 2, 3, 4, 4)).snapshots()).toBeUndefined();
});
