import { Model } from "@swimlab/network";
import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "./solving.fixture.ts";

const [line, square, strip] = [{ x: [0, 1] }, { x: [-1, 1], y: [0, 2] }, { x: [0, 1], t: [0, 1] }];

async function expectSolved(problem, options?) {
  const { report } = await solve(problem, options);
  expect(report.converged).toBe(true);
  expect(report.relativeL2).toBeLessThan(report.tolerance);
}

test.each([
  [
    "Robin and Neumann ends",
    { domain: line, equation: "u_xx = u", boundary: { "x = 0": "u_x = 1", "x = 1": "u + u_n = 2*e" }, exact: "exp(x)" },
  ],
  [
    "a boundary layer",
    { domain: line, equation: "0.003*u_xx + u_x = 0", boundary: "u = 1 - x", exact: "exp(-x/0.003)" },
  ],
  [
    "a nonlinear steady problem",
    { domain: line, equation: "u_xx = 2*u^3", boundary: "u = 1/(1 + x)", exact: "1/(1 + x)" },
  ],
  [
    "inflow alone",
    {
      domain: strip,
      equation: "u_t + u_x = 0",
      initial: "u = sin(3*x)",
      boundary: { "x = 0": "u = -sin(3*t)" },
      exact: "sin(3*(x - t))",
    },
  ],
  [
    "a wave",
    {
      domain: strip,
      equation: "u_tt = 4*u_xx",
      initial: ["u = 0", "u_t = 2*pi*sin(pi*x)"],
      boundary: "u = 0",
      exact: "sin(pi*x)*sin(2*pi*t)",
    },
  ],
  [
    "a moving front",
    {
      domain: { x: [-8, 8], t: [0, 2] },
      constants: { w: "1/(1 + exp(x - 5*t))^2" },
      equation: "u_t = u_xx + 6*u*(1 - u)",
      initial: "u = w",
      boundary: "u = w",
      exact: "w",
    },
  ],
  [
    "a disc with a flux on half of it",
    {
      domain: square,
      shape: "ball",
      equation: "laplacian(u) = 4",
      boundary: { "x > 0": "u_n = 2", all: "u = 1" },
      exact: "x^2 + (y - 1)^2",
    },
  ],
  [
    "an L",
    {
      domain: square,
      region: "min(x, y - 1) < 0",
      equation: "u_xx + u_yy = 0",
      boundary: "u = exp(x)*sin(y)",
      exact: "exp(x)*sin(y)",
    },
  ],
  [
    "a channel",
    {
      domain: square,
      equation: "laplacian(u) = 0",
      boundary: { x: "periodic", y: "u = sin(pi*x)*exp(-pi*y)" },
      exact: "sin(pi*x)*exp(-pi*y)",
    },
  ],
  [
    "a clamped plate",
    {
      domain: square,
      equation: "laplacian(laplacian(u)) = 8",
      boundary: { x: ["u = x^2*y^2", "u_x = 2*x*y^2"], y: ["u = x^2*y^2", "u_y = 2*x^2*y"] },
      exact: "x^2*y^2",
    },
  ],
  [
    "heat in a plane",
    {
      domain: { ...square, t: [0, 0.5] },
      constants: { w: "sin(x)*cos(y)*exp(-2*t)" },
      equation: "u_t = laplacian(u)",
      initial: "u = w",
      boundary: "u = w",
      exact: "w",
      tolerance: 1e-4,
    },
  ],
  [
    "a value on a periodic face",
    {
      domain: { x: [-1, 1] },
      equation: "-u_xx = pi^2*sin(pi*x)",
      boundary: { "x = -1": "u = 0", x: "periodic" },
      exact: "sin(pi*x)",
    },
  ],
  [
    "the faces that other rules leave as periodic",
    {
      domain: square,
      equation: "laplacian(u) = 0",
      boundary: { "x = -1": "u = -1", "x = 1": "u = 1", all: "periodic" },
      exact: "x",
    },
  ],
  [
    "a region that ends on a face",
    { domain: square, region: "y > 0", equation: "laplacian(u) = 0", boundary: "u = x*y", exact: "x*y" },
  ],
  [
    "a region of two inequalities in one",
    { domain: line, region: "(x >= 0.2) * (x < 0.7)", equation: "u_xx = 2", boundary: "u = x^2", exact: "x^2" },
  ],
  [
    "a wall that is no face of its variable",
    {
      domain: square,
      region: "x < 0.5",
      equation: "laplacian(u) = 0",
      boundary: { x: "u = -1", y: "u_n = 0", all: "u = 0.5" },
      exact: "x",
    },
  ],
  [
    "a ball in six dimensions",
    {
      domain: { "x1..x6": [-1, 1] },
      shape: "ball",
      equation: "laplacian(u) = 12",
      boundary: "u = 1",
      exact: "sum(x^2)",
      tolerance: 1e-2,
    },
  ],
])("solves %s", (_, problem) => expectSolved(problem));

test.each([
  ["singular", { equation: "u_xx = 1/u^3", boundary: "u = sqrt(1 + x^2)", exact: "sqrt(1 + x^2)" }],
  ["degenerate", { equation: "diff(u*u_x, x) = -1", boundary: "u = 1", exact: "sqrt(1 + x - x^2)" }],
  ["singular, with no value on the boundary", { equation: "u_xx = log(u/2)", boundary: "u_n = 0", exact: 2 }],
])("solves an equation that at u = 0 is %s", (_, problem) =>
  expectSolved({ domain: line, tolerance: 1e-6, ...problem }),
);

test.each(["rational", "gaussian", "sine"])("solves with %s", (activation) =>
  expectSolved({ domain: line, equation: "u_xx = -9*u", boundary: "u = sin(3*x)", exact: "sin(3*x)" }, { activation }),
);

test("refuses an activation with a kink", () =>
  expect(solve({ domain: line, equation: "u_xx = 0", boundary: "u = x" }, { activation: "relu" })).rejects.toThrow(
    "has a kink",
  ));

test("solves random manufactured solutions", () => {
  const number = fc.integer({ min: -20, max: 20 }).map((n) => `(${n / 10})`);
  const operator = fc.constantFrom(
    (u) => `diff(${u}, t) - diff((2 + sin(3*x)) * diff(${u}, x), x)`,
    (u) => `diff(${u}, t) + ${u} * diff(${u}, x) - 0.1 * laplacian(${u})`,
    (u) => `diff(diff(${u}, t), t) - laplacian(${u}) + sin(${u})`,
  );
  const solves = (apply, [a, b, c, d]) => {
    const w = `2 + sin(${a}*x + ${b}*t) * exp(${c}*x*t/2) + ${d}*x^2`;
    const initial = ["u = w", ...(apply("u").includes("sin(u)") ? ["u_t = diff(w, t)"] : [])];
    return expectSolved({
      domain: strip,
      constants: { w },
      equation: `${apply("u")} = ${apply("w")}`,
      initial,
      boundary: { "x = 0": "u = w", "x = 1": "u_x = diff(w, x)" },
      exact: "w",
    });
  };
  return fc.assert(fc.asyncProperty(operator, fc.array(number, { minLength: 4, maxLength: 4 }), solves), {
    seed: 1,
    numRuns: 10,
  });
});

test("the result is an ordinary model, across its windows", async () => {
  const solved = await solve({
    domain: { x: [0, "2*pi"], t: [0, 1] },
    equation: "u_t + 20*u_x = 0",
    initial: "u = sin(x)",
    boundary: "periodic",
    tolerance: 1e-8,
  });
  expect(solved.report.windows).toBeGreaterThan(2);
  const model = Model.fromBytes(solved.toBytes());
  for (let t = 0; t <= 1; t += 0.001)
    expect(model.predict([1, t], { derivative: "xt" })[0]).toBeCloseTo(20 * Math.sin(1 - 20 * t), 3);
});

const heat = { domain: strip, equation: "u_t = u_xx", initial: "u = x", boundary: "u = x" };

test.each([
  [{ equation: "u_t = nu*u_xx" }, 'equation: in "u_t = nu*u_xx" at column 7: unknown symbol "nu"'],
  [{ equation: "u_t = u_xz" }, 'column 7: unknown symbol "u_xz"'],
  [{ equation: "u_t - u_xx" }, 'column 11: expected "="'],
  [{ equation: "u_t = (u_xx" }, 'column 12: expected ")"'],
  [{ equation: "u_t = u_xxxxx" }, "up to order 4 in space"],
  [{ equation: "u_tt = u_xx" }, "initial: an equation of order 2 in t needs 2"],
  [{ equation: "u_t = -u_xxxx" }, "at x = 0 the equation needs 2 condition(s), and has 1"],
  [{ boundary: { "x = 0": "u = 0" } }, "at x = 1 the equation needs 1 condition(s), and has 0"],
  [{ boundary: { "x = 2": "u = 0", all: "u = 0" } }, "boundary.x = 2: no part of the boundary"],
  [{ equation: "u_t = u_x", boundary: undefined }, "on one side of it, or periodic"],
  [{ initial: "u = log(x - 1)" }, "not finite"],
  [{ region: "x > 5" }, "region: it is empty"],
  [{ boundary: { "t > 0.5": "u = 1", all: "u = x" } }, "a part of the boundary cannot depend on t"],
  [{ boundary: { x: "u = x", "x = 1": "u = 2" } }, "boundary.x = 1: no part of the boundary"],
  [{ boundary: { x: "u = x", all: "periodic" } }, "no pair of faces is left to be periodic"],
  [{ region: "abs(x - 0.43) > 0" }, "near x = 0.43 has no thickness"],
  [{ domain: { x: [1, 0], t: [0, 1] } }, "domain.x: the first end must be below the second"],
  [{ domain: { x: [0, "t"], t: [0, 1] } }, "an end must be a finite number"],
  [{ domain: { t: [0, 1] } }, "it needs 1 to 100 variables beside t"],
  [{ unknown: "x" }, '"x" is used twice'],
  [{ constants: { x: 1 } }, "a variable has this name already"],
  [{ equation: "u_xx = t" }, "it has no derivative in t"],
  [{ equation: "u_t = diff(u_x, 2)" }, "diff needs a variable"],
  [{ equation: "u_tt = u_xx", initial: ["u = x", "u_x = 1"] }, "needs a condition on u_t"],
  [{ initial: "x = 1" }, "says nothing about u"],
  [{ boundary: ["periodic", "u = 0"] }, "periodic stands alone"],
  [{ boundary: "periodic", region: "x < 0.5" }, "only a box can be periodic"],
  [{ region: "x < t" }, "region: it cannot depend on t"],
  [{ region: "x + 1" }, "it must be an inequality"],
  [{ exact: "log(x - 2)" }, "exact: it is not finite"],
  [{ boundry: "u = 0" }, 'did you mean "boundary"'],
])("refuses %j", (change, message) => expect(solve({ ...heat, ...change })).rejects.toThrow(message));
