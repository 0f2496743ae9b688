import { column, linspace, sum, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { evaluate, parseFormula } from "@swimlab/formula";
import { expect, it } from "vitest";
import { fitActivations } from "./local-fit.ts";
import { rational } from "./rational.ts";

const z = linspace(-1, 1, 7);
const shapes = [(x) => Math.sin(2 * x), (x) => Math.exp(-3 * x * x), (x) => 1 - x];
const names = Object.keys(rational.parameters);
const problem = {
  formula: rational.formula,
  names,
  start: tabulate(names.length, shapes.length, (i) => rational.parameters[names[i]]),
  z,
  targets: tabulate(z.length, shapes.length, (k, n) => shapes[n](z[k])),
};

const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
const losses = {
  mse: (f, u) => sum(f.map((value, k) => (value - u[k]) ** 2)),
  cosine: (f, u) => 1 - dot(f, u) ** 2 / (dot(f, f) * dot(u, u)),
};

function lossAt(loss, theta, n) {
  const parameters = Object.fromEntries(names.map((name, i) => [name, theta[i]]));
  const values = z.map((x) => evaluate(parseFormula(rational.formula), { ...parameters, z: x }));
  return losses[loss](values, column(problem.targets, n));
}

it.each(["mse", "cosine"])("follows Adam on the finite differences of the %s loss", async (loss) => {
  const [rate, penalty] = [0.01, 1e-3];
  const fitted = await fitActivations(localBackend(), problem, { loss, steps: 10, rate, penalty });
  for (const n of shapes.keys()) {
    let theta = column(problem.start, n);
    let [mean, square] = [theta.map(() => 0), theta.map(() => 0)];
    for (let step = 1; step <= 10; step++) {
      const moved = (i, by) => lossAt(loss, theta.with(i, theta[i] + by), n);
      const slope = theta.map((value, i) => (moved(i, 1e-5) - moved(i, -1e-5)) / 2e-5 + 2 * penalty * value);
      mean = mean.map((value, i) => 0.9 * value + 0.1 * slope[i]);
      square = square.map((value, i) => 0.999 * value + 0.001 * slope[i] ** 2);
      const change = (i) => mean[i] / (1 - 0.9 ** step) / (Math.sqrt(square[i] / (1 - 0.999 ** step)) + 1e-8);
      theta = theta.map((value, i) => value - rate * change(i));
    }
    // Where a slope is 0 by symmetry, Adam blows up its rounding error, so compare the losses.
    expect(lossAt(loss, column(fitted, n), n)).toBeCloseTo(lossAt(loss, theta, n), 2);
  }
});

it.each(["mse", "cosine"])("fits each neuron's own shape under the %s loss", async (loss) => {
  const fitted = await fitActivations(localBackend(), problem, { loss, steps: 3000, rate: 0.01, penalty: 1e-6 });
  for (const n of shapes.keys()) expect(lossAt(loss, column(fitted, n), n)).toBeLessThan(5e-3);
});
