import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, folder, readTable, written } from "../files.fixture.ts";
import { writeDataset } from "../index.ts";

function tableWith(header) {
  const row = (i) => header.split(",").map((_, j) => i + j / 8);
  return written(`${header}\n${row(1)}\n${row(2)}\n`);
}

const rolesOf = ({ inputs, outputs }) => `${inputs} → ${outputs}`;

test.each([
  ["x,t,u", {}],
  ["t,x,u,v,p", {}],
  ["t,a,b,c", {}],
  ["x,t,y", {}],
  ["x,y,T,p", {}],
  ["x,mu,u", {}],
  ["x (m),t (s),u (m/s)", {}],
  ["thickness,width,load,stress", {}],
  ["load,stress", {}],
  ["time,a,b,target", {}],
  ["x,t,u,v", { outputs: ["v"] }],
  ["a,b,c,d", { outputs: ["a"] }],
  ["x,t,mu,u", { params: ["mu"] }],
  ["x,t,u,v", { inputs: ["x", "t"] }],
])("grouping %s by any input leaves its roles as they are with %j", async (header, roles) => {
  const plain = await readTable(tableWith(header), roles);
  for (const group of [...plain.inputs.map((name) => [name]), plain.inputs]) {
    expect(rolesOf(await readTable(tableWith(header), { ...roles, group }))).toBe(rolesOf(plain));
  }
});

test.each([
  ["run,x,u", "run", "x → u"],
  ["x,u,Case No.", "Case No.", "x → u"],
  ["batch,a,b,c", "batch", "a,b → c"],
  ["a,b,c,wing_id", "wing_id", "a,b → c"],
  ["x,u,label", "label", "x → u"],
  ["run,x,t,u", "run,t", "x,t → u"],
  ["x,u,t", "t", "x,t → u"],
  ["u,t,v", "t", "t → u,v"],
  ["alpha,cl,Re", "Re", "alpha,Re → cl", "Re groups the rows, so it is no output"],
  ["x,y,t", "t", "x,t → y", "t groups the rows, so it is no output"],
  ["x,t,u", "u", "x,t → u"],
  ["width,load,stress", "load", "width,load → stress", "is an input too; if it is only a label, give --inputs width"],
  ["x,k,u", "k", "x → u", "k only groups the rows; if the outputs depend on it, give --inputs x,k"],
  ["k,x,u", "k", "x → u", "k only groups the rows"],
  ["a,b,c,wing", "wing", "a,b → c", "wing only groups the rows"],
])("%s grouped by %s is %s", async (header, group, roles, note) => {
  const dataset = await readTable(tableWith(header), { group: group.split(",") });
  expect(rolesOf(dataset)).toBe(roles);
  expect(dataset.notes).toEqual(note ? [expect.stringContaining(note)] : []);
});

test("text is a label whatever its name", async () => {
  const dataset = await readTable(written("alloy,a,b\nsteel,1,2\nbrass,3,4\nsteel,5,6\n"), { group: ["alloy"] });
  expect([rolesOf(dataset), [...dataset.groups]]).toEqual(["a → b", [0, 1, 0]]);
});

test.each([
  ["table.npy", "c1"],
  ["table.parquet", "t"],
  ["points.npz", "X_2"],
  ["meshgrid.npz", "T"],
  ["grid.npz", "t"],
  ["snapshots.npz", "mu"],
])("%s keeps its roles and values when grouped by %s", async (name, column) => {
  const { x, u, inputs, params, outputs } = await readTable(fixture(name));
  const grouped = await readTable(fixture(name), { group: [column] });
  expect(grouped).toMatchObject({ x, u, inputs, params, outputs });
  expect(new Set(grouped.groups).size).toBe(column === "c1" ? 5 : 4);
});

test("a COMSOL export keeps the coordinates that it declares", async () => {
  const file = written("% Dimension: 2\n% a b p q\n0 1 2 3\n4 5 6 7\n", "export.txt");
  expect(rolesOf(await readTable(file, { group: ["b"] }))).toBe("a,b → p,q");
});

test("a saved dataset's groups are never an input or an output", async () => {
  const file = join(folder, "grouped.npz");
  const dataset = await readTable(tableWith("run,a,b,c"), { group: ["run"] });
  await writeDataset(file, dataset);
  expect((await readTable(file)).groups).toEqual(dataset.groups);
  for (const roles of [{}, { outputs: ["c"] }, { inputs: ["a", "b"] }]) {
    for (const group of [undefined, ["b"]]) expect(rolesOf(await readTable(file, { ...roles, group }))).toBe("a,b → c");
  }
});
