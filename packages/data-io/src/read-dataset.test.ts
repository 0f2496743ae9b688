import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixture, folder, readTable, rowsOf, written } from "./files.fixture.ts";
import { describeFile, readDataset, writeDataset } from "./index.ts";

test.each([
  ["table.npy", "c1,c2 c3"],
  ["table-fortran-big-int.npy", "c1,c2 c3"],
  ["table-records.npy", "x,t u"],
  ["table.parquet", "x,t u"],
  ["grid.npz", "x,t u"],
  ["grid-transposed.npz", "t,x u"],
  ["meshgrid.npz", "X,T U"],
  ["points.npz", "X_1,X_2 y"],
  ["grid.mat", "x,t u"],
  ["struct.mat", "run.t,run.x run.u"],
  ["grid.h5", "mesh/x,mesh/t fields/u"],
  ["grid-7.3.mat", "x,t u"],
])("%s needs no flags", async (name, roles) => {
  const { x, u, inputs, outputs, params } = await readTable(fixture(name));
  expect([`${inputs} ${outputs}`, params]).toEqual([roles, []]);
  const rows = rowsOf(x, u);
  expect(new Set(rows.map(String)).size).toBe(20);
  for (const [a, b, value] of rows) expect(value).toBe(Math.min(a, b) + 10 * Math.max(a, b));
});

test.each([
  ["complex.npz", ["u_re", "u_im"], -2],
  ["complex.mat", ["u_re", "u_im"], -2],
  ["complex.h5", ["u_re", "u_im"], -2],
  ["vector-field.npz", ["u_1", "u_2"], -1],
])("%s has two outputs", async (name, names, factor) => {
  const { x, u, outputs } = await readTable(fixture(name));
  expect(outputs).toEqual(names);
  for (const [x1, t, ...both] of rowsOf(x, u)) expect(both).toEqual([x1 + 10 * t, factor * (x1 + 10 * t)]);
  expect((await readTable(fixture(name), { outputs: [names[1]] })).u.data[0]).toBe(factor * 50);
});

test("a square field asks for the order of its axes, and then follows it", async () => {
  await expect(readTable(fixture("square.npz"))).rejects.toThrow("add --inputs x,t if x runs down its rows");
  await expect(readTable(fixture("square.npz"), { inputs: ["x"], params: ["t"] })).rejects.toThrow("--inputs x,t");
  for (const params of [undefined, ["t"]]) {
    const { x, u } = await readTable(fixture("square.npz"), { inputs: ["x", "t"], params });
    for (const [x1, t, value] of rowsOf(x, u)) expect(value).toBe(x1 + 10 * t);
  }
});

test("snapshots imply their parameters, and come one after another", async () => {
  const { x, u, inputs, params, layout } = await readTable(fixture("snapshots.npz"));
  expect([layout, inputs, params]).toEqual(["snapshots", ["coords_1", "coords_2", "mu"], ["mu"]]);
  expect(rowsOf(x, u).slice(4, 7)).toEqual([
    [4, -4, 5, 54],
    [0, -0, 6, 60],
    [1, -1, 6, 61],
  ]);
});

test("snapshots keep their mesh once, from arrays and from a table that repeats it", async () => {
  const snapshots = await readDataset(fixture("snapshots.npz"));
  expect(snapshots).not.toHaveProperty("x");
  expect(rowsOf(snapshots.mesh)).toEqual([0, 1, 2, 3, 4].map((i) => [i, -i]));
  expect(snapshots.parameters.data.slice(0, 2)).toEqual(Float64Array.of(5, 6));
  const text = "x,mu,u\n0,5,1\n1,5,2\n2,5,NaN\n0,6,3\n1,6,4\n2,6,NaN\n";
  const masked = await readDataset(written(text), { params: ["mu"] });
  expect([rowsOf(masked.mesh), rowsOf(masked.parameters)]).toEqual([
    [[0], [1]],
    [[5], [6]],
  ]);
  expect([...masked.u.data]).toEqual([1, 2, 3, 4]);
});

test("a COMSOL export has a snapshot in each column", async () => {
  const text = "% Dimension: 1\n% x   u (m) @ t=0   v @ t=0   u (m) @ t=0.5   v @ t=0.5\n0 1 2 3 4\n1 5 6 NaN 8\n";
  const dataset = await readTable(written(text, "export.txt"));
  expect(dataset).toMatchObject({ inputs: ["x", "t"], params: ["t"], outputs: ["u", "v"], rowsDropped: 1 });
  expect(rowsOf(dataset.x, dataset.u)).toEqual([
    [0, 0, 1, 2],
    [1, 0, 5, 6],
    [0, 0.5, 3, 4],
  ]);
});

test.each([
  ["x,y,u,v,p", {}, "x,y u,v,p"],
  ["x,y,u,v,p", { outputs: ["V"] }, "x,y V"],
  ["x,y,t,u,p", { inputs: ["x", "y"] }, "x,y u,p"],
  ["id,a,b,c,d", {}, "a,b,c d"],
  ["x,y,T,p,rho", {}, "x,y T,p,rho"],
  ["x1,x2,x3,x4,y", {}, "x1,x2,x3,x4 y"],
  ["time,a,b,c,target", {}, "time,a,b,c target"],
  ["p,T,Points:0,Points:1,Points:2", { outputs: ["p"], inputs: ["Points:0"] }, "Points:0 p"],
  ["x (m),mu,y (m),u (m/s),run", { params: ["mu"], group: ["run"] }, "x,y,mu u"],
])("the columns %s with %j", async (header, roles, expected) => {
  const { inputs, outputs } = await readTable(written(`${header}\n1,2,3,4,5\n6,7,8,9,0\n`), roles);
  expect(`${inputs} ${outputs}`).toBe(expected);
});

test("text labels make groups, across files too", async () => {
  const files = [written("x,run,u\n1,a,2\n2,b,3\n", "one.csv"), written("RUN;X;U\nb;3;4\nc;4;\n", "two.csv")];
  const { x, groups, rowsRead } = await readTable(files, { group: ["run"] });
  expect([[...x.data], [...groups], rowsRead]).toEqual([[1, 2, 3], [0, 1, 1], 4]);
});

test.each([
  ["x,label,u\n\n1,wall,2\n", {}, /run.csv.*--inputs and --outputs/],
  ["x,u,label\n\n1,2,wall\n", {}, 'run.csv, row 3, column "label": "wall" is not a number'],
  ["x,u\n1,2\n2,3\n3,oops\n", {}, 'row 4, column "u": "oops"'],
  ["x,u\n1,2\n,3\n", {}, 'row 3, column "x": an input is missing'],
  ["x,u\n1,2\n2,inf\n", {}, 'row 3, column "u": the value is infinite'],
  ["x,t,u\n1,2,3\n1,2,3\n4,5\n", {}, "row 4 has 2 of the table's 3 columns"],
  ["x,u\n1,nan\n", {}, "no row has a value for u"],
  ["x,u\n1,2\n", { outputs: ["uu"] }, 'did you mean "u"'],
  ["x,u\n1,2\n", { inputs: ["x", "u"], outputs: ["u"] }, "stands twice"],
  ["", {}, "is empty"],
])("refuses %j", (text, roles, message) => expect(readTable(written(text), roles)).rejects.toThrow(message));

test("a saved dataset reads back whole", async () => {
  const dataset = { ...(await readTable(fixture("snapshots.npz"))), trainRows: Int32Array.of(0, 7) };
  await writeDataset(join(folder, "saved.npz"), dataset);
  const { x, u, inputs, params, outputs, trainRows } = dataset;
  expect(await readTable(join(folder, "saved.npz"))).toMatchObject({ x, u, inputs, params, outputs, trainRows });
});

test("a header that claims more than the limit is refused before anything is read", async () => {
  const bytes = readFileSync(fixture("table.npy"));
  bytes.write("(9999999999, 3), }", bytes.indexOf("(20, 3)"), "latin1");
  await expect(readTable(written(bytes, "huge.npy"))).rejects.toThrow("shorter than its header says");
});

test("describes a file, and why it cannot be fitted", async () => {
  const { arrays, problem } = await describeFile(fixture("square.npz"));
  expect(arrays[2]).toMatchObject({ name: "u", shape: [4, 4], min: 50, max: 83, missing: 0 });
  expect(problem).toContain("--inputs");
});

test.each(readdirSync(fixture("")).filter((name) => name !== "make.py"))("a damaged %s is read or refused", (name) => {
  const whole = readFileSync(fixture(name));
  const place = fc.nat(whole.length - 1);
  const survives = async (edits, length) => {
    const bytes = Buffer.from(whole);
    for (const [at, byte] of edits) bytes[at] = byte;
    const outcome = await readTable(written(bytes.subarray(0, length ?? undefined), name)).catch((error) => error);
    if (outcome instanceof Error)
      expect(outcome).toMatchObject({ name: "InputError", message: expect.stringContaining(name) });
    else expect(outcome.u.data.every(Number.isFinite)).toBe(true);
  };
  const edits = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 4 });
  return fc.assert(fc.asyncProperty(edits, fc.option(place, { freq: 2 }), survives), {
    seed: 1,
    numRuns: Number(process.env.SWIMLAB_FUZZ ?? 60),
  });
});

const data = fileURLToPath(new URL("../../../../shared/data/", import.meta.url));

describe.skipIf(!existsSync(data))("public data", () => {
  /** The arrays of one dataset, by how their paths begin. */
  const all = (start) =>
    readdirSync(data, { recursive: true }).filter(
      (file) => file.startsWith(start) && /\.(npy|npz|mat|dat)$/.test(file),
    );
  test.each([
    ["deephpms/KdV_sine.mat", 102_912, 2, 0, 1],
    ["deephpms/burgers.mat", 25_856, 2, 0, 1],
    ["pinns/burgers_shock.mat", 25_600, 2, 0, 1],
    ["pinns/AC.mat", 102_912, 2, 0, 1],
    ["pinns/NLS.mat", 51_456, 2, 0, 2],
    ["deepxde/Burgers.npz", 25_600, 2, 0, 1],
    ["deepxde/Poisson_Lshape.npz", 25_921 - 6400, 2, 0, 1],
    ["pinnacle/burgers1d.dat", 1111, 2, 1, 1],
    ["pinnacle/lid_driven_a4.dat", 10_201, 3, 1, 3],
    ["pinnacle/poisson_classic.dat", 1255, 2, 0, 1],
    ["smithers", 44_800, 3, 1, 1],
    ["ezyrb/tut1_", 2432, 4, 2, 1],
  ])("%s needs no flags", async (name, ...sizes) => {
    const { x, u, params } = await readTable(
      all(name)
        .sort()
        .map((file) => data + file),
    );
    expect([x.rows, x.cols, params.length, u.cols]).toEqual(sizes);
  });
});
