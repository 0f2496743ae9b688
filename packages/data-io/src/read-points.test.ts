import { join } from "node:path";
import { tabulate } from "@swimlab/core-tensor";
import { expect, test } from "vitest";
import { fixture, folder, readTable, rowsOf, written } from "./files.fixture.ts";
import { readPoints, writeTable } from "./index.ts";

async function pointsIn(file, names, optional?) {
  const rows = [];
  for await (const block of (await readPoints(file, names, optional)).blocks)
    for (const row of rowsOf(block)) rows.push(row);
  return rows;
}

test.each([
  "table.parquet",
  "table-records.npy",
  "grid.npz",
  "grid-transposed.npz",
  "meshgrid.npz",
  "grid.h5",
  "points.npz",
  "snapshots.npz",
  "table-fortran-big-int.npy",
])("%s gives the points that it is fitted on, in that order", async (name) => {
  const { x, inputs } = await readTable(fixture(name));
  expect(await pointsIn(fixture(name), inputs)).toEqual(rowsOf(x));
});

test("an input that is not asked for repeats nothing", async () => {
  expect(await pointsIn(fixture("snapshots.npz"), ["coords"])).toHaveLength(5);
  expect(await pointsIn(written("% x u @ t=0 u @ t=1\n7 1 2\n8 3 4\n"), ["x"])).toEqual([[7], [8]]);
});

test("columns are found by name in any order, and a missing value keeps its row", async () => {
  const file = written("note,T,X\nwall,1,2\n,,\ninlet,3,\n");
  expect(await pointsIn(file, ["x", "t", "mu"], ["mu"])).toEqual([
    [2, 1],
    [NaN, NaN],
    [NaN, 3],
  ]);
  await expect(readPoints(file, ["x", "y"])).rejects.toThrow('unknown input "y"');
});

test("unnamed columns are taken by position only if they are as many", async () => {
  expect(await pointsIn(written("1 2\n3 4\n"), ["x", "t"])).toEqual([
    [1, 2],
    [3, 4],
  ]);
  await expect(readPoints(fixture("table.npy"), ["x", "t"])).rejects.toThrow("3 unnamed column(s)");
});

test.each(["long.csv", "long.npy"])("%s streams back as it was written, across blocks", async (name) => {
  const values = tabulate(100_003, 3, (i, j) => i + j / 7);
  await writeTable(join(folder, name), ["c1", "c2", "c3"], [values]);
  const rows = await pointsIn(join(folder, name), ["c3", "c1"]);
  expect(rows).toHaveLength(values.rows);
  expect(rows.findIndex(([c, a], i) => a !== i || c !== i + 2 / 7)).toBe(-1);
});
