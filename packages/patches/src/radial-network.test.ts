import { noScaling, Random, range, row, sum, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { Evaluator } from "@swimlab/network";
import { Samples } from "@swimlab/plugin-api";
import { describe, expect, test } from "vitest";
import { isotropicKernel } from "./kernel.ts";
import { fitRadialNetwork } from "./radial-network.ts";

const backend = localBackend();
const random = new Random(0);
const x = tabulate(60, 2, () => random.uniform(-1, 1));
const values = tabulate(60, 2, (i, j) => Math.sin((2 + j) * row(x, i)[0]) * row(x, i)[1] + 0.05 * random.normal());
const kernel = isotropicKernel(x, 0.7, 1e-2);

async function fit(u, rows, width, validation = { scored: range(0), units: [] }, noises = [1]) {
  const data = new Samples({ x, u, inputs: ["a", "b"], outputs: ["u", "v"], params: [] });
  return fitRadialNetwork(backend, data, { kernel, rows, width, noises, ...validation });
}

describe.each([
  ["an interpolant", 60],
  ["a regression", 20],
])("%s", (_, width) => {
  // The mean is that of the centres' values. Where the left-out rows sum to 0 as well, a refit takes the same one.
  const [single, unit] = [Int32Array.of(57), Int32Array.of(41, 45, 52)];
  const u = tabulate(60, 2, (i, j) => row(values, i)[j]);
  for (const j of [0, 1]) {
    const total = (rows) => sum(Array.from(rows, (i) => row(u, i)[j]));
    row(u, 57)[j] = 0;
    row(u, 52)[j] -= total(unit);
    row(u, 0)[j] -= total(range(width));
  }

  async function errorOfRefit(without, scored) {
    const rows = range(60).filter((i) => !without.includes(i));
    const { layers } = await fit(u, rows, Math.min(width, rows.length));
    using evaluator = new Evaluator({ input: noScaling(2), layers, output: noScaling(2) });
    const [found] = evaluator.evaluate(x);
    const squares = [...scored].flatMap((i) => [0, 1].map((j) => (row(found, i)[j] - row(u, i)[j]) ** 2));
    return sum(squares) / squares.length;
  }

  test("has the error of a refit without a row", async () => {
    const { heldOut } = await fit(u, range(60), width, { scored: single, units: [] });
    expect(heldOut / (await errorOfRefit(single, single))).toBeCloseTo(1, 8);
  });

  test("has the error of a refit without a whole unit, at that unit's rows inside the cell", async () => {
    const units = [{ factor: { kind: "groups" }, units: [{ places: unit, scored: 2 }] }];
    const { heldOut } = await fit(u, range(60), width, { scored: range(0), units });
    expect(heldOut / (await errorOfRefit(unit, unit.subarray(0, 2)))).toBeCloseTo(1, 8);
  });
});

test("a regression lowers the noise for as long as its error falls, and frees its tensors", async () => {
  const [before, validation] = [backend.bytesInUse, { scored: range(60), units: [] }];
  const noises = [1e4, 1e2, 1, 1e-6];
  const errors = [];
  for (const noise of noises) errors.push((await fit(values, range(60), 50, validation, [noise])).error);
  const { noise, error } = await fit(values, range(60), 50, validation, noises);
  expect(error).toBe(Math.min(...errors));
  expect(noises.slice(1, -1)).toContain(noise);
  expect(backend.bytesInUse).toBe(before);
});
