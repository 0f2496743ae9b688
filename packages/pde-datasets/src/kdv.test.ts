import { expect, test } from "vitest";
import { derivative, fieldOf, largest } from "./field.fixture.ts";
import { solveKdv } from "./kdv.ts";

const field = await fieldOf("kdv-sine");
const { x, t, u, dx, dt } = field;

test("kdv-sine solves u_t + u u_x + u_xxx = 0 from −sin(πx/20)", () => {
  const rate = (i, j) => derivative(1, dt, (k) => u(i, j + k));
  const inX = (order, i, j) => derivative(order, dx, (k) => u(i + k, j));
  const residual = (i, j) => rate(i, j) + u(i, j) * inX(1, i, j) + inX(3, i, j);
  expect(largest(field, residual, 3)).toBeLessThan(1e-3 * largest(field, rate, 3));
  expect(largest(field, (i) => u(i, 0) + Math.sin((Math.PI * x[i]) / 20))).toBeLessThan(1e-15);
});

test("it conserves ∫u and ∫u²", () => {
  const moment = (power, j) => x.reduce((sum, _, i) => sum + u(i, j) ** power * dx, 0);
  expect(moment(1, t.length - 1)).toBeCloseTo(0, 11);
  expect(moment(2, t.length - 1)).toBeCloseTo(20, 7);
});

test("a soliton 3c sech²(√c (x − ct) / 2) keeps its shape", () => {
  const soliton = (time) => Float64Array.from(x, (place) => 3 / Math.cosh((2 * place - time) / 2) ** 2);
  const [, moved] = solveKdv(soliton(-0.5), 80, 1, 2);
  expect(Math.max(...soliton(0.5).map((value, i) => Math.abs(value - moved[i])))).toBeLessThan(2e-5);
});
