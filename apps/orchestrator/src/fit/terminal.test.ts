import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { csv, run, scratchFolder, swimlabIn, wave, waveTable } from "./commands.fixture.ts";

const folder = scratchFolder();
const swimlab = swimlabIn(folder);
const write = (name, text) => writeFileSync(join(folder, name), text);
const numbers = (text) =>
  text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));
const FIT = ["fit", "wave.csv", "--method", "swim", "--set", "width=100"];

beforeAll(async () => {
  write("wave.csv", waveTable());
  write("points.csv", "t;x\n0,5;150\n0,5;400\n;150\n");
  expect(await swimlab(...FIT)).toMatchObject({ status: 0, stdout: expect.stringContaining("inputs x, t; outputs u") });
});

test("a second fit takes a new name, and --json is one object", async () => {
  const { stdout } = await swimlab(...FIT, "--json", "--plot", "fit.svg");
  expect(JSON.parse(stdout)).toMatchObject({
    model: "wave-2.safetensors",
    method: "swim",
    neurons: 100,
    options: { width: 100 },
  });
  expect(readFileSync(join(folder, "fit.svg"), "utf8")).toContain("<svg");
});

test("predict gives values and derivatives in the user's units, a row for each row", async () => {
  const { stdout, stderr } = await swimlab(
    "predict",
    "wave.safetensors",
    "points.csv",
    "--derivative",
    "u_x",
    "--derivative",
    "xt",
  );
  expect(stdout.split("\n")[0]).toBe("x,t,u,u_x,u_xt");
  const [[, , u, ux, uxt], , missing] = numbers(stdout);
  const slope = 0.2 * Math.cos(1.5) * Math.exp(-0.5);
  for (const [found, exact] of [
    [u, wave(150, 0.5)],
    [ux, slope],
    [uxt, -slope],
  ])
    expect(found).toBeCloseTo(exact, 3);
  expect(missing[2]).toBeNaN();
  expect(stderr).toMatch(/extrapolates: 1 of 3 points\n.*missing input: 1 of 3/);
});

test("--at evaluates a mesh at each value", async () => {
  write("mesh.csv", csv(["x"], [[10], [20]]));
  const rows = numbers((await swimlab("predict", "wave.safetensors", "mesh.csv", "--at", "t=0.25,0.75")).stdout);
  expect(rows.map(([x, t]) => [x, t])).toEqual([
    [10, 0.25],
    [20, 0.25],
    [10, 0.75],
    [20, 0.75],
  ]);
  for (const [x, t, u] of rows) expect(u).toBeCloseTo(wave(x, t), 3);
});

test.each([
  [[...FIT, "--out", "wave.csv"], "it is the input wave.csv"],
  [[...FIT, "--out", "absent/model.safetensors"], "its folder does not exist"],
  [[...FIT, "--set", "widht=3"], 'did you mean "width"'],
  [["predict", "wave.safetensors", "points.csv", "--out", "points.csv"], "it is the input"],
  [["predict", "wave.csv", "points.csv"], "not a model file"],
  [["predict", "wave.safetensors", "points.csv", "--derivative", "xxxxx"], "up to order 4"],
  [["export", "wave.safetensors", "--out", "wave.csv"], "must end in .onnx"],
  [["fit", "kdv-sin"], 'did you mean "kdv-sine"'],
])("%j is refused, and changes nothing", async (words, message) => {
  const state = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]);
  const before = state();
  expect(await swimlab(...words)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(state()).toEqual(before);
});

test("inspect shows a model and a data file", async () => {
  expect((await swimlab("inspect", "wave.safetensors")).stdout).toContain("100 neurons");
  expect((await swimlab("inspect", "wave.csv")).stdout).toContain("1,500 rows (table)");
});

const python = process.env.SWIMLAB_PYTHON ?? "python3";

test.skipIf((await run(python, ["-c", "import safetensors.numpy"])).status !== 0)(
  "Python's safetensors reads a model",
  async () => {
    const script = `
import json, numpy, safetensors
with safetensors.safe_open("wave.safetensors", "numpy") as file:
    scaling = json.loads(file.metadata()["scaling"])
    h = (numpy.array([150, 0.5]) - scaling["input"]["shift"]) / scaling["input"]["scale"]
    affine = lambda i, h: h @ file.get_tensor(f"layers.{i}.weights") + file.get_tensor(f"layers.{i}.bias")
    print((affine(2, numpy.tanh(affine(0, h))) * scaling["output"]["scale"] + scaling["output"]["shift"]).item())`;
    expect(Number((await run(python, ["-c", script], folder)).stdout)).toBeCloseTo(wave(150, 0.5), 3);
  },
);

const saved = (times) => times.flatMap((t) => Array.from({ length: 60 }, (_, i) => [5 * i, t, wave(5 * i, t)]));

test("fit says which lines it held out, and which input limits it", async () => {
  write("saved.csv", csv(["x", "t", "u"], saved([0, 1, 2, 3, 4])));
  const { stdout } = await swimlab("fit", "saved.csv");
  expect(stdout).toMatch(/held out +3 of 5 values of t, \d+ of 60 values of x.*\nlimited by +the spacing of t: /);
});

test("with two saved times it says why there is no figure, and prints none", async () => {
  write("twice.csv", csv(["x", "t", "u"], saved([0, 1])));
  const { status, stdout } = await swimlab("fit", "twice.csv");
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining("nothing can check the model between the 2 values of t"),
  ]);
  expect(stdout).not.toContain("relativeL2");
});

test("predict counts the points in a gap of the data", async () => {
  write(
    "gap.csv",
    csv(
      ["x", "t", "u"],
      saved([0, 1, 2]).filter(([x]) => x < 100 || x > 200),
    ),
  );
  await swimlab("fit", "gap.csv", "--holdout", "0", "--out", "gap.safetensors");
  const { stderr } = await swimlab("predict", "gap.safetensors", "--at", "x=52,150", "--at", "t=0.5");
  expect(stderr).toMatch(/^note: far from every training point.*: 1 of 2 points\n$/);
});

test.skipIf((await run(python, ["-c", "import safetensors.numpy"])).status !== 0)(
  "Python's zlib gives a model's checksum",
  async () => {
    const script = `
import safetensors, zlib
with safetensors.safe_open("wave.safetensors", "numpy") as file:
    texts = file.metadata()
    stored = texts.pop("checksum")
    parts = [texts[key].encode() for key in sorted(texts)] + [file.get_tensor(key).tobytes() for key in sorted(file.keys())]
    print(zlib.crc32(b"".join(parts)) == int(stored))`;
    expect((await run(python, ["-c", script], folder)).stdout).toBe("True\n");
  },
);
