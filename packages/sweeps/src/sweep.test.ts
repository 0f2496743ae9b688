import { expect, test } from "vitest";
import { sweep } from "../../library/src/sweep.ts";
import { planSweep } from "./plan.ts";
import { moody, numbersOf, project, wave } from "./project.fixture.ts";
import { readRequest } from "./settings.ts";
import { survey } from "./survey.ts";

const grid = { name: "grid", seeds: [0, 1], datasets: [wave], methods: [{ method: "swim", width: [4, 20] }] };

/** What a sweep would find, such as `done` or the keys that changed. */
async function states(source, options) {
  const states = survey(await planSweep(await readRequest(source, options)), options);
  return states.map(({ state, changes }) => changes?.join() ?? state);
}

test("resumes, runs only new points, and gives the same numbers with any workers in any order", async () => {
  const { cwd, records } = project();
  const first = await sweep(grid, { cwd, workers: 1 });
  expect(first.records.map(({ measures }) => measures.neurons)).toEqual([4, 4, 20, 20]);
  expect(first.records[3].measures.mse).toBeLessThan(1e-4);
  expect(await records()).toEqual(first.records);
  expect(await sweep(grid, { cwd })).toMatchObject({ ran: 0, records: first.records });

  const wide = await sweep(grid, { cwd, set: ["width=4,8,20"] });
  expect(wide.ran).toBe(2);
  const afresh = await sweep(grid, { cwd, out: "other", workers: 2, set: ["width=20,8,4", "seeds=1,0"] });
  expect(numbersOf(afresh.records).reverse()).toEqual(numbersOf(wide.records));
});

const strategy = `import { power } from "./lib/power.js";
export default { name: "mine", selections: [{ name: "mine", choose: (pool, n) => pool.draw(n, (p) => p.length ** power) }] };`;
const table = (slope) => ["x,u", ...Array.from({ length: 40 }, (_, x) => `${x},${Math.sin(slope * x)}`)].join("\n");

test("an edit makes stale just what it affects, and undoing it brings the results back", async () => {
  const power = "export const power: number = 1;";
  const { cwd, write, records, exp } = project({
    "study/mine.ts": strategy,
    "study/lib/power.ts": power,
    "study/run.csv": table(0.1),
    "study/grid.yaml": `
      plugins: [./mine.ts]
      backend: wasm
      datasets: [${JSON.stringify(wave)}, { file: run.csv, inputs: [x], outputs: [u] }]
      methods: [{ method: swim, width: 4, selection: [uniform, mine] }]`,
  });
  const before = await sweep("study/grid.yaml", { cwd });
  const now = () => states("study/grid.yaml", { cwd });
  expect(before.failed).toEqual([]);

  write("study/lib/power.ts", "export const power: number = -3;");
  expect(await now()).toEqual(["done", "plugin mine", "done", "plugin mine"]);
  expect((await exp("sweep", "study/grid.yaml")).stderr).toContain("2 stale results: plugin mine changed");
  const same = (await records()).map(({ measures }, i) => measures.mse === before.records[i].measures.mse);
  expect(same).toEqual([true, false, true, false]);

  write("study/lib/power.ts", power);
  expect((await sweep("study/grid.yaml", { cwd })).records).toEqual(before.records);
  write("study/run.csv", table(0.2));
  expect(await now()).toEqual(["done", "done", "data", "data"]);
});

test("a result also depends on the plugins that its method looked up as it ran", async () => {
  const caller = moody.replace("{ width: 4 }", '{ width: 4, selection: "mine" }');
  const { cwd, write } = project({ "moods.ts": caller, "mine.ts": strategy, "lib/power.ts": "export const power = 1" });
  const [source, options] = [
    { datasets: [wave], methods: ["moody"] },
    { cwd, plugins: ["moods.ts", "mine.ts"] },
  ];
  await sweep(source, options);
  expect(await states(source, options)).toEqual(["done"]);
  write("lib/power.ts", "export const power = 2");
  expect(await states(source, options)).toEqual(["plugin mine"]);
});

test("data that changes under a running sweep stops it, and is not stored as the old", async () => {
  const { cwd, write, stored } = project({ "run.csv": table(0.1) });
  const source = { ...grid, datasets: [{ file: "run.csv", inputs: ["x"], outputs: ["u"] }] };
  const running = sweep(source, { cwd, onMessage: () => write("run.csv", table(0.2)) });
  await expect(running).rejects.toThrow("data changed after the sweep began");
  expect(stored()).toEqual([]);
});

test("a damaged result runs again, and one of a newer format is refused", async () => {
  const { cwd, write, stored } = project();
  await sweep(grid, { cwd });
  const file = `results/grid/trials/${stored()[0]}`;
  write(file, '{"format":1,"id');
  expect((await states(grid, { cwd })).sort()).toEqual(["done", "done", "done", "new"]);
  write(file, { format: 99 });
  await expect(sweep(grid, { cwd })).rejects.toThrow("upgrade swimlab");
});

const device = `export default { name: "device", backends: [{
  name: "card", device: true, maxWorkers: async () => 1,
  probe: async () => ({ available: true, detail: "a CPU in disguise" }),
  async open({ threads, worker }) {
    console.log("opened by worker " + worker);
    const { loadRegistry } = await import("swimlab");
    return (await loadRegistry()).get("backends", "wasm").open({ threads });
  },
}] };`;

test("a device has one owner, a method that cannot use it says so, and a change of backend is a reason", async () => {
  const { cwd, exp, records } = project({
    "moods.ts": moody.replace('name: "moody",', 'name: "moody", cpuOnly: true,'),
    "device.ts": device,
    "grid.json": { ...grid, plugins: ["moods.ts", "device.ts"], methods: [{ method: "swim", width: 4 }, "moody"] },
  });
  const { stderr } = await exp("sweep", "grid.json", "--backend", "card");
  expect(stderr).toMatch(/moody cannot use card, and runs on (wasm|blas)/);
  expect(stderr.match(/opened by worker \d/g)).toEqual(["opened by worker 0"]);
  const [onDevice, , onCpu] = await records();
  expect(onDevice).toMatchObject({ status: "ok", backend: "card", workers: 1 });
  expect(onCpu).toMatchObject({ status: "ok", backend: expect.stringMatching(/wasm|blas/) });
  const changed = expect.stringContaining("backend");
  expect(await states("grid.json", { cwd })).toEqual([changed, changed, "done", "done"]);
});

test("the caller outranks the grid, and the grid the configuration", async () => {
  const { cwd } = project({ "swimlab.config.ts": 'export default { workers: 1, timeout: 5, backend: "wasm" };' });
  const request = await readRequest({ ...grid, name: "../a b", workers: 2, timeout: 6 }, { cwd, workers: 3 });
  expect(request).toMatchObject({ workers: 3, timeout: 6, backend: "wasm", folder: `${cwd}/results/--a-b` });
});

test.each([
  [{ datasets: [{ ...wave, trainPoints: 41 }] }, "datasets[0].trainPoints: wave has only 40 points"],
  [{ datasets: [wave, { file: "absent.csv" }] }, /^datasets\[1\]: cannot read/],
  [{ datasets: [{ ...wave, formula: "sin(y)" }] }, /^datasets\[0\]: .*"y"/],
  [{ table: { metric: "mes" } }, 'did you mean "mse"?'],
  [{ backend: "wams" }, 'did you mean "wasm"?'],
  [{ plugins: ["absent.ts"] }, "plugins[0]: cannot find the plugin"],
])("refuses %j before it writes anything", async (keys, message) => {
  const { cwd, names } = project();
  await expect(sweep({ ...grid, ...keys }, { cwd })).rejects.toThrow(message);
  expect(names(".")).toEqual([]);
});

test("never overwrites a user's own sweep.json", async () => {
  const { cwd, read } = project({ "sweep.json": grid });
  await expect(sweep("sweep.json", { cwd, out: "." })).rejects.toThrow("is in the way");
  expect(JSON.parse(read("sweep.json"))).toEqual(grid);
});
