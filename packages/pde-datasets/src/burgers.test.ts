import fc from "fast-check";
import { expect, test } from "vitest";
import { coleHopf } from "./burgers.ts";
import { derivative, fieldOf, largest, registry } from "./field.fixture.ts";

const { sin, PI } = Math;
const between = (min, max) => fc.double({ min, max, noNaN: true });

test("the Cole–Hopf integral solves u_t + u u_x = ν u_xx, inside the shock too", () => {
  const place = fc.oneof(
    between(-1, 1),
    between(-0.01, 0.01),
    fc.integer({ min: -99, max: 99 }).map((i) => i / 100),
  );
  const solves = fc.property(fc.constantFrom(1e-3, 0.01 / PI, 0.1, 1), place, between(0.01, 1), (viscosity, x, t) => {
    const [dx, dt, u] = [viscosity / 100, 1e-4, coleHopf(viscosity, t)];
    const terms = [
      derivative(1, dt, (k) => coleHopf(viscosity, t + k * dt)(x)),
      u(x) * derivative(1, dx, (k) => u(x + k * dx)),
      -viscosity * derivative(2, dx, (k) => u(x + k * dx)),
    ];
    expect(Math.abs(terms[0] + terms[1] + terms[2])).toBeLessThan(1e-5 * Math.max(1, ...terms.map(Math.abs)));
  });
  fc.assert(solves, { seed: 1 });
});

test("it tends to its initial condition", () => {
  for (const x of [-0.7, 0.1, 0.5]) expect(coleHopf(0.01 / PI, 1e-9)(x)).toBeCloseTo(-sin(PI * x), 8);
});

test("burgers is five times that solution, and zero at the walls", async () => {
  const field = await fieldOf("burgers");
  const { x, t, u } = field;
  expect(u(100, 50)).toBeCloseTo(5 * coleHopf(0.01 / PI, t[50])(x[100]), 13);
  expect(largest(field, (_, j) => Math.hypot(u(0, j), u(255, j)))).toBeLessThan(1e-12);
});

test("burgers-printed solves eq. 36 to 39", async () => {
  const field = await fieldOf("burgers-printed(10)");
  const { x, u, dx, dt } = field;
  const inX = (order, i, j) => derivative(order, dx, (k) => u(i + k, j));
  const rate = (i, j) => derivative(1, dt, (k) => u(i, j + k));
  const residual = (i, j) => rate(i, j) + u(i, j) * inX(1, i, j) - 10 * inX(2, i, j);
  // The differences in t are that coarse on this grid.
  expect(largest(field, residual, 3)).toBeLessThan(1e-2 * largest(field, rate, 3));
  expect(largest(field, (i) => u(i, 0) - 5 * sin((PI * x[i]) / 20))).toBeLessThan(1e-13);
  expect(largest(field, (_, j) => Math.hypot(u(0, j), u(255, j)))).toBeLessThan(1e-12);
});

test.each(["burgers(5, 0)", "burgers(5, 2)", "burgers-printed(-1)"])("%s is refused", (name) => {
  expect(() => registry.get("datasets", name)).toThrow("the viscosity must be from");
});
