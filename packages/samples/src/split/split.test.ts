import { entry, linspace, Random, range, sum, tabulate } from "@swimlab/core-tensor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Samples } from "../samples.ts";
import { holdoutOf, split } from "./split.ts";
import { structureOf } from "./structure.ts";

const random = new Random(0);
const line = (count) => [...linspace(0, 1, count)];
const cloud = (count, inputs) => Array.from({ length: count }, () => line(inputs).map(() => random.uniform()));
/** Every combination of the parts' values or points. */
const crossed = (...parts) => parts.reduce((points, part) => points.flatMap((p) => part.map((q) => p.concat(q))), [[]]);
const polar = ([turn, radius, ...rest]) => [
  radius * Math.cos(2 * Math.PI * turn),
  radius * Math.sin(2 * Math.PI * turn),
  ...rest,
];

/** In shuffled order. */
function datasetOf(points, { names = "abcd", params = "", value = (point) => sum(point) } = {}) {
  const order = random.sample(points.length);
  return {
    x: tabulate(points.length, points[0].length, (i, j) => points[order[i]][j]),
    u: tabulate(points.length, 1, (i) => value(points[order[i]])),
    inputs: [...names].slice(0, points[0].length),
    outputs: ["u"],
    params: [...params],
  };
}
const named = ({ kind, inputs, count }) => `${count} ${kind} ${inputs.map((j) => "abcd"[j]).join("")}`;
const foldsOf = (dataset, design, seed = 0) =>
  split(dataset, structureOf(dataset), range(dataset.x.rows), design, new Random(seed));
const valuesAt = ({ x }, rows, j) => new Set(Array.from(rows, (i) => entry(x, i, j)));

const saved = crossed(line(200), line(11));
const scattered = cloud(2000, 2);

test.each([
  ["a grid", saved, ["11 values b", "200 values a"]],
  [
    "a graded grid",
    crossed(
      line(40).map((s) => 1e6 ** s),
      [0, 1e-3, 2e-3, 0.5, 1],
    ),
    ["5 values b", "40 values a"],
  ],
  ["a masked grid", crossed(line(21), line(31)).filter(([a, b]) => a < 0.5 || b < 0.5), ["21 values a", "31 values b"]],
  ["a grid with a duplicate", [...saved, saved[7]], ["11 values b", "200 values a"]],
  [
    "a grid, half in single precision",
    saved.map((p, i) => (i % 2 ? p.map(Math.fround) : p)),
    ["11 values b", "200 values a"],
  ],
  ["times that jitter", saved.map(([a, b]) => [a, b + 1e-3 * random.uniform()]), ["11 values b", "200 values a"]],
  ["a time beside its step", saved.map(([a, b]) => [a, b, 10 * b]), ["11 combinations bc", "200 values a"]],
  ["stacked runs", crossed(line(80), cloud(12, 3)), ["12 combinations bcd", "80 values a"]],
  [
    "runs with steps of their own",
    crossed(line(80), cloud(12, 2)).map(([, ...k]) => [random.uniform(), ...k]),
    ["12 combinations bc", "960 points a"],
  ],
  ["a mesh at several times", crossed(cloud(300, 2), line(6)), ["6 values c", "300 combinations ab"]],
  [
    "a symmetric mesh",
    crossed(
      cloud(400, 2).flatMap(([a, b]) => [
        [a, b],
        [a, -b],
      ]),
      line(30),
    ),
    ["30 values c", "800 combinations ab"],
  ],
  [
    "a polar grid",
    crossed(line(101).slice(1), [1, 1.2, 1.4, 1.6, 1.8, 2]).map(polar),
    ["6 curves ab", "600 points ab"],
  ],
  [
    "sheared sheets",
    crossed(line(30), line(30), line(4)).map(([a, b, c]) => [a + b / 7 + c / 11, b + a / 13, c + (a * b) / 5]),
    ["4 curves abc", "3600 points abc"],
  ],
  ["one curve", line(300).map((turn) => polar([0.9 * turn, 1])), ["300 points ab"]],
  ["scattered points", scattered, ["2000 points ab"]],
  [
    "rounded scattered points",
    scattered.map((p) => p.map((value) => +value.toFixed(3))),
    [expect.stringMatching(/^\d+ points ab$/)],
  ],
  ["scattered points, each three times", [...scattered, ...scattered, ...scattered], ["2000 points ab"]],
  ["a constant column", line(50).map((a) => [a, 3]), ["50 points a"]],
])("finds the structure of %s", (_, points, factors) => {
  const structure = structureOf(datasetOf(points));
  expect(structure.factors.map(named)).toEqual(factors);
  expect(structure.obstacle).toBeUndefined();
});

test.each([
  ["two saved times", crossed(line(50), [0, 1]), "xt"],
  ["two values of a load", crossed(line(50), [10, 20]), "ab"],
  ["two times on different meshes", cloud(100, 1).map(([a], i) => [a, i % 2]), "at"],
  ["two runs", crossed(line(50), cloud(2, 3)), "abcd"],
  ["two points", cloud(2, 1), "a"],
])("nothing can be checked between %s", (_, points, names) => {
  expect(structureOf(datasetOf(points, { names })).obstacle.count).toBe(2);
});

test("runs lie along a line only if their inputs rise or fall together", () => {
  const runsOf = (points) => structureOf(datasetOf(crossed(line(20), points))).factors[0];
  expect(runsOf(cloud(12, 2)).positions).toBeUndefined();
  expect(runsOf(line(12).map((k) => [k, 1 / (1 + k)])).positions).toEqual(linspace(0, 1, 12));
});

test("a flag in a table is no obstacle, and is named as unchecked", () => {
  const { obstacle, unchecked } = structureOf(datasetOf(cloud(100, 2).map((p, i) => [...p, i % 2])));
  expect([obstacle, unchecked.map(named)]).toEqual([undefined, ["2 values c"]]);
});

test("nor is a flag that each design was run with and without", () => {
  expect(structureOf(datasetOf(crossed(cloud(40, 2), [0, 1]))).obstacle).toBeUndefined();
});

test("inputs that were varied one at a time are an obstacle, in a table and in stacked runs", () => {
  const star = [31, 11, 7].flatMap((count, j) => line(count).map((value) => [0.5, 0.5, 0.5].with(j, value)));
  expect(structureOf(datasetOf(star)).obstacle).toMatchObject({ inputs: [0, 1, 2], oneAtATime: true });
  expect(structureOf(datasetOf(crossed(line(60), star))).obstacle).toMatchObject({ inputs: [1, 2, 3] });
  expect(structureOf(datasetOf([...star, ...crossed([0, 1], [0, 1], [0, 1])])).obstacle).toBeUndefined();
});

test("one duplicate leaves the rows independent, and goes with its twin", () => {
  const dataset = datasetOf([...scattered.slice(0, 200), scattered[0]]);
  expect(new Samples(dataset).independent).toBe(true);
  for (const { train, heldOut } of foldsOf(dataset, { turns: 5, folds: 5, share: () => 0.2 })) {
    expect(valuesAt(dataset, train, 0).size + valuesAt(dataset, heldOut, 0).size).toBe(200);
  }
});

test("on any grid, every axis is tested, on lines that lie inside the trained ones and are not among them", () => {
  const sizes = fc.array(fc.integer({ min: 3, max: 12 }), { minLength: 1, maxLength: 4 });
  const holds = (counts, turns, seed) => {
    const dataset = datasetOf(crossed(...counts.map(line)));
    const folds = foldsOf(dataset, { turns, folds: 10, share: () => 0.1 }, seed);
    expect(new Set(folds.flatMap(({ tests }) => tests.map(({ factor }) => factor))).size).toBe(counts.length);
    for (const { train, tests } of folds) {
      for (const { factor, rows } of tests) {
        const [trained, tested] = [train, rows].map((some) => [...valuesAt(dataset, some, factor.inputs[0])]);
        expect(tested.length).toBeGreaterThan(0);
        expect(tested.filter((value) => trained.includes(value) || value === 0 || value === 1)).toEqual([]);
      }
    }
  };
  fc.assert(fc.property(sizes, fc.integer({ min: 1, max: 5 }), fc.nat(), holds), { seed: 1, numRuns: 60 });
});

test("on a grid of parameters, only inner snapshots are scored, and their whole lines are left out", () => {
  const dataset = datasetOf(crossed(line(20), line(5), line(5)), { params: "bc" });
  const folds = foldsOf(dataset, { turns: 5, folds: 10, share: () => 0.2 });
  const scored = new Set();
  for (const { train, tests } of folds) {
    for (const { factor, rows } of tests.filter(({ factor }) => factor.kind === "snapshots")) {
      for (const i of rows) scored.add(`${entry(dataset.x, i, 1)} ${entry(dataset.x, i, 2)}`);
      expect(valuesAt(dataset, train, factor.inputs[0])).not.toContain(entry(dataset.x, rows[0], factor.inputs[0]));
    }
  }
  const inner = [0.25, 0.5, 0.75];
  expect([...scored].sort()).toEqual(crossed(inner, inner).map((at) => at.join(" ")));
});

test("a line beside a jump is held out under every seed", () => {
  const dataset = datasetOf(crossed(line(201), line(40)), { value: ([a, b]) => Math.sin(a + b) + Number(a > 0.372) });
  for (const seed of range(10)) {
    const [{ train }] = foldsOf(dataset, holdoutOf(structureOf(dataset), 0.1), seed);
    expect([...valuesAt(dataset, train, 0)].filter((a) => Math.abs(a - 0.372) < 0.004)).toHaveLength(1);
  }
});

test.each([
  ["a graded line", line(600).map((s) => [s ** 3])],
  ["a graded cloud", cloud(4000, 2).map(([a, b]) => [a ** 2, b ** 2])],
])("the weights on %s give means over its rows and over its volume", (_, points) => {
  const dataset = datasetOf(points);
  const [{ tests }] = foldsOf(dataset, holdoutOf(structureOf(dataset), 0.1));
  const mean = (weights) =>
    sum(weights.map((weight, k) => weight * entry(dataset.x, tests[0].rows[k], 0))) / sum(weights);
  expect(mean(tests[0].byRow)).toBeCloseTo(sum(points.map(([a]) => a)) / points.length, 1);
  expect(Math.abs(mean(tests[0].byVolume) - 0.5)).toBeLessThan(0.1);
});
