// The printed error against the error at fresh points, for the default fit.
import { dot, linspace, Random } from "@swimlab/core-tensor";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fit } from "./fit.ts";

const line = (count) => [...linspace(0, 1, count)];
const cloud = (random, count, inputs) => Array.from({ length: count }, () => line(inputs).map(() => random.uniform()));
const crossed = (...parts) => parts.reduce((points, part) => points.flatMap((p) => part.map((q) => p.concat(q))), [[]]);
const between = (random, low, high) => low + random.integer(high - low + 1);
const grid = (random, ...sizes) => crossed(...sizes.map(([low, high]) => line(between(random, low, high))));
const bent = ([a, b]) => [a + 0.2 * b * (1 + a), b + 0.3 * a * a];

/** Points in the unit box. */
const LAYOUTS = {
  "a line": (random) => grid(random, [30, 400]),
  "a grid in 2D": (random) => grid(random, [30, 100], [8, 16]),
  "a grid in 3D": (random) => grid(random, [10, 14], [8, 10], [6, 8]),
  "a grid in 4D": (random) => grid(random, [5, 6], [5, 6], [5, 6], [5, 6]),
  "a graded grid": (random) => grid(random, [30, 50], [16, 24]).map(([a, b]) => [a ** 2, 1 - (1 - b) ** 2]),
  "a curved grid": (random) => grid(random, [80, 100], [8, 12]),
  "stacked runs": (random) => crossed(line(25), cloud(random, between(random, 12, 40), between(random, 2, 3))),
  "a mesh at some times": (random) => crossed(cloud(random, 120, 2), line(between(random, 6, 10))),
  "scattered points": (random) => cloud(random, between(random, 100, 1500), between(random, 2, 4)),
};

function smooth(random, inputs) {
  const [slopes, phase] = [line(inputs).map(() => random.uniform(-3, 3)), random.uniform(0, 6)];
  return (p) => Math.sin(dot(p, slopes) + phase) * Math.exp(-p.at(-1)) + Math.cos(2 * p[0] * (1 + p.at(-1))) / 2;
}

/** A transient, a front or a kink across one input, which the data need not resolve. */
function rough(random, inputs) {
  const [base, axis, at] = [smooth(random, inputs), random.integer(inputs), random.uniform(0.2, 0.8)];
  const feature = [(s) => Math.exp(-30 * s), (s) => Math.tanh(60 * (s - at)), (s) => Math.abs(s - at)][
    random.integer(3)
  ];
  return (p) => base(p) + feature(p[axis]);
}

async function errorsOn(points, field, random, place = (point) => point) {
  const order = Array.from(random.sample(points.length), (i) => points[i]);
  const model = await fit({ x: order.map(place), u: order.map(field) });
  const fresh = cloud(random, 3000, points[0].length);
  const truth = fresh.map(field);
  const errors = model.predict(fresh.map(place)).map(([value], i) => value - truth[i]);
  return { printed: model.report.relativeL2, actual: Math.sqrt(dot(errors, errors) / dot(truth, truth)), model };
}

describe.each(Object.keys(LAYOUTS))("on %s", (name) => {
  function forAll(fieldOf, check) {
    const holds = async (seed) => {
      const random = new Random(`${name} ${seed}`);
      const points = LAYOUTS[name](random);
      check(
        await errorsOn(points, fieldOf(random, points[0].length), random, name === "a curved grid" ? bent : undefined),
      );
    };
    const numRuns = Number(process.env.SWIMLAB_FUZZ ?? 2);
    return fc.assert(fc.asyncProperty(fc.noBias(fc.nat()), holds), { seed: 1, numRuns, endOnFailure: true });
  }

  test("the error of a resolved field is printed within a third and a hundred times", () =>
    forAll(smooth, ({ printed, actual }) => {
      expect(printed).toBeGreaterThan(actual / 3);
      // Which lines of a curved grid are the hardest cannot be told, so it loses a fifth of them at a time.
      if (name !== "a curved grid") expect(printed).toBeLessThan(Math.max(100 * actual, 1e-6));
    }));

  test("that of a rough field is printed at no less than a third", () =>
    forAll(rough, ({ printed, actual }) => expect(printed).toBeGreaterThan(actual / 3)));
});

test.each([
  ["heat", ([x, t]) => Math.sin(Math.PI * x) * Math.exp(-t) + Math.sin(3 * Math.PI * x) * Math.exp(-30 * t)],
  ["a pulse", ([x, t]) => Math.exp(-(((x - 0.3 - 0.4 * t * t) / 0.05) ** 2) - t)],
])("%s on 200 nodes at 11 times is limited by t, and its error holds between them", async (_, field) => {
  const { printed, actual, model } = await errorsOn(crossed(line(200), line(11)), field, new Random(0));
  expect(printed).toBeGreaterThan(actual / 3);
  expect(model.report.validation.factors[0]).toMatchObject({ inputs: ["x2"], total: 11, limits: ["u"] });
});

test("a moving jump that passes between all the nodes is not given their error", async () => {
  const points = crossed(line(200), line(11));
  const { printed, actual } = await errorsOn(points, ([x, t]) => Number(x < 0.2 + 0.6 * t), new Random(0));
  // One gap in 199 errs by a sixth in the square, and half of the values are 1.
  expect(printed).toBeGreaterThan(0.95 * Math.sqrt(2 / 6 / 199));
  expect(printed).toBeLessThan(3 * actual);
  expect(printed).toBeGreaterThan(actual / 3);
});

test("a moving front that the nodes resolve is no jump, however few the times", async () => {
  const { model } = await errorsOn(
    crossed(line(120), line(6)),
    ([x, t]) => Math.tanh(25 * (x - 0.2 - 0.6 * t)),
    new Random(0),
  );
  expect(model.report.validation.jumping).toEqual([]);
});
