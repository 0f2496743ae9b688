import { row, tabulate } from "@swimlab/core-tensor";
import { Registry } from "@swimlab/plugin-api";
import activations from "@swimlab/rational-pau";
import { expect, test } from "vitest";
import { collocation, problemDataset, problemSize } from "./in-grids.ts";
import { solverOptions } from "./options.ts";
import { withConstants } from "./problem/document.ts";
import { context } from "./solving.fixture.ts";

function table(name, inputs) {
  const x = tabulate(5, inputs.length, (i) => i / 4);
  const u = tabulate(5, 1, (i) => Math.exp(i / 4));
  const size = { points: 5, inputs: inputs.length, outputs: 1 };
  return { name, size, generate: () => ({ x, u, inputs, outputs: ["u"], params: [] }) };
}
const datasets = [table("growth", ["x"]), table("plane", ["x", "y"])];
const environment = { backend: context.backend, registry: new Registry([activations, { name: "tables", datasets }]) };
const rod = { domain: { x: [0, 1] }, constants: { k: 1 }, equation: "u_xx = k^2*u", boundary: "u = exp(k*x)" };

test.each([
  ["the exact solution before a reference", { exact: "exp(x)", reference: "growth" }, 20_000, 1e-14],
  ["the reference", { reference: "growth" }, 5, 1e-14],
  ["a solve, for want of both", {}, 20_000, 1e-5],
])("a problem's dataset holds %s", async (_, known, points, tolerance) => {
  const { x, u } = await problemDataset({ ...rod, ...known }, environment);
  expect(problemSize({ ...rod, ...known }, environment)).toEqual({ points, inputs: 1, outputs: 1 });
  expect(x.rows).toBe(points);
  expect(Math.max(...u.data.map((value, i) => Math.abs(value - Math.exp(row(x, i)[0]))))).toBeLessThan(tolerance);
});

test("another constant drops the reference, and the same one keeps it", () => {
  const problem = { ...rod, reference: "growth" };
  expect(withConstants(problem, { k: 1 }).reference).toBe("growth");
  expect(withConstants(problem, { k: 2 })).toMatchObject({ constants: { k: 2 }, reference: undefined });
});

test.each([
  [{ reference: "plane" }, "reference: it has x,y and u, not x and one output"],
  [{ equation: "u_xx = 0", boundary: "u_x = 1" }, "a solve missed its tolerance"],
])("%j gives no dataset", (change, message) =>
  expect(problemDataset({ ...rod, ...change }, environment)).rejects.toThrow(message),
);

test("collocation refuses data without an equation", () =>
  expect(collocation.fit({}, solverOptions.parse({}), context)).rejects.toThrow("needs an equation"));
