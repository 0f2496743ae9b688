import { linkSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { fixture, folder, written } from "../files.fixture.ts";
import { checkDestination, checkOutput, isReplaceable, readDataset, writeDataset } from "../index.ts";
import { OUTPUT_KINDS } from "./output-kinds.ts";

function safetensors(metadata) {
  const header = JSON.stringify({ __metadata__: metadata, w: { dtype: "F64", shape: [1], data_offsets: [0, 8] } });
  const bytes = Buffer.from(`${"\0".repeat(8)}${header}${"\0".repeat(8)}`);
  bytes.writeUInt32LE(header.length);
  return bytes;
}

const firstRelease = (name) => readFileSync(new URL(`first-release/${name}`, import.meta.url));
const [png, svg] = [firstRelease("chart.png"), firstRelease("chart.svg.txt")];
/** The chart's header, and as many rows of other pixels. */
const otherPng = Buffer.concat([
  png.subarray(0, 41),
  deflateSync(Buffer.alloc((1 + 4 * png.readUInt32BE(16)) * png.readUInt32BE(20), 1)),
]);
await writeDataset(join(folder, "saved.npz"), await readDataset(fixture("grid.npz")));

test.each([
  ["a model", safetensors({ format: "swimlab", version: "1" }), ["model"]],
  ["a newer model, its keys reordered", safetensors({ version: "99", layers: "[]", format: "swimlab" }), ["model"]],
  ["a model that is cut short", safetensors({ format: "swimlab" }).subarray(0, 50), ["model"]],
  ["PyTorch's safetensors", safetensors({ format: "pt", about: '{"format":"swimlab"}' }), []],
  ["safetensors without metadata", safetensors(undefined), []],
  ["PyTorch's ONNX", "\x08\x08\x12\x07pytorch\x1a\x052.1.0:\0", []],
  ["a saved dataset", readFileSync(join(folder, "saved.npz")), ["dataset"]],
  ["a user's archive", readFileSync(fixture("grid.npz")), []],
  ["half an archive", readFileSync(fixture("grid.npz")).subarray(0, 99), []],
  ["an array", readFileSync(fixture("table.npy")), ["array"]],
  ["HDF5", readFileSync(fixture("grid.h5")), []],
  ["the first release's PNG", png, ["picture"]],
  ["the first release's SVG", svg, ["picture"]],
  ["another PNG", otherPng, []],
  ["another chart by Vega", svg.toString().replaceAll("#1f2933", "#000"), []],
  ["a web page", `<!doctype html>\n${"<b> ".repeat(1e5)}`, []],
  ["a grid", '{ "format": 1, "datasets": ["burgers"] }', []],
  ["a table", "x,u\n1,2\n", ["table"]],
  ["notes", "# Results\n\n12 trials: all went well.\n", ["table"]],
  ["a report with CRLF", "# widths\r\n\r\n1,200 trials: 1,199 succeeded, 1 failed.\r\n", ["report"]],
  ["an empty file", "", Object.keys(OUTPUT_KINDS)],
])("%s may be replaced only by its kind", async (_, contents, kinds) => {
  const file = written(contents, "existing");
  for (const kind of Object.keys(OUTPUT_KINDS))
    expect(await isReplaceable(file, kind), kind).toBe(kinds.includes(kind));
});

test.each([".onnx", ".npz", ".PNG", ".svg", ".npy", ".csv"])("a name in %s does not replace a model", (ending) =>
  expect(checkDestination(written(safetensors({ format: "swimlab" }), `model${ending}`))).rejects.toThrow(
    `model${ending}: it exists and is no `,
  ),
);

test("an input is refused under each of its names", async () => {
  const input = written("x,u\n1,2\n", "input.csv");
  const [soft, hard] = [join(folder, "soft.csv"), join(folder, "hard.csv")];
  symlinkSync(input, soft);
  linkSync(input, hard);
  for (const name of [soft, hard, relative(".", input), `${folder}/./input.csv`]) {
    await expect(checkDestination(name, [input])).rejects.toThrow(`it is the input ${input}`);
    await expect(checkDestination(input, [name])).rejects.toThrow("it is the input");
  }
});

test("a file too large to read whole is told by its start", async () => {
  const file = written(safetensors({ format: "pt" }), "large.safetensors");
  truncateSync(file, 2 ** 32);
  await expect(checkOutput(file, "model")).rejects.toThrow("is no model file");
});
