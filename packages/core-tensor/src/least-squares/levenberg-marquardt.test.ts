import { describe, expect, it } from "vitest";
import { localBackend } from "../../../cpu-backends/src/cpu-backend.ts";
import { dot, linspace, sum, tabulate } from "../matrix.ts";
import { levenbergMarquardt } from "./levenberg-marquardt.ts";

const backend = localBackend();

/** @param rowsAt For each row, its derivatives and then its residual. */
function problemOf(rowsAt, precision) {
  return {
    loss: (parameters) => sum(rowsAt(parameters).map((row) => row.at(-1) ** 2)),
    linearise(parameters) {
      const all = rowsAt(parameters);
      const fill = (rows, a, b) => {
        backend.write(
          a,
          tabulate(a.rows, a.cols, (i, j) => all[rows[i]][j]),
        );
        backend.write(
          b,
          tabulate(b.rows, 1, (i) => all[rows[i]].at(-1)),
        );
      };
      return { rows: all.length, unknowns: parameters.length, targets: 1, precision, fill };
    },
  };
}

async function minimise(problem, start, options) {
  const steps = [];
  for await (const step of levenbergMarquardt(backend, problem, Float64Array.from(start), options)) {
    if (steps.push(step) === 200) break;
  }
  return steps;
}

const rosenbrock = ([x, y]) => [
  [-20 * x, 10, 10 * (x * x - y)],
  [1, 0, 1 - x],
];

describe("levenbergMarquardt", () => {
  it.each([
    ["float64", {}],
    ["float32", {}],
    ["float64", { floor: 1 }],
  ])("follows Rosenbrock's valley downhill and ends, in %s with %j", async (precision, options) => {
    const before = backend.bytesInUse;
    const steps = await minimise(problemOf(rosenbrock, precision), [-1.2, 1], options);
    expect(steps.length).toBeLessThan(60);
    expect(steps.every(({ loss, previous }) => loss < previous)).toBe(true);
    for (const value of steps.at(-1).parameters) expect(value).toBeCloseTo(1, 10);
    expect(backend.bytesInUse).toBe(before);
  });

  it("leaves a parameter alone that nothing depends on", async () => {
    const decay = ([a, k]) =>
      Array.from(linspace(0, 2, 30), (t) => {
        const value = Math.exp(-k * t);
        return [value, -a * t * value, 0, 3 * Math.exp(-1.5 * t) - a * value];
      });
    const [a, k, idle] = (await minimise(problemOf(decay), [1, 0, 7])).at(-1).parameters;
    expect([a, k, idle]).toEqual([expect.closeTo(3, 10), expect.closeTo(1.5, 10), 7]);
  });

  it("with a projection, solves for the linear parameter at every point, and changes no vector it was given", async () => {
    const times = linspace(0, 2, 30);
    const wanted = times.map((t) => 3e6 * Math.exp(-1.5 * t));
    const shape = (k) => times.map((t) => Math.exp(-k * t));
    const amplitude = (k) => dot(shape(k), wanted) / dot(shape(k), shape(k));
    const plain = problemOf(([a, k]) => Array.from(shape(k), (e, i) => [e, -a * times[i] * e, wanted[i] - a * e]));
    const given = [];
    const project = async (parameters) => {
      given.push([parameters, parameters.slice()]);
      return parameters.with(0, amplitude(parameters[1]));
    };
    const steps = await minimise({ ...plain, project }, [1, 8]);
    for (const { parameters, loss } of steps) {
      expect(parameters[0]).toBe(amplitude(parameters[1]));
      expect(loss).toBe(plain.loss(parameters));
    }
    expect(steps.at(-1).parameters[1]).toBeCloseTo(1.5, 10);
    for (const [now, then] of given) expect(now).toEqual(then);
  });

  it("steps back from where the loss is not a number", async () => {
    const logarithm = ([x]) => [[1 / x, -5 - Math.log(x)]];
    expect((await minimise(problemOf(logarithm), [1])).at(-1).parameters[0]).toBeCloseTo(Math.exp(-5), 12);
  });
});
