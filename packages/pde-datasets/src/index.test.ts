import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readDataset } from "@swimlab/data-io";
import { describe, expect, test } from "vitest";
import { fieldOf, registry } from "./field.fixture.ts";

test.each([
  ["kdv-sine", [512, -20, 20 - 40 / 512], [201, 0, 40]],
  ["advection", [300, -20, 20], [300, 0, 40]],
  ["euler-bernoulli", [300, -20, 20], [300, 0, 40]],
  ["burgers", [256, -1, 1], [100, 0, 0.99]],
  ["discontinuous-trivial", [300, -20, 20], [300, 0, 40]],
  ["discontinuous-complicated", [300, -20, 20], [300, 0, 40]],
])("%s has the paper's grid and protocol", async (name, ...axes) => {
  const { dataset, x, t } = await fieldOf(name);
  expect([x, t].map((axis) => [axis.length, axis[0], axis.at(-1)])).toEqual(axes);
  expect(registry.get("datasets", name)).toMatchObject({
    trainPoints: 10_000,
    size: { points: dataset.x.rows, inputs: 2, outputs: 1 },
  });
  expect(dataset.u.data.every(Number.isFinite)).toBe(true);
});

const data = fileURLToPath(new URL("../../../../shared/data/", import.meta.url));

describe.skipIf(!existsSync(data))("public data", () => {
  test.each([
    ["kdv-sine", "deephpms/KdV_sine.mat", 1],
    ["burgers", "pinns/burgers_shock.mat", 5],
    ["burgers(1)", "pinns/burgers_shock.mat", 1],
  ])("%s agrees with %s at every point", async (name, file, factor) => {
    const theirs = await readDataset(data + file, { inputs: ["x", "t"], outputs: ["usol"] });
    const { dataset, x, t, dx, dt, u } = await fieldOf(name);
    let most = 0;
    for (let row = 0; row < theirs.x.rows; row++) {
      const [place, time] = theirs.x.data.subarray(2 * row);
      const [i, j] = [Math.round((place - x[0]) / dx), Math.round(time / dt)];
      const gaps = [place - x[i], time - t[j], factor * theirs.u.data[row] - u(i, j)];
      most = Math.max(most, ...gaps.map(Math.abs));
    }
    console.log(name, most);
    expect(theirs.x.rows).toBe(dataset.x.rows);
    expect(most).toBeLessThan(1e-6);
  });
});
