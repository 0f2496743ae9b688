import { InputError } from "@swimlab/core-tensor";
import { describe, expect, test, vi } from "vitest";
import { draw, fitOf, imageOf, rectangle, steps } from "./charts.fixture.ts";
import plugin from "./index.ts";

const grid = { method: ["slow", "quick"], width: [10, 20, 40], seed: [0, 1, 2] };
/** The seeds' factors are 4, 1 and 2, so the median is neither the middle seed's nor the mean. */
function outcome({ method, width = 10, seed = 2 }) {
  const factor = [4, 1, 2][seed];
  const slow = method === "slow";
  return { mse: factor / width ** (slow ? 2 : 1), fitSeconds: factor * width * (slow ? 10 : 1), parameters: 3 * width };
}
/** x, the median, and the range. */
const marksOf = (view, label) =>
  view.data.values.filter(({ series }) => series === label).map(({ x, y, low, high }) => [x, y, low, high]);
const layerOf = (view, type) => view.layer.find(({ mark }) => mark.type === type);

test.each(plugin.figures.map(({ name }) => name))("%s draws nothing where every trial failed", async (name) => {
  expect(await draw(name, grid, () => ({ status: "error" }))).toEqual([]);
});

describe("error", () => {
  test("joins the medians against the swept setting, in a band over the seeds", async () => {
    const [{ title, spec, texts }] = await draw("error", grid, outcome);
    const [view] = spec.concat;
    expect(title).toBe("Held-out MSE against width");
    expect(marksOf(view, "quick")).toEqual([10, 20, 40].map((width) => [width, 2 / width, 1 / width, 4 / width]));
    expect(marksOf(view, "slow")[2]).toEqual([40, 2 / 1600, 1 / 1600, 4 / 1600]);
    expect(view.data.values.every(({ banded }) => banded)).toBe(true);
    expect(view.encoding.x).toMatchObject({ field: "x", scale: { type: "log" }, axis: { values: [10, 20, 40] } });
    expect(layerOf(view, "line").encoding).toMatchObject({
      y: { field: "y", scale: { type: "log" } },
      color: { field: "series", scale: { domain: ["slow", "quick"] } },
    });
    expect(layerOf(view, "area").encoding).toMatchObject({ y: { field: "low" }, y2: { field: "high" } });
    expect(texts).toEqual(expect.arrayContaining(["wave", "width", "held-out MSE", "slow", "quick", "40"]));
  });

  test("has a panel for each dataset, and leaves out and counts failed trials", async () => {
    const failing = (point) => (point.dataset === "b" && point.seed === 0 ? { status: "crash" } : outcome(point));
    const [{ spec, caption }] = await draw("error", { ...grid, dataset: ["a", "b"] }, failing);
    expect(spec.concat.map((view) => [view.title, marksOf(view, "quick")[0]])).toEqual([
      ["a", [10, 0.2, 0.1, 0.4]],
      ["b", [10, expect.closeTo(0.15, 12), 0.1, 0.2]],
    ]);
    expect(caption).toContain("Failed trials are left out: 6.");
  });

  test("keeps an error of zero, and evenly spaced settings, on linear axes", async () => {
    const [{ spec }] = await draw("error", { width: [1, 2, 3] }, ({ width }) => ({ mse: 10 * (3 - width) }));
    const [view] = spec.concat;
    expect([view.encoding.x.scale.type, layerOf(view, "line").encoding.y.scale.type]).toEqual(["linear", "linear"]);
    expect(view.data.values.map(({ y }) => y)).toEqual([20, 10, 0]);
  });

  test("gives each method a row where nothing is swept", async () => {
    const [{ title, spec }] = await draw("error", { ...grid, width: 10 }, outcome);
    const [view] = spec.concat;
    expect([title, view.encoding.y.field]).toEqual(["Held-out MSE", "series"]);
    expect(layerOf(view, "circle").encoding.x.field).toBe("y");
    expect(marksOf(view, "slow")).toEqual([[0, 0.02, 0.01, 0.04]]);
  });
});

test.each([
  [1, "Each trial had the machine to itself."],
  [2, "Trials shared the machine."],
])("time shows the time to fit, and says what %i worker(s) mean for it", async (workers, remark) => {
  const [{ title, caption, spec, texts }] = await draw("time", grid, (point) => ({ ...outcome(point), workers }));
  expect([title, caption]).toEqual(["Time to fit against width", expect.stringContaining(remark)]);
  expect(marksOf(spec.concat[0], "slow")).toEqual([10, 20, 40].map((n) => [n, 20 * n, 10 * n, 40 * n]));
  expect(texts).toContain("time to fit (s)");
});

test("accuracy-time sets the median error against the median time, with bars", async () => {
  const [{ title, spec }] = await draw("accuracy-time", grid, outcome);
  const [view] = spec.concat;
  expect([title, view.encoding.x.title]).toEqual(["Held-out MSE against time to fit", "time to fit (s)"]);
  expect(marksOf(view, "quick")).toEqual([10, 20, 40].map((n) => [2 * n, 2 / n, 1 / n, 4 / n]));
  expect(view.data.values.some(({ banded }) => banded)).toBe(false);
});

test("parameters pools the shapes of about one size into a band", async () => {
  const shapes = [
    { method: "deep", width: 100, depth: 1, mse: 8 },
    { method: "deep", width: 53, depth: 2, mse: 2 },
    { method: "deep", width: 37, depth: 3, mse: 4 },
    { method: "deep", width: 100, depth: 3, mse: 1 },
    { method: "flat", width: 50, mse: 7 },
    { method: "flat", width: 200, mse: 5 },
  ];
  const measures = ({ method, width, depth }) => ({
    parameters: width * (depth ?? 1),
    mse: shapes.find((shape) => shape.method === method && shape.width === width && shape.depth === depth).mse,
  });
  const points = shapes.map(({ mse, ...point }) => point);
  const [{ title, caption, spec }] = await draw("parameters", points, measures);
  const [view] = spec.concat;
  expect([title, view.encoding.x.title]).toEqual(["Held-out MSE against parameters", "parameters"]);
  expect(caption).toContain("a band spans all shapes");
  expect(view.data.values.map(({ series, x, y, low, high, banded }) => [series, x, y, low, high, banded])).toEqual([
    ["deep", 106, 4, 2, 8, true],
    ["deep", 300, 1, 1, 1, true],
    ["flat", 50, 7, 7, 7, false],
    ["flat", 200, 5, 5, 5, false],
  ]);
});

const lossCurve = (factor = 1) => ({
  step: [0, 10, 20, 30],
  seconds: [1, 2, 3, 4],
  train: [factor, 0.01, 1e-4, 0],
  validation: [2, 0.2, 0.02, 0.002],
  marks: [{ step: 15, label: "new neuron" }],
});

describe("time-to-error", () => {
  test("takes each seed's quickest size, and ends where half the seeds never get there", async () => {
    const [{ spec }] = await draw("time-to-error", grid, outcome, { options: { errors: [0.03, 0.5, 0.1] } });
    const [view] = spec.concat;
    // For 0.1, the seeds need widths 40, 10 and 20. Only one seed ever reaches 0.03.
    expect(marksOf(view, "quick")).toEqual([
      [0.5, 20, 10, 40],
      [0.1, 40, 10, 160],
    ]);
    expect(marksOf(view, "slow")[2]).toEqual([0.03, 200, 100, 800]);
    expect(view.encoding.x).toMatchObject({ title: "MSE to reach", scale: { reverse: true } });
  });

  test("lets a training stop early by its validation error, at round targets", async () => {
    const trained = () => ({ mse: 0.002, fitSeconds: 5, artifacts: { lossCurve: lossCurve() } });
    const [{ spec }] = await draw("time-to-error", { method: "bp" }, trained);
    const seconds = Object.fromEntries(marksOf(spec.concat[0], "bp"));
    expect(seconds).toMatchObject({ 2: 1, 1: 2, 0.2: 2, 0.1: 3, 0.01: 4, 0.002: 4 });
    expect(seconds[0.001]).toBeUndefined();
  });
});

describe("loss", () => {
  const trained = (point) => ({ ...outcome(point), artifacts: { lossCurve: lossCurve(10 + point.seed) } });
  const pointsOf = (view, wanted) =>
    view.layer[0].data.values.filter(({ kind }) => kind === wanted).map(({ x, y }) => `${x}: ${y}`);

  test("shows the seed with the median error, its events, and no loss of zero", async () => {
    const [{ spec, texts }] = await draw("loss", { method: "bp", seed: [0, 1, 2] }, trained);
    const [view] = spec.concat;
    expect(pointsOf(view, "training")).toEqual(["0: 12", "10: 0.01", "20: 0.0001"]);
    expect(pointsOf(view, "validation")).toEqual(["0: 2", "10: 0.2", "20: 0.02", "30: 0.002"]);
    expect(layerOf(view, "point").data.values).toMatchObject([{ x: 20, y: 1e-4 }]);
    expect([view.encoding.x.scale.type, view.encoding.y.scale.type]).toEqual(["linear", "log"]);
    expect(texts).toEqual(expect.arrayContaining(["step", "MSE", "new neuron", "training", "validation"]));
  });

  test("runs against time on request, and says when it shows only some configurations", async () => {
    const options = { x: "seconds", series: 2 };
    const [{ title, caption, spec }] = await draw("loss", { width: [1, 2, 3], seed: 0 }, trained, { options });
    expect([title, caption]).toEqual(["Loss against time", expect.stringContaining("2 of 3 configurations")]);
    expect(pointsOf(spec.concat[0], "training")).toEqual(Array(2).fill(["1: 10", "2: 0.01", "3: 0.0001"]).flat());
  });

  test("is absent for methods that record no curve", async () => expect(await draw("loss", grid, outcome)).toEqual([]));
});

describe("maps", () => {
  const truth = (x, y = 0) => x + 3 * y;
  /** Each fit is off by its recorded error, everywhere. */
  const refitOn = (inputs, points) =>
    vi.fn(async ({ measures }) => fitOf(inputs, points, truth, (...point) => truth(...point) + measures.mse));
  const unlimited = { seconds: 1e6, columns: 2 };

  test("shows the median seed's prediction and error, each on one scale for all fits", async () => {
    const refit = refitOn(["x", "y"], rectangle);
    const [{ spec, texts }] = await draw("maps", grid, outcome, { refit, options: unlimited });
    expect(refit.mock.calls.map(([{ method, options, seed }]) => `${method} ${options.width} ${seed}`)).toEqual([
      "slow 10 2",
      "slow 40 2",
      "quick 10 2",
      "quick 40 2",
    ]);
    const [predictions, errors] = spec.hconcat[1].vconcat.map(({ vconcat }) => vconcat.flatMap((row) => row.hconcat));
    const { scale } = imageOf(predictions[0]);
    expect(scale.domain).toEqual([0, 5]);
    expect(imageOf(spec.hconcat[0], scale).at(0.52, 0.77)).toBeCloseTo(truth(0.52, 0.77), 1);
    [2 / 100, 2 / 1600, 2 / 10, 2 / 40].forEach((error, i) => {
      expect(imageOf(predictions[i], scale).at(0.52, 0.77)).toBeCloseTo(truth(0.52, 0.77) + error, 1);
      expect(imageOf(errors[i], imageOf(errors[0]).scale).at(0.52, 0.77) / error).toBeCloseTo(1, 1);
    });
    expect(texts).toEqual(expect.arrayContaining(["truth", "quick, width 40", "seed 2, mse 5.0e-2", "|error|"]));
  });

  test("draws lines for one input: a column for each width, with the errors below", async () => {
    const refit = refitOn(
      ["x"],
      steps(4).map((x) => [x]),
    );
    const [{ spec }] = await draw("maps", grid, outcome, { refit, options: unlimited });
    const starts = ({ title, layer }) => [
      title,
      layer.map(({ data }) => `${data.values[0].label} ${data.values[0].y}`),
    ];
    expect(spec.concat.map(starts)).toEqual([
      ["width 10", ["truth 0", "slow 0.02", "quick 0.2"]],
      ["width 40", ["truth 0", "slow 0.00125", "quick 0.05"]],
      ["width 10", ["slow 0.02", "quick 0.2"]],
      ["width 40", ["slow 0.00125", "quick 0.05"]],
    ]);
  });

  test("refits only the quickest that its seconds allow, and says so", async () => {
    const [refit, skip] = [refitOn(["x", "y"], rectangle), vi.fn()];
    const [{ caption }] = await draw("maps", grid, outcome, { refit, options: { seconds: 100, columns: 2 } });
    expect(refit.mock.calls.map(([{ measures }]) => measures.fitSeconds)).toEqual([20, 80]);
    expect(caption).toContain("The 2 slowest fits are left out");
    expect(await draw("maps", grid, outcome, { refit, skip, options: { seconds: 1 } })).toEqual([]);
    expect(skip).toHaveBeenCalledWith(expect.stringContaining("take longer"));
  });

  test("has nothing for three inputs, and reports data that has changed", async () => {
    const cube = refitOn(
      ["x", "y", "z"],
      steps(3).map((x) => [x, x, x]),
    );
    expect(await draw("maps", grid, outcome, { refit: cube })).toEqual([]);
    const [refit, skip] = [() => Promise.reject(new InputError("its data has changed")), vi.fn()];
    expect(await draw("maps", grid, outcome, { refit, skip })).toEqual([]);
    expect(skip).toHaveBeenCalledWith("wave: its data has changed");
  });
});
