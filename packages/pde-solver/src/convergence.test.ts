// The true error, against closed forms that the solver is not told.
import { matrix, Random, tabulate } from "@swimlab/core-tensor";
import { describe, expect, test } from "vitest";
import { compileProblem } from "./problem/problem.ts";
import { Adaptation, governedBy } from "./solver/adaptation.ts";
import { Space } from "./solver/basis.ts";
import { Landmarks } from "./solver/landmarks.ts";
import { statesAt } from "./solver/piece.ts";
import { context, solve } from "./solving.fixture.ts";
import { surveyOf } from "./survey/survey.ts";
import { trueError } from "./verdict.fixture.ts";

const SQUARE = "sin(2*x + 1)*exp(x*y)";
const poisson = {
  domain: { x: [-1, 1], y: [-1, 1] },
  equation: `laplacian(u) = laplacian(${SQUARE})`,
  boundary: `u = ${SQUARE}`,
};
const FRONT = "1/(1 + exp(x - 5*t))^2";
const fisher = {
  domain: { x: [-8, 8], t: [0, 1] },
  equation: "u_t = u_xx + 6*u*(1 - u)",
  initial: `u = ${FRONT}`,
  boundary: `u = ${FRONT}`,
};
const layer = { domain: { x: [0, 1] }, equation: "0.01*u_xx + u_x = 0", boundary: "u = exp(-x/0.01)" };

test.each([
  ["a boundary layer", layer, "exp(-x/0.01)"],
  ["Poisson's equation", poisson, SQUARE],
  ["Fisher's front", fisher, FRONT],
])("on %s the error follows the tolerance down, and the estimate follows the error", async (_, problem, exact) => {
  let last = Infinity;
  for (const tolerance of [1e-3, 1e-5, 1e-7]) {
    const model = await solve({ ...problem, tolerance });
    const error = trueError(model, exact);
    expect(model.report.converged).toBe(true);
    expect(error).toBeLessThan(Math.min(tolerance, last, 5 * model.report.errorEstimate));
    last = error;
  }
});

describe("one solve, on a basis and a window that are given", () => {
  /** The tail, and the largest error at the window's end and inside it. */
  async function solveOn(document, exact, neurons, window = { start: 0, end: 1, polynomials: 1 }) {
    const [problem, { backend, registry }, random] = [compileProblem(document), context, new Random(0)];
    const workspace = { problem, backend, random, pause: async () => {} };
    const space = new Space(problem, registry.get("activations", "tanh"));
    const adaptation = new Adaptation(workspace, space, new Landmarks(problem, await surveyOf(workspace)));
    const basis = await adaptation.evenBasis(neurons);
    const sitesAt = async (points, boundary) => [
      ...(await governedBy(problem.equation)(points, boundary)),
      ...problem.initial.map((formula) => ({ formula, points, atStart: true })),
    ];
    const blank = { basis, window, coefficients: matrix(basis.size, window.polynomials) };
    const { piece, tail } = await adaptation.solve(blank, sitesAt, 0);
    const points = tabulate(500, problem.dimension, (_, j) => random.uniform(problem.low[j], problem.high[j]));
    const errorAt = async (t) => {
      const [{ data }] = await basis.evaluate(backend, points, statesAt(piece, [t]));
      return Math.max(...data.map((value, i) => Math.abs(value - exact(points.data.subarray(i * points.cols), t))));
    };
    return { tail, error: await errorAt(window.end), inside: await errorAt(0.3 * window.end) };
  }

  test("converges faster than any power of the number of neurons", async () => {
    const exact = ([x, y]) => Math.sin(2 * x + 1) * Math.exp(x * y);
    const errors = [];
    for (const neurons of [25, 50, 100, 200, 400]) errors.push((await solveOn(poisson, exact, neurons)).error);
    // Under a power law each doubling would gain the same factor. Rounding ends the gains near 1e-10.
    const gains = errors.slice(1).map((error, k) => errors[k] / error);
    expect(gains[0]).toBeGreaterThan(8);
    expect(gains[1]).toBeGreaterThan(2 * gains[0]);
    expect(gains[2]).toBeGreaterThan(2 * gains[1]);
    expect(errors[4]).toBeLessThan(1e-9);
  });

  const decay = {
    domain: { x: [0, "pi"], t: [0, 1] },
    equation: "u_t = u_xx",
    initial: "u = sin(x)",
    boundary: "u = 0",
  };
  const decayed = ([x], t) => Math.sin(x) * Math.exp(-t);

  test.each([3, 4, 5])(
    "with %i polynomials has that order in the window's length, and a tail above its error",
    async (polynomials) => {
      const [long, short] = [
        await solveOn(decay, decayed, 30, { start: 0, end: 0.2, polynomials }),
        await solveOn(decay, decayed, 30, { start: 0, end: 0.1, polynomials }),
      ];
      for (const where of ["error", "inside"]) {
        expect(Math.abs(Math.log2(long[where] / short[where]) - polynomials)).toBeLessThan(0.3);
        expect(short.tail).toBeGreaterThan(short[where]);
      }
    },
  );
});
