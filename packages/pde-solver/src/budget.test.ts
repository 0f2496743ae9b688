import { Model } from "@swimlab/network";
import { afterEach, expect, test, vi } from "vitest";
import { collocation } from "./in-grids.ts";
import { solverOptions } from "./options.ts";
import { context, solve } from "./solving.fixture.ts";

const ring = {
  domain: { x: [0, "2*pi"], t: [0, 1] },
  equation: "u_t + 40*u_x = 0",
  initial: "u = sin(x)",
  boundary: "periodic",
  exact: "sin(x - 40*t)",
};
const rod = { domain: { x: [0, 1] }, equation: "u_xx = -900*u", boundary: "u = sin(30*x)", exact: "sin(30*x)" };

/** A clock that stands still, until a round of the solver that `isLate` makes it jump by an hour. */
function clock(isLate) {
  let now = 0;
  const late = [];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  async function progress(fraction, stage) {
    if (now > 0) late.push(stage);
    else if (isLate(fraction, stage)) now = 3.6e6;
  }
  return { progress, late };
}

afterEach(() => vi.restoreAllMocks());

test("out of time, the model says how far it goes, and is right that far", async () => {
  const { progress, late } = clock((fraction) => fraction > 0.4);
  const model = await solve(ring, { seconds: 10 }, { progress });
  const end = Model.fromBytes(model.toBytes()).range.high[1];
  expect(late).toEqual([]);
  expect(end).toBeGreaterThan(0.4);
  expect(end).toBeLessThan(0.8);
  expect(model.report).toMatchObject({ converged: false, outOfTime: true, interrupted: false, errorEstimate: 1 });
  expect(model.report.reasons).toEqual([
    "10 seconds were too few",
    expect.stringContaining(`covers only t = 0 to ${end.toFixed(4).slice(0, 4)}`),
  ]);
  expect(model.report.relativeL2).toBeLessThan(1e-4);
});

test("the seconds are for both solves, and one alone confirms nothing", async () => {
  const { progress, late } = clock((_, stage) => stage.startsWith("solve 1b"));
  const { report, range } = await solve(ring, { seconds: 10 }, { progress });
  expect(late).toEqual([]);
  expect(range.high[1]).toBe(1);
  expect(report).toMatchObject({ converged: false, reasons: ["10 seconds were too few to confirm the solution"] });
  expect(report.relativeL2).toBeLessThan(report.errorEstimate);
});

test("a second solve that had to hurry is not blamed on the problem", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  // Each round of the second solve takes half of the time that is left, and a third solve takes the rest.
  const progress = async (_, stage) => {
    if (stage.startsWith("solve 1b")) now = (now + 10_000) / 2;
    if (stage.startsWith("solve 2a")) now = 10_000;
  };
  const problem = { domain: { x: [0, 1], t: [0, 1] }, equation: "u_t = 1e-3*u_xx", initial: "u = sin(30*x)" };
  const { report } = await solve({ ...problem, boundary: "u = sin(30*x)*exp(-0.9*t)" }, { seconds: 10 }, { progress });
  expect(report.reasons).toEqual([
    "10 seconds were too few",
    expect.stringMatching(/^two solves differ .* t = [\d.]+$/),
  ]);
});

test.each([ring, rod])(
  "seconds that were spent before the call still leave a model, and no flattery",
  async (problem) => {
    const { report } = await solve(problem, { seconds: 1 }, { began: -Infinity });
    expect(report).toMatchObject({ converged: false, outOfTime: true });
    expect(report.errorEstimate).toBeGreaterThan(Math.min(1, report.relativeL2) / 3);
  },
);

test("with no time to search the formulas, the estimate says that nothing is known", async () => {
  const problem = { domain: { x: [0, 1] }, equation: "u_xx = 1e6*exp(-((x - 0.3)/1e-6)^2)", boundary: "u = 1" };
  const { report } = await solve(problem, { seconds: 1 }, { began: -Infinity });
  expect(report).toMatchObject({ converged: false, outOfTime: true, errorEstimate: 1 });
});

test("a signal from the event loop ends the solve with the best model so far", async () => {
  const controller = new AbortController();
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 25));
  const progress = async (fraction) => void (fraction > 0.2 && setImmediate(() => controller.abort()));
  const { report, range } = await solve(ring, { seconds: 1e9 }, { progress, signal: controller.signal });
  expect(report).toMatchObject({ converged: false, interrupted: true, outOfTime: false });
  expect(range.high[1]).toBeGreaterThan(0.2);
  expect(range.high[1]).toBeLessThan(0.6);
});

test("a trial of a sweep keeps to its seconds, and says how far it came", async () => {
  const { progress, late } = clock((fraction) => fraction > 0.4);
  const { details } = await collocation.fit({ problem: ring }, solverOptions.parse({ seconds: 10 }), {
    ...context,
    cpu: context.backend,
    progress,
  });
  expect(late).toEqual([]);
  expect(details.outOfTime).toBe(true);
  expect(details.reached).toBeLessThan(0.8);
});
