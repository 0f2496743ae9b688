import { validate } from "@swimlab/plugin-api";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadRegistry } from "../../../project/src/plugins/load.ts";
import { expandGrid } from "./expand.ts";
import { applyOverrides } from "./overrides.ts";
import { gridSchema } from "./schema.ts";

const registry = await loadRegistry();
const gridOf = (keys) => validate(gridSchema, { datasets: ["burgers"], methods: ["swim"], ...keys });
const expand = (keys, folder = "/project") => expandGrid(gridOf(keys), registry, folder);
const swim = (options, keys) => expand({ methods: [{ method: "swim", ...options }], ...keys });
const column = (points, ...keys) =>
  points.map(({ options, datasetOptions, seed, method, dataset }) => {
    const flat = { ...options, ...datasetOptions, seed, method: method.name, dataset: dataset.name };
    return keys.length === 1 ? flat[keys[0]] : keys.map((key) => flat[key]).join(" ");
  });
const ids = (points) => points.map(({ id }) => id);

describe("axes", () => {
  test("belong to the entry that holds them", () => {
    const points = expand({
      seeds: [0, 1, 2],
      datasets: ["burgers", { file: "run.csv", inputs: ["x", "t"], outputs: ["u"], noise: [0, 0.1] }],
      methods: [
        { method: "a-swim", width: [100, 400], selection: ["variance", "cosine"] },
        { method: "swim", activation: ["relu", "tanh"] },
      ],
    });
    expect(new Set(ids(points)).size).toBe(3 * (1 + 2) * (4 + 2));
  });

  test("are not made of an option that is itself a list", () => {
    expect(column(swim({ interval: [-1, 1] }), "interval")).toEqual([[-1, 1]]);
    expect(
      swim({
        interval: [
          [-1, 1],
          [0, 2],
        ],
      }),
    ).toHaveLength(2);
  });

  test("advance together when paired", () => {
    const points = swim({ width: [10, 20], ridge: [0.1, 0.2], between: [1, 2], paired: ["width", "ridge"] });
    expect(column(points, "width", "ridge", "between")).toEqual(["10 0.1 1", "10 0.1 2", "20 0.2 1", "20 0.2 2"]);
  });

  test.each([
    ["width", { from: 50, to: 400, factor: 2 }, [50, 100, 200, 400]],
    ["width", { from: 30, to: 10, step: 10 }, [30, 20, 10]],
    ["width", { from: 10, to: 100, count: 3, scale: "log" }, [10, 32, 100]],
    ["ridge", { from: 0, to: 0.3, step: 0.1 }, [0, 0.1, 0.2, 0.3]],
    ["ridge", { from: 1e-8, to: 1e-2, count: 4, scale: "log" }, [1e-8, 1e-6, 1e-4, 1e-2]],
  ])("take a range: %s %j", (key, range, values) => {
    expect(column(swim({ [key]: range }), key)).toEqual(values);
  });
});

describe("a trial's id", () => {
  test("is the same with defaults spelt out, keys reordered, a label changed or the project moved", () => {
    const file = { file: "data/run.csv" };
    const plain = swim({ width: 10 }, { datasets: [file] });
    const method = { activation: "tanh", width: 10, method: "swim" };
    expect(ids(expand({ methods: [method], datasets: [{ ...file, name: "x", noise: 0 }] }, "/b"))).toEqual(ids(plain));
  });

  test("survives any widening of the grid", () => {
    const widths = fc.uniqueArray(fc.integer({ min: 1, max: 50 }), { minLength: 1 });
    fc.assert(
      fc.property(widths, widths, (some, more) => {
        const wide = swim({ width: [...more, ...some] }, { seeds: [1, 0] });
        expect(ids(wide)).toEqual(expect.arrayContaining(ids(swim({ width: some }))));
        expect(wide).toHaveLength(2 * new Set([...some, ...more]).size);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

test("different files of one name are different datasets", () => {
  const points = expand({ datasets: [{ file: "a/run.csv" }, { file: "b/run.csv" }] });
  expect(column(points, "dataset")).toEqual(["run.csv", "run.csv (2)"]);
});

test("exclude removes what matches all keys of a rule, and include adds whatever it says", () => {
  const exclude = [{ width: 20, seed: 1 }, { width: [30, 40] }];
  const include = [{ method: "swim", width: 40, seed: 7 }];
  const points = swim({ width: [10, 20, 30, 40] }, { seeds: [0, 1], exclude, include });
  expect(column(points, "width", "seed")).toEqual(["10 0", "10 1", "20 0", "40 7"]);
});

describe("sampling", () => {
  const space = { width: { from: 1, to: 10_000, step: 1 }, ridge: { from: 1e-12, to: 1, scale: "log" } };
  const sampled = (sample) => swim(space, { seeds: [0, 1, 2], sample });

  test("keeps to its budget with whole settings, and a larger budget only adds", () => {
    expect(sampled({ trials: 20 })).toHaveLength(18);
    expect(ids(sampled({ trials: 60 })).slice(0, 18)).toEqual(ids(sampled({ trials: 20 })));
    expect(ids(sampled({ trials: 20, seed: 1 }))).not.toEqual(ids(sampled({ trials: 20 })));
  });

  test("spreads a logarithmic range evenly over its decades", () => {
    const ridges = column(sampled({ trials: 1500 }), "ridge");
    expect(ridges.filter((ridge) => ridge < 1e-6).length / 1500).toBeCloseTo(0.5, 1);
  });

  test("uses up a small space", () => {
    expect(column(swim({ width: [1, 2, 3] }, { sample: { trials: 100 } }), "width").sort()).toEqual([1, 2, 3]);
  });
});

const method = (options) => ({ methods: ["a-swim", { method: "swim", ...options }] });
const huge = { from: 1, to: 1e9, step: 1 };

test.each([
  [{ seed: [0] }, 'seed: unknown key "seed"; did you mean "seeds"?'],
  [{ methods: ["swin"] }, 'methods[0]: unknown method "swin"; did you mean "swim"?'],
  [method({ widht: 3 }), /^methods\[1\].widht: .*did you mean "width"/],
  [method({ selection: ["cosine", "varaince"] }), /^methods\[1\].selection: .*did you mean "variance"/],
  [method({ width: [] }), "methods[1].width: an axis needs at least one value"],
  [method({ width: { from: 1, to: 5 } }), 'methods[1].width: a range needs "step"'],
  [method({ width: [1, 2], ridge: [1], paired: ["width", "ridge"] }), "width has 2, ridge has 1"],
  [{ datasets: ["burger"] }, 'datasets[0]: unknown dataset "burger"; did you mean "burgers"?'],
  [{ datasets: [{ file: "a.csv", input: ["x"] }] }, /^datasets\[0\].input: .*did you mean "inputs"/],
  [{ datasets: [{ formula: "x", domain: { x: ["0", "1"] }, points: "9" }] }, "datasets[0].domain.x[0]: "],
  [{ exclude: [{ activation: "tahn" }] }, /^exclude\[0\].activation: .*did you mean "tanh"/],
  [{ exclude: [{ method: "swim" }] }, "no trial is left"],
  [{ seeds: huge, ...method({ width: huge }) }, /trials, and the limit is 100,000/],
  [{ seeds: [0, 1], sample: { trials: 1 } }, "already takes 2 trials"],
])("refuses %j", (keys, message) => {
  expect(() => expand(keys)).toThrow(message);
});

describe("overrides", () => {
  const grid = gridOf({
    methods: [
      { method: "a-swim", width: 5 },
      { method: "swim", width: 6 },
    ],
  });
  const set = async (...assignments) => expandGrid(await applyOverrides(grid, assignments, registry), registry, "/");

  test.each([
    [["width=1,2"], "width", [1, 2, 1, 2]],
    [["swim.width=9"], "width", [5, 9]],
    [["methods[0].width={from: 1, to: 2, step: 1}"], "width", [1, 2, 6]],
    [["methods=swim"], "width", [6]],
    [["loss=cosine"], "loss", ["cosine", undefined]],
    [["methods=a-swim", "activation=rational(5,3),tanh"], "activation", ["rational(5,3)", "tanh"]],
    [["seeds=3"], "seed", [3, 3]],
    [["noise=0.5"], "noise", [0.5, 0.5]],
  ])("%j", async (assignments, key, values) => {
    expect(column(await set(...assignments), key)).toEqual(values);
  });

  test.each([
    ["widht=1", 'did you mean "width"?'],
    ["width", "expected key=value"],
    ["width=1,", "a value is missing"],
    ["methods[2].width=1", "no index of that list"],
    ["plugins=a.ts", "--plugin"],
  ])("refuse %s", (assignment, message) => expect(set(assignment)).rejects.toThrow(message));
});
