import { expect, test } from "vitest";
import { entryFiles } from "../../../packages/project/src/installation.ts";
import { project, wave } from "../../../packages/sweeps/src/project.fixture.ts";

const grid = { seeds: [0, 1], datasets: [wave], methods: [{ method: "swim", width: [4, 8] }] };

test("a dry run lists what is done and what would run, and writes nothing", async () => {
  const { exp, names } = project({ "grid.json": `\uFEFF${JSON.stringify(grid, null, "\t").replaceAll("\n", "\r\n")}` });
  expect((await exp("sweep", "grid.json", "--dry-run")).stdout).toContain("grid: 4 trials, 4 to run");
  expect(names(".")).toEqual(["grid.json"]);
  const ran = await exp("sweep", "grid.json", "--set", "seeds=0");
  expect(ran).toMatchObject({ status: 0, stdout: expect.stringContaining("mse") });
  const { stdout } = await exp("sweep", "grid.json", "--dry-run");
  expect(stdout).toMatch(/^done +\w{16} {2}wave {2}swim {2}width=4 {2}seed=0\nnew +\w{16} .*seed=1\ndone /);
});

test.each([
  [["swep"], "Did you mean sweep?"],
  [["sweep", "absent.json"], "no such file"],
  [["sweep", "twice.json"], "duplicated mapping key"],
  [["sweep", "grid.json", "--workers", "many"], "workers: is not a number"],
  [["sweep", "grid.json", "--out", "a", "--out", "b"], "--out is given more than once"],
  [["sweep", "grid.json", "--queue", "reddis://:hunter2@127.0.0.1"], 'did you mean "redis"?'],
  [["sweep", "grid.json", "redis://:hunter2@127.0.0.1"], "Unknown argument"],
  [["list", "metods"], 'did you mean "methods"?'],
])("refuses %j with status 2, no stack trace and no password", async (words, message) => {
  const { exp } = project({ "grid.json": grid, "twice.json": '{"seeds": [0], "seeds": [1]}' });
  const { status, stdout, stderr } = await exp(...words);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/^\s+at |hunter2/m);
});

test("list shows entries with their plugins, and a method's options", async () => {
  const { exp } = project();
  const [all, options] = await Promise.all([exp("list"), exp("list", "a-swim", "--json")]);
  expect(all.stdout).toMatch(/^selections\n {2}variance +selection-strategies /m);
  const loss = { name: "loss", default: "mse", values: ["mse", "cosine"] };
  expect(JSON.parse(options.stdout).options).toContainEqual(expect.objectContaining(loss));
});

test("doctor says which backend runs, and how to get a faster one", async () => {
  const { launch, path } = project();
  const { stdout } = await launch(process.execPath, [entryFiles.cli, "doctor"], { SWIMLAB_BLAS: path("none") }).ended;
  expect(stdout).toMatch(/auto takes wasm[\s\S]*blas: not available.*\n +it would be faster: install OpenBLAS/);
});
