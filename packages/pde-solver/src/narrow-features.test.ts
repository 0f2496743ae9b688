// What sample points would miss is solved, or named.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "./solving.fixture.ts";
import { expectMissed, expectRight, trueError } from "./verdict.fixture.ts";

const [line, square, strip] = [{ x: [0, 1] }, { x: [0, 1], y: [0, 1] }, { x: [0, 1], t: [0, 1] }];

test("a met tolerance is true of manufactured solutions with narrow features, and no estimate flatters", async () => {
  const shapes = [
    (z) => `tanh(${z})`,
    (z) => `atan(${z})`,
    (z) => `exp(-(${z})^2)`,
    (z) => `1/(1 + (${z})^2)`,
    (z) => `where(abs(${z}) < 1, (${z})*(3 - (${z})^2)/2, sign(${z}))`,
  ];
  const kinds = [
    { domain: line, along: "x", operator: (u) => `laplacian(${u})`, boundary: "u = w" },
    {
      domain: line,
      along: "x",
      operator: (u) => `diff((2 + sin(3*x))*diff(${u}, x), x) - ${u}^3`,
      boundary: { "x = 0": "u = w", "x = 1": "u_x = diff(w, x)" },
    },
    {
      domain: strip,
      along: "t",
      operator: (u) => `diff(${u}, t) - laplacian(${u})`,
      initial: "u = w",
      boundary: "u_x = diff(w, x)",
    },
  ];
  const decades = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((n) => 10 ** (n / 2));
  const place = fc.integer({ min: 50, max: 950 }).map((n) => n / 1001);
  const feature = fc.record({
    shape: fc.constantFrom(...shapes),
    place,
    width: decades(-7, -2),
    height: decades(-4, 0),
  });
  let met = 0;
  const isHonest = async ({ along, operator, ...kind }, { shape, place, width, height }, tolerance) => {
    const w = `2 + sin(2*x) + ${height}*${shape(`(${along} - ${place})/${width}`)}`;
    const problem = { ...kind, constants: { w }, equation: `${operator("u")} = ${operator("w")}`, tolerance };
    const model = await solve(problem, { width: along === "t" ? 40 : 300 });
    const { converged, errorEstimate } = model.report;
    met += Number(converged);
    expect(trueError(model, w)).toBeLessThan(3 * (converged ? tolerance : errorEstimate));
  };
  const numRuns = 16;
  await fc.assert(fc.asyncProperty(fc.constantFrom(...kinds), feature, decades(-6, -3), isHonest), {
    seed: 1,
    numRuns,
    endOnFailure: true,
  });
  expect(met).toBeGreaterThan(numRuns / 4);
});

describe("narrow features that are solved", () => {
  const pointSource = "x*(1 - x)/2 + min(0.7*x, 0.3*(1 - x))";
  test.each([
    ["a Gaussian", "exp(-((x - 0.3)/1e-5)^2)/(1e-5*sqrt(pi))"],
    ["a Gaussian with its square multiplied out", "exp(-(x^2 - 0.6*x + 0.09)/1e-10)/(1e-5*sqrt(pi))"],
    ["a negative power", "0.5e-12*((x - 0.3)^2 + 1e-12)^(-1.5)"],
    ["a Lorentzian", "1e-8/pi/((x - 0.3)^2 + 1e-16)"],
    ["a high power", "1e3*cos(x - 0.3)^6283185"],
  ])("a source that is %s", (_, source) =>
    expectRight({ domain: line, equation: `-u_xx = 1 + ${source}`, boundary: "u = 0", tolerance: 1e-3 }, pointSource),
  );

  test("a steep coefficient", () =>
    expectRight(
      {
        domain: line,
        equation: "diff((5.5 + 4.5*tanh((x - 0.5)/1e-4))*u_x, x) = 0",
        boundary: "u = x",
        tolerance: 1e-3,
      },
      "where(x < 0.5, 20*x/11, 1 - 2*(1 - x)/11)",
    ));

  test.each([
    ["a smooth pulse", "2.5*sech((t - 37)/0.2)^2", "1.5 + 0.5*tanh((t - 37)/0.2)"],
    ["a switch", "100*(t > 37)*(t < 37.01)", "1 + 100*min(0.01, max(0, t - 37))"],
  ])("a heater with %s", (_, source, exact) =>
    expectRight(
      { domain: { x: [0, 1], t: [0, 100] }, equation: `u_t = u_xx + ${source}`, initial: "u = 1", boundary: "u_n = 0" },
      exact,
    ),
  );

  test("a pulse in the initial values", () =>
    expectRight(
      {
        domain: { x: [-1, 1], t: [0, 0.01] },
        equation: "u_t = u_xx",
        initial: "u = 1 + exp(-(x - 0.13)^2/1e-6)/1e-3",
        boundary: "u = 1",
        tolerance: 1e-2,
      },
      "1 + exp(-(x - 0.13)^2/(1e-6 + 4*t))/sqrt(1e-6 + 4*t)",
    ));

  test("a step in the initial values, which diffusion soon smooths", async () => {
    const problem = { domain: { x: [-5, 5], t: [0, 0.5] }, equation: "u_t = u_xx", initial: "u = (x < 1)" };
    const model = await solve({ ...problem, boundary: "u_n = 0", tolerance: 2e-2 }, { width: 60 });
    expect(model.report.reasons).toEqual([]);
    // erfc(1/2)/2
    expect(model.predict([1.5, 0.25])[0]).toBeCloseTo(0.23975, 2);
  });

  test("a jump in the values along the boundary, whose misfit stays near it", async () => {
    const w = "atan2(y, x - 0.4)";
    const boundary = { "y = 0": "u = pi*(x < 0.4)", all: `u = ${w}` };
    const model = await solve(
      { domain: square, equation: "laplacian(u) = 0", boundary, tolerance: 5e-2 },
      { width: 400 },
    );
    expect(model.report.reasons).toEqual([]);
    expect(trueError(model, w)).toBeLessThan(5e-2);
  });

  test("a top-hat too faint to matter", () =>
    expectRight(
      { domain: line, equation: "-u_xx = 1 + 0.1*(x > 0.7)*(x < 0.70001)", boundary: "u = 1" },
      "1 + x*(1 - x)/2",
    ));

  test("smooth data in many dimensions raise no alarm", async () => {
    const constants = { w: "exp(sum(x)/10) + tanh(sum(x)/5)" };
    const problem = {
      domain: { "x1..x10": [-1, 1] },
      constants,
      equation: "laplacian(u) = laplacian(w)",
      boundary: "u = w",
    };
    expect((await solve({ ...problem, tolerance: 1e-3 })).report.reasons).toEqual([]);
  });
});

describe("narrow features that are named", () => {
  const poisson = (source) => ({ domain: square, equation: `-laplacian(u) = ${source}`, boundary: "u = 1" });
  const laplace = { domain: square, equation: "laplacian(u) = 0" };
  test.each([
    ["a peak", poisson("1e8*exp(-((x - 0.3)^2 + (y - 0.6)^2)/1e-8)"), /about 0\.000\d+ wide near x = 0\.3, y = 0\.6/],
    ["a thin ring", poisson("where(abs(hypot(x, y) - 0.5) < 1e-5, 1e4, 0)"), /equation jumps near/],
    [
      "a dot beside a disc",
      poisson("where(hypot(x - 0.3, y - 0.3) < 0.2, 1e-5, where(hypot(x - 0.7, y - 0.8) < 1e-4, 1e7, 0))"),
      /jumps near x = 0\.7, y = 0\.8/,
    ],
    [
      "a tent",
      poisson("1e9*max(0, 1 - abs(x - 0.3)/1e-5)*max(0, 1 - abs(y - 0.6)/1e-4)"),
      /kink near x = 0\.3, y = 0\.6/,
    ],
    [
      "a top-hat in the initial values",
      { domain: strip, equation: "u_t = u_xx", initial: "u = 1 + 5e4*(abs(x - 0.3) < 1e-5)", boundary: "u_n = 0" },
      /initial condition jumps near x = 0\.3/,
    ],
    [
      "a spot of flux",
      { ...laplace, boundary: { "y = 1": "u_n = 1e4*exp(-((x - 0.3)/1e-4)^2)", all: "u = 1" } },
      /boundary\.y = 1 has a feature about 0\.000\d+ wide near x = 0\.3, y = 1/,
    ],
    [
      "a short heated strip",
      { ...laplace, boundary: { "hypot(x - 0.3, y - 1) < 0.0005": "u_n = 1000", all: "u = 1" } },
      /about 0\.001 long near x = 0\.3, y = 1/,
    ],
    [
      "a small hole beside a large one",
      {
        ...laplace,
        region: "min(hypot(x - 0.3, y - 0.3) - 0.2, hypot(x - 0.7, y - 0.7) - 1e-5) > 0",
        boundary: "u = where(hypot(x - 0.7, y - 0.7) < 0.1, 2, 1)",
      },
      /hole or slit only about 0\.00002 across near x = 0\.7, y = 0\.7/,
    ],
    [
      "a hole with its square multiplied out",
      {
        ...laplace,
        region: "x^2 + y^2 - 0.6*x - 1.4*y + 0.58 > 1e-6",
        boundary: { x: "u = 1", y: "u = 1", all: "u = 2" },
      },
      /hole or slit only about 0\.002 across near x = 0\.3, y = 0\.7/,
    ],
    [
      "a slit",
      { ...laplace, region: "abs(x - 0.43) > 1e-4", boundary: { y: "u_n = 0", x: "u = 1", all: "u = 2" } },
      /hole or slit only about 0\.0002 across near x = 0\.43/,
    ],
    [
      "a small hole far from the origin",
      {
        ...laplace,
        domain: { x: [500_000, 500_100], y: [6_000_000, 6_000_100] },
        region: "hypot(x - 500030, y - 6000070) > 0.01",
        boundary: "u = where(hypot(x - 500030, y - 6000070) < 1, 2, 1)",
      },
      /hole or slit only about 0\.02 across near x = 500030, y = 6000070/,
    ],
    [
      "a bump that is cut off by the root of a square",
      { ...poisson("1e14*(z + sqrt(z^2))"), domain: line, constants: { z: "1e-10 - (x - 0.3)^2" } },
      /kink near x = 0\.3/,
    ],
    [
      "a top-hat that no point can fall in",
      { ...poisson("1e20*(x > 0)*(x < 1e-20)"), domain: { x: [-1, 2] } },
      /near x = 0 that is too narrow to be checked/,
    ],
    ...["1e18*(t < 1e-18)", "1e18*exp(-(1e18*t - 10)^2)"].map((flash) => [
      `a flash at the start, ${flash}`,
      { domain: strip, equation: `u_t = u_xx + ${flash}`, initial: "u = 1", boundary: "u_n = 0" },
      /near t = 0 that is too narrow to be checked/,
    ]),
    [
      "a flash on the boundary",
      { domain: strip, equation: "u_t = u_xx", initial: "u = 1", boundary: "u_n = 1e18*(t < 1e-18)" },
      /boundary condition has a feature near t = 0 that is too narrow/,
    ],
    [
      "a spot of strong heat transfer",
      { ...laplace, boundary: { "y = 1": "u_n = 1e9*(abs(x - 0.3) < 1e-6)*(2 - u)", all: "u = 1" }, tolerance: 1e-2 },
      /boundary\.y = 1 jumps near x = 0\.3/,
    ],
    ...[
      { equation: "u_t = where(abs(x - 0.4) < 1e-5, 1e-6, 1)*u_xx", initial: "u = sin(pi*x)", boundary: "u = 0" },
      { equation: "u_t + (abs(x - 0.4) > 1e-5)*u_x = 0", initial: "u = x", boundary: { "x = 0": "u = -t" } },
    ].map((barrier) => [
      `a thin barrier in ${barrier.equation}`,
      { ...barrier, domain: strip, tolerance: 1e-2 },
      /equation jumps near x = 0\.4/,
    ]),
    ...[
      ["the initial values", "0", "1e-2*(abs(x - 0.3) < 1e-4)"],
      ["a source", "(abs(x - 0.3) < 1e-3)*(t < 1e-3)", "0"],
    ].map(([where, source, seed]) => [
      `a faint seed of an instability in ${where}`,
      {
        domain: { x: [0, 1], t: [0, 30] },
        equation: `u_t = 0.01*u_xx + (u - 1)*(2 - u) + ${source}`,
        initial: `u = 1 + ${seed}`,
        boundary: "u_n = 0",
        tolerance: 1e-2,
      },
      /unstable.*jumps near/s,
    ]),
    [
      "a jump in the values along a film, which reaches through it",
      {
        ...laplace,
        domain: { x: [0, 1], y: [0, 1e-5] },
        boundary: { "y = 0": "u = (x < 0.4)", all: "u_n = 0" },
        tolerance: 5e-2,
      },
      /boundary\.y = 0 jumps near x = 0\.4/,
    ],
    [
      "a flash that only a point or two fall in, and whose heat stays",
      {
        domain: { x: [0, 1], t: [0, 1000] },
        equation: "u_t = u_xx + 1e9*(t > 370)*(t < 370 + 1e-9)",
        initial: "u = 1",
        boundary: "u_n = 0",
        tolerance: 1e-3,
      },
      /equation (jumps|has a feature) near t = 370/,
    ],
    ["a re-entrant corner", { ...poisson("1"), region: "min(x, y) < 0.5" }, /re-entrant corner at x = 0\.5, y = 0\.5/],
    [
      "a coefficient that is steep in the unknown",
      { domain: line, equation: "diff((5.5 + 4.5*tanh((u - 0.5)/1e-7))*u_x, x) = 0", boundary: "u = x" },
      /changes steeply with u near x = 0\.5/,
    ],
    [
      "a peak in ten dimensions",
      { ...poisson("1e18*exp(-sum((x - 0.1)^2)/1e-3)"), domain: { "x1..x10": [-1, 1] } },
      /has a feature about 0\.0\d+ wide near x1 = 0\.[01]/,
    ],
  ])("%s", (_, problem, reason) => expectMissed(problem, reason));

  test("a peak that is out of reach does not make the model blow up", async () => {
    const w = "2 + sin(2*x) + 0.007*tanh((0.6*x + 0.5*y - 0.4)/5e-6)";
    const problem = { domain: square, constants: { w }, equation: "laplacian(u) = laplacian(w)", boundary: "u = w" };
    expect(trueError(await expectMissed(problem, /has a feature about/), w)).toBeLessThan(0.01);
  });

  test("the estimate for a wire in a disc is no lower than the error", async () => {
    const exact = "1 + log(hypot(x, y))/log(0.03)";
    const wire = { domain: { x: [-1, 1], y: [-1, 1] }, shape: "ball", region: "hypot(x, y) > 0.03", exact };
    const problem = { ...wire, equation: "laplacian(u) = 0", boundary: "u = where(hypot(x, y) < 0.5, 2, 1)" };
    const { report } = await expectMissed(problem, /about 0\.0[5-7] across near x = -?0(\.00\d)?, y = -?0(\.00\d)?,/);
    expect(report.errorEstimate).toBeGreaterThan(report.relativeL2);
  });
});
