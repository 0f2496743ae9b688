import { expect, test } from "vitest";
import { derivative, fieldOf, largest, registry } from "./field.fixture.ts";

const { sin, cos, PI } = Math;

test("advection solves u_t + 8 u_x = 0 from 5 sin(πx/20)", async () => {
  const field = await fieldOf("advection");
  const { x, u, dx, dt } = field;
  const residual = (i, j) => derivative(1, dt, (k) => u(i, j + k)) + 8 * derivative(1, dx, (k) => u(i + k, j));
  expect(largest(field, residual, 3)).toBeLessThan(2e-4);
  expect(largest(field, (i) => u(i, 0) - 5 * sin((PI * x[i]) / 20))).toBeLessThan(1e-14);
});

test("euler-bernoulli solves u_tt + u_xxxx = f of eq. 41, from rest at 5 cos(πx/40)", async () => {
  const field = await fieldOf("euler-bernoulli");
  const { x, t, u, dx, dt } = field;
  const force = (i, j) => 5 * ((PI / 40) ** 4 - (PI / 10) ** 2) * cos((PI * t[j]) / 10) * cos((PI * x[i]) / 40);
  const residual = (i, j) =>
    derivative(2, dt, (k) => u(i, j + k)) + derivative(4, dx, (k) => u(i + k, j)) - force(i, j);
  expect(largest(field, residual, 3)).toBeLessThan(1e-7);
  expect(largest(field, (i) => u(i, 0) - 5 * cos((PI * x[i]) / 40))).toBeLessThan(1e-14);
  expect(largest(field, (i) => (4 * u(i, 1) - 3 * u(i, 0) - u(i, 2)) / (2 * dt))).toBeLessThan(1e-4);
});

test.each([
  ["discontinuous-trivial", 12, (x, t) => 0.4 * t + 0.3 * x - 8],
  ["discontinuous-trivial(6)", 6, (x, t) => 0.4 * t + 0.3 * x - 8],
  ["discontinuous-complicated", 12, (x, t) => sin(x / 10) + cos(t / 20) - sin((x * t) / 50) / 2],
  ["discontinuous-complicated(6)", 6, (x, t) => sin(x / 10) + cos(t / 20) - sin((x * t) / 50) / 2],
])("%s oscillates on both sides of its jump", async (name, frequency, locus) => {
  const field = await fieldOf(name);
  const sides = new Set();
  const error = (i, j) => {
    const q = locus(field.x[i], field.t[j]);
    // Rounding decides the side of a node that lies on the jump itself.
    if (Math.abs(q) < 1e-12) return 0;
    sides.add(q > 0);
    return field.u(i, j) - (q > 0 ? 5 + (q / 2) * cos(frequency * q) : sin(6 * q));
  };
  expect(largest(field, error)).toBeLessThan(1e-11);
  expect(sides.size).toBe(2);
});

test("advection(1) is eq. 35 as printed", async () => {
  const field = await fieldOf("advection(1)");
  const { x, t, u } = field;
  expect(largest(field, (i, j) => u(i, j) - sin((PI * (x[i] - 8 * t[j])) / 20))).toBeLessThan(1e-13);
});

test("an argument too many is refused, with the names of those it takes", () => {
  expect(() => registry.get("datasets", "advection(1, 2)")).toThrow("advection(amplitude) takes no more");
});
