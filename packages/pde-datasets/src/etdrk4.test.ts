import { expect, test } from "vitest";
import { etdrk4 } from "./etdrk4.ts";

/** v' = iωv + v² from v = 1/2 has 1/v = (2 − i/ω) e^(−iωt) + i/ω. */
function errorAtOne(omega, steps) {
  const nonlinear = ([re, im], rate) => rate.set([re * re - im * im, 2 * re * im]);
  const step = etdrk4({ frequencies: Float64Array.of(omega), nonlinear }, 1 / steps);
  const v = Float64Array.of(0.5, 0);
  for (let i = 0; i < steps; i++) step(v);
  const [cos, sin] = [Math.cos(omega), Math.sin(omega)];
  const [re, im] = [2 * cos - sin / omega, -2 * sin + (1 - cos) / omega];
  return Math.hypot(v[0] - re / (re * re + im * im), v[1] + im / (re * re + im * im));
}

test.each([1e-3, 3, 20])("converges at fourth order for ω = %d", (omega) => {
  const order = Math.log2(errorAtOne(omega, 16) / errorAtOne(omega, 32));
  expect(order).toBeGreaterThan(3.7);
  expect(order).toBeLessThan(4.4);
});
