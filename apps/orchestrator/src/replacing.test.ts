// Each command replaces its own earlier output, and refuses anything else before it changes a file.
import { copyFileSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fit } from "../../../packages/library/src/fit.ts";
import { loadModel, report, saveModel } from "../../../packages/library/src/index.ts";
import { sweep } from "../../../packages/library/src/sweep.ts";
import { product, resultsOf, stored } from "../../../packages/reports/src/results.fixture.ts";
import { project } from "../../../packages/sweeps/src/project.fixture.ts";
import { waveTable } from "./fit/commands.fixture.ts";

const MODEL = join(import.meta.dirname, "../fixtures/format-1/a-swim.safetensors");
const FOREIGN_MODEL = '\x1f\0\0\0\0\0\0\0{"__metadata__":{"format":"pt"}}';
const FIT = ["fit", "wave.csv", "--method", "swim", "--set", "width=10"];
const grid = { datasets: [{ file: "wave.csv" }], methods: [{ method: "swim", width: [4, 8] }] };
const results = (outcome = () => ({ mse: 1 })) => stored(resultsOf(product({ width: [1, 2] }), outcome));

test.each([
  [[...FIT, "--out"], "out.safetensors", FOREIGN_MODEL],
  [[...FIT, "--holdout", "0.1", "--out", "model", "--plot"], "out.png", "\x89PNG of a photograph"],
  [[...FIT, "--holdout", "0.1", "--out", "model", "--plot"], "out.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>'],
  [["export", MODEL, "--out"], "out.onnx", "\x08\x08\x12\x07pytorch"],
  [["data", "wave.csv", "--out"], "out.npz", "PK\x03\x04 of a user"],
  [["data", "wave.csv", "--out"], "out.csv", FOREIGN_MODEL],
  [["predict", MODEL, "wave.csv", "--out"], "out.npy", FOREIGN_MODEL],
])("%j %s", async (words, name, foreign) => {
  const { exp, names, read, write } = project({ "wave.csv": waveTable(200), [name]: foreign });
  expect(await exp(...words, name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("it exists and is no"),
  });
  expect([read(name), names(".")]).toEqual([foreign, [name, "wave.csv"]]);
  write(name, "");
  for (let run = 0; run < 2; run++) expect(await exp(...words, name)).toMatchObject({ status: 0 });
});

test("the library keeps the same rule", async () => {
  const { path, read } = project({ "wave.csv": waveTable(200), weights: FOREIGN_MODEL, "logo.svg": "<svg/>" });
  await expect(saveModel(path("weights"), await loadModel(MODEL))).rejects.toThrow("is no model file");
  const settings = { method: "swim", options: { width: 10 }, plot: path("logo.svg") };
  await expect(fit(path("wave.csv"), settings)).rejects.toThrow("is no picture");
  expect([read("weights"), read("logo.svg")]).toEqual([FOREIGN_MODEL, "<svg/>"]);
});

test.each(["md", "csv", "json", "latex", "html"])("a report in %s is replaced by the next", async (format) => {
  const { path, read } = project();
  for (const outcome of [() => ({ mse: 1 }), () => null, () => ({ status: "crash", error: "gone" }), undefined]) {
    const text = await report(await results(outcome), { format, out: path("report"), figure: [] });
    expect(read("report")).toBe(text);
  }
});

test("a report replaces nothing of its sweep's or of the user's", async () => {
  const notes = { "notes.md": "# Notes\n\nMine.\n", "paper.tex": "% Mine\n", "other.csv": "a,b\n1,2\n" };
  const { cwd, path, stored } = project({ "grid.json": grid, "wave.csv": waveTable(200), ...notes });
  const { folder } = await sweep("grid.json", { cwd });
  copyFileSync(MODEL, path("model.safetensors"));
  symlinkSync(path("grid.json"), path("link.md"));
  const own = ["grid.json", "link.md", "wave.csv", "results/grid/sweep.json", `results/grid/trials/${stored()[0]}`];
  for (const out of [...own, "model.safetensors", ...Object.keys(notes)].map(path)) {
    const before = readFileSync(out);
    for (const format of [undefined, "csv"]) {
      await expect(report(folder, { out, format }), out).rejects.toMatchObject({ name: "InputError" });
    }
    expect(readFileSync(out)).toEqual(before);
  }
});

test("a report that is a sweep's data is an input", async () => {
  const { path } = project();
  const out = path("errors.csv");
  await report(await results(), { out });
  const folder = await stored(resultsOf([{}], () => ({ mse: 1 }), { datasets: { wave: { file: out } } }));
  await expect(report(folder, { out })).rejects.toThrow("it is the input");
});

test("figures replace figures, and one that is refused stops the whole report", async () => {
  const { path, names, write } = project();
  const [folder, figure] = [await results(), ["error"]];
  for (let run = 0; run < 2; run++) await report(folder, { figure, figures: path("first") });
  const [name] = names("first");
  write(`second/${name}`, "mine");
  await expect(report(folder, { figure, figures: path("second"), out: path("report.md") })).rejects.toThrow(name);
  expect([names("."), names("second")]).toEqual([["first", "second"], [name]]);
});

test("a sweep and a merge leave another program's files alone", async () => {
  const foreign = '{"format": 1, "frequencies": [50, 60]}';
  const files = { "grid.json": grid, "wave.csv": waveTable(200), "rig/sweep.json": foreign, "one/.reserve": "mine" };
  const { cwd, exp, names, read } = project(files);
  await sweep("grid.json", { cwd, out: "one" });
  for (const words of [
    ["sweep", "grid.json"],
    ["merge", "one"],
  ]) {
    expect(await exp(...words, "--out", "rig")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("in the way"),
    });
  }
  expect([names("rig"), read("rig/sweep.json"), read("one/.reserve")]).toEqual([["sweep.json"], foreign, "mine"]);
});
