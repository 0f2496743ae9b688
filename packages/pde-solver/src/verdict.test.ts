// `converged` must mean right, also where the residuals are small.
import { matrix } from "@swimlab/core-tensor";
import { describe, expect, test } from "vitest";
import { solve } from "./solving.fixture.ts";
import { expectMissed, expectRight, trueError } from "./verdict.fixture.ts";

const [line, square, strip] = [{ x: [0, 1] }, { x: [0, 1], y: [0, 1] }, { x: [0, 1], t: [0, 1] }];

describe("jumps under diff", () => {
  const wall = (k) => ({ domain: line, constants: { k }, equation: "diff(k*u_x, x) = 0", boundary: "u = x" });
  const plate = (k) => ({ ...wall(k), domain: square, equation: "diff(k*u_x, x) + diff(k*u_y, y) = 0" });
  const source = (f) => ({ domain: line, constants: { f }, equation: "u_xx = f", boundary: "u = x" });
  test.each([
    [wall("where(x < 0.5, 1, 10)"), "x = 0.5"],
    [wall("2 + sign(x - 0.25)"), "x = 0.25"],
    [wall("1 + mod(x, 0.8)"), "x = 0.8"],
    [wall("5.5 + 4.5*tanh(1e15*(x - 0.5))"), "x = 0.5"],
    [wall("2 + atan(1e30*(x - 0.4))"), "x = 0.4"],
    [wall("where(abs(x - 0.3) < 5e-13, 1e-12, 1)"), "x = 0.3"],
    [{ ...wall("where(x < 6371005, 1, 10)"), domain: { x: [6371000, 6371010] } }, "x = 6371005"],
    [source("laplacian(abs(x - 0.3))"), "x = 0.3"],
    [source("laplacian(max(x, 0.3))"), "x = 0.3"],
    [source("laplacian(sqrt((x - 0.3)^2))"), "x = 0.3"],
    [plate("1 + 9*(abs(x - 0.3) < 1e-4)*(abs(y - 0.6) < 1e-4)"), "x = 0.3"],
    [plate("where(hypot(x - 0.4, y - 0.3) < 1e-4, 5, 1)"), "x = 0.4, y = 0.3"],
    [
      { domain: strip, equation: "diff((1 + (t > 0.5))*u, t) = u_xx", initial: "u = 1", boundary: "u_n = 0" },
      "t = 0.5",
    ],
  ])("%j is refused", (problem, place) => expect(solve(problem)).rejects.toThrow(`jumps at ${place}, which diff`));

  test.each(["diff(where(u < 0.5, 1, 10)*u_x, x) = 0", "laplacian(u + abs(u - 0.5)/2) = 0"])(
    "%s is not met",
    (equation) => expectMissed({ domain: line, equation, boundary: "u = x" }, /jumps with u near x = 0\.5/),
  );

  test.each([
    ["outside the domain", wall("where(x < 2, 1, 10)")],
    ["on its boundary", wall("where(x < 1, 1, 10)")],
    ["in a hole", { ...plate("where(hypot(x - 0.5, y - 0.5) < 0.1, 5, 1)"), region: "hypot(x - 0.5, y - 0.5) > 0.2" }],
    ["of the slope alone", { ...wall("1 + abs(x - 0.5)"), equation: "diff(k*u_x, x) = sign(x - 0.5)" }],
    ["of a steep slope", { ...wall("1 + max(0, 1 - abs(x - 0.3)/0.001)"), equation: "diff(k*u_x, x) = diff(k, x)" }],
    ["that is not differentiated", { ...wall("where(x < 0.5, 1, 10)"), equation: "k*u_xx = 0" }],
    ["across another axis", { ...plate("where(y < 0.5, 1, 10)"), equation: "diff(k*u_x, x) + u_yy = 0" }],
    ["in a constant that is not used", { ...source("0"), constants: { f: 0, g: "diff(sign(x - 0.5), x)" } }],
    ["at a value that is not reached", { ...wall(1), equation: "diff(where(u < 5, 1, 10)*u_x, x) = 0" }],
  ])("a jump %s is no fault", (_, problem) => expectRight(problem, "x"));
});

describe("uniqueness", () => {
  test("a free constant is named, with its cure", async () => {
    const problem = { domain: square, equation: "-laplacian(u) = 2*pi^2*cos(pi*x)*cos(pi*y)", boundary: "u_n = 0" };
    const model = await expectMissed(problem, /a constant is free.*give u = /);
    expect(trueError(model, "cos(pi*x)*cos(pi*y)")).toBeLessThan(1e-2);
  });

  test.each([
    { domain: line, equation: "u_xx + pi^2*u = 0", boundary: "u = 0" },
    { domain: square, equation: "laplacian(u) + 13*pi^2*u = 13*pi^2", boundary: "u = 1" },
    { domain: line, equation: "u_xx = 0", boundary: { "x = 0": "u = 0", "x = 1": "u_x = u" } },
  ])("%j leaves a mode free, although two solves agree", (problem) => expectMissed(problem, /leave the solution open/));

  test("a constant is free in time too, if the initial condition gives only a derivative", () =>
    expectMissed(
      { domain: strip, equation: "u_t = u_xx", initial: "u_x = 0", boundary: "u_n = 0" },
      /a constant is free/,
    ));

  test("two initial conditions that say nothing of the velocity are refused", () =>
    expect(
      solve({ domain: strip, equation: "u_tt = u_xx", initial: ["u = x", "u_x = 1"], boundary: "u = x" }),
    ).rejects.toThrow("needs a condition on u_t"));

  test("a front that next to nothing holds in place is not met", () =>
    expectMissed(
      { domain: line, equation: "0.01*u_xx = u*u_x", boundary: "u = 1 - 2*x", tolerance: 1e-3 },
      /amplifies them|leave the solution open/,
      {},
    ));

  test("a long channel is sensitive, and determined", () =>
    expectRight(
      { domain: { x: [0, 100], y: [0, 1] }, equation: "laplacian(u) = 0", boundary: { x: "u = x", y: "u_n = 0" } },
      "x",
    ));

  test("one of two isolated solutions is a solution", () =>
    expectRight(
      { domain: line, equation: "u_xx + exp(u) = 0", boundary: "u = 0" },
      "-2*log(cosh((x - 0.5)*1.517164599/2)/cosh(1.517164599/4))",
    ));

  test("growth that amplifies rounding is named", () =>
    expectMissed(
      {
        domain: { x: [0, 1], t: [0, 1] },
        equation: "u_t = 0.001*u_xx + 40*(u - sin(x)) + 0.001*sin(x)",
        initial: "u = sin(x)",
        boundary: "u = sin(x)",
        tolerance: 1e-2,
      },
      /unstable: its terms in u can amplify a small error/,
      { width: 20 },
    ));

  test("conditions that contradict each other are not met", () =>
    expectMissed({ domain: line, equation: "u_x = 1", boundary: "u = 0" }, /contradict each other/));
});

describe("a part that an equation names is the same in any units", () => {
  test("a film that is far thinner than it is long", () =>
    expectRight(
      { domain: { x: [0, 1e-9], y: [0, 2] }, equation: "u_xx = 0", boundary: { "x = 0": "u = 1", x: "u = 2" } },
      "1 + 1e9*x",
    ));

  test.each([1e-9, 1e9])("a circle of radius %d", (r) =>
    expectRight(
      {
        domain: { x: [-r, r], y: [-r, r] },
        constants: { r },
        region: "x^2 + y^2 > r^2/4",
        equation: "laplacian(u) = 0",
        boundary: { "x^2 + y^2 = r^2/4": "u = x/r + 4*(x^2 + y^2)/r^2", all: "u = x/r + 1" },
        tolerance: 1e-3,
      },
      `x/${r} + 1`,
    ),
  );
});

describe("the report", () => {
  const straight = { domain: line, equation: "u_xx = 0", boundary: "u = x" };

  test("an exact solution that disagrees is not met", async () => {
    const { report } = await expectMissed(
      { ...straight, exact: "x + 1e-4" },
      /differs from the formula in exact by 1\.7e-4/,
    );
    expect(report.errorEstimate).toBeGreaterThanOrEqual(report.relativeL2);
  });

  test("test data that disagree are not met, whatever exact says", async () => {
    const data = {
      x: matrix(2, 1, [0.25, 0.5]),
      u: matrix(2, 1, [0.25, 0.501]),
      inputs: ["x"],
      outputs: ["u"],
      params: [],
    };
    const { report } = await solve({ ...straight, exact: "x" }, {}, {}, data);
    expect(report.converged).toBe(false);
    expect(report.reasons).toEqual([expect.stringContaining("the test data is not that accurate")]);
  });

  test("the relative residual of a right solution is small, even if the equation has one term", async () => {
    expect((await solve(straight)).report.relativeResidual).toBeLessThan(1e-4);
  });

  test("a rule for all that is left nothing is noted", async () => {
    const { report } = await solve({ ...straight, boundary: { x: "u = x", all: "u = 5" } });
    expect(report).toMatchObject({ converged: true, notes: [expect.stringMatching(/^boundary\.all: .* no effect/)] });
  });

  test("initial values that break the boundary conditions count by their effect", async () => {
    const problem = { domain: { x: [0, 1], t: [0, 0.2] }, equation: "u_t = u_xx", initial: "u = 1", boundary: "u = 0" };
    const model = await solve({ ...problem, tolerance: 1e-2 });
    const modes = [1, 3, 5, 7].map(
      (k) => (4 / (k * Math.PI)) * Math.sin((k * Math.PI) / 2) * Math.exp(-0.1 * (k * Math.PI) ** 2),
    );
    expect(model.report.converged).toBe(true);
    expect(model.predict([0.5, 0.1])[0]).toBeCloseTo(
      modes.reduce((a, b) => a + b),
      3,
    );
  });
});
