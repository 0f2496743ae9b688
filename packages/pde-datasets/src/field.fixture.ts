import { localBackend } from "@swimlab/cpu-backends";
import { Registry } from "@swimlab/plugin-api";
import plugin from "./index.ts";

export const registry = new Registry([plugin]);

/** A dataset on its grid: `u(i, j)` is the value at `x[i]` and `t[j]`. */
export async function fieldOf(name) {
  const dataset = await registry.get("datasets", name).generate({ backend: localBackend });
  const axis = (k) => [...new Set(dataset.x.data.filter((_, at) => at % 2 === k))];
  const [x, t] = [axis(0), axis(1)];
  return { dataset, x, t, dx: x[1] - x[0], dt: t[1] - t[0], u: (i, j) => dataset.u.data[i * t.length + j] };
}

/** Central differences of fourth order, for the first to the fourth derivative. */
const STENCILS = [
  [0, 1 / 12, -2 / 3, 0, 2 / 3, -1 / 12, 0],
  [0, -1 / 12, 4 / 3, -5 / 2, 4 / 3, -1 / 12, 0],
  [1 / 8, -1, 13 / 8, 0, -13 / 8, 1, -1 / 8],
  [-1 / 6, 2, -13 / 2, 28 / 3, -13 / 2, 2, -1 / 6],
];

/** @param f The function, by the number of steps from the point. */
export const derivative = (order, step, f) =>
  STENCILS[order - 1].reduce((sum, weight, k) => sum + weight * f(k - 3), 0) / step ** order;

/** The largest magnitude of `f(i, j)` on the grid, `margin` nodes away from its edges. */
export function largest({ x, t }, f, margin = 0) {
  let most = 0;
  for (let i = margin; i < x.length - margin; i++) {
    for (let j = margin; j < t.length - margin; j++) most = Math.max(most, Math.abs(f(i, j)));
  }
  return most;
}
