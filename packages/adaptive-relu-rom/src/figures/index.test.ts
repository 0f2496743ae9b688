import { InputError, matrix, noScaling, range, tabulate } from "@swimlab/core-tensor";
import { Evaluator } from "@swimlab/network";
import { describe, expect, test } from "vitest";
import { layersOf } from "../relu-network.ts";
import { cells, snapshots } from "./index.ts";

/** max(x − 0.35, 0) as a network, against a truth that is 0.25 higher right of that break. */
function refitted(x, inputs, params, testRows) {
  const layers = layersOf([
    { kind: "affine", weights: tabulate(x.cols, 1, (j) => Number(j === 0)), bias: matrix(1, 1, [-0.35]) },
    { kind: "affine", weights: matrix(1, 1, [1]), bias: matrix(1, 1) },
  ]);
  const graph = { input: noScaling(x.cols), layers, output: noScaling(1) };
  using evaluator = new Evaluator(graph);
  const [predicted] = evaluator.evaluate(x);
  const u = tabulate(x.rows, 1, (i) => predicted.data[i] && predicted.data[i] + 0.25);
  return { dataset: { x, u, inputs, outputs: ["u"], params }, graph, predicted, testRows };
}

/** Eleven values of each input from 0 to 1, the first running fastest. The last input's middle value is held out. */
function onGrid(inputs, params = []) {
  const x = tabulate(11 ** inputs.length, inputs.length, (i, j) => (Math.floor(i / 11 ** j) % 11) / 10);
  return refitted(
    x,
    inputs,
    params,
    range(x.rows).filter((i) => x.data[(i + 1) * x.cols - 1] === 0.5),
  );
}

async function draw(figure, refit, seconds = 60) {
  const record = { status: "ok", method: "adaptive-relu", measures: { fitSeconds: 1, testSnapshots: 1 } };
  const series = [{ label: "grown", configurations: [{ records: [record] }] }];
  const skipped = [];
  const context = {
    panels: () => [{ label: "ramp", series }],
    refit: async () => refit(),
    skip: (reason) => skipped.push(reason),
  };
  return { charts: await figure.draw(context, { seconds }), skipped };
}

/** Every value under a key, at any depth of a specification. */
const valuesUnder = (key, spec) =>
  Object.entries(spec ?? {}).flatMap(([name, value]) =>
    name === key ? [value] : typeof value === "object" ? valuesUnder(key, value) : [],
  );

describe("cells", () => {
  test("on a line, marks the first node past the break, and gives each cell its own error", async () => {
    const { charts } = await draw(cells, () => onGrid(["x"]));
    const [profile, errors] = charts[0].spec.vconcat[0].hconcat;
    expect(profile.layer[0].data.values).toEqual([{ at: 0.4 }]);
    const points = valuesUnder("values", errors).flat();
    expect(points.map(({ y }) => y)).toEqual(Array.from(range(11), (i) => expect.closeTo(i < 4 ? 0 : 0.25, 12)));
  });

  test("of snapshots in a plane, shows one that was held out", async () => {
    const { charts } = await draw(cells, () => onGrid(["x", "y", "mu"], ["mu"]));
    expect(JSON.stringify(valuesUnder("title", charts[0].spec))).toContain("breaking lines: grown, mu = 0.5");
  });

  test("draws nothing in three dimensions", async () => {
    expect(await draw(cells, () => onGrid(["x", "y", "z"]))).toEqual({ charts: [], skipped: [] });
  });
});

describe("snapshots", () => {
  test.each([[["x", "mu"]], [["x", "y", "mu"]]])("shows only the held-out parameter over %j", async (inputs) => {
    const { charts } = await draw(snapshots, () => onGrid(inputs, ["mu"]));
    expect(new Set(JSON.stringify(charts[0].spec).match(/mu = [\d.]+/g))).toEqual(new Set(["mu = 0.5"]));
  });

  test("says why a fit is left out", async () => {
    const stale = () => Promise.reject(new InputError("its data has changed"));
    expect(await draw(snapshots, stale)).toEqual({ charts: [], skipped: ["its data has changed"] });
    expect((await draw(snapshots, stale, 0.5)).skipped).toEqual([expect.stringContaining("0.5 seconds")]);
  });
});
