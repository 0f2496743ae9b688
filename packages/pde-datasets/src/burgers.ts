import { InputError, linspace } from "@swimlab/core-tensor";
import { type Axes, onGrid, sizeOn, withConstants } from "./grid.ts";

const { sin, cos, exp, sqrt, PI } = Math;

/** Below this viscosity, e^(1/πν) nears the largest double. */
const MIN_VISCOSITY = 1e-3;

/**
 * The solution of u_t + u u_x = ν u_xx with u(x, 0) = −sin πx, by the Cole–Hopf transform:
 * u = −∫ sin πy w dy / ∫ w dy, where w = exp(−cos(πy) / 2πν − s²) and y = x − s √(4νt).
 * The trapezoidal rule converges geometrically on this analytic integrand.
 */
export function coleHopf(viscosity: number, t: number): (x: number) => number {
  if (t === 0) return (x) => -sin(PI * x);
  const height = 1 / (2 * PI * viscosity);
  const spread = sqrt(4 * viscosity * t);
  // Past `reach`, w is below e⁻⁴⁰ of its peak. The step is half the narrowest peak's width, or less.
  const reach = sqrt(2 * height + 40);
  const half = Math.ceil(2 * reach * sqrt(2 + 2 * PI * t + (PI * spread) ** 2));
  const nodes = linspace(-reach, reach, 2 * half + 1);
  const [sines, cosines] = [sin, cos].map((f) => nodes.map((s) => f(PI * spread * s)));
  return (x) => {
    const [sinX, cosX] = [sin(PI * x), cos(PI * x)];
    let [moment, mass] = [0, 0];
    for (let k = 0; k < nodes.length; k++) {
      const weight = exp(-height * (cosX * cosines[k] + sinX * sines[k]) - nodes[k] * nodes[k]);
      moment += (sinX * cosines[k] - cosX * sines[k]) * weight;
      mass += weight;
    }
    return -moment / mass;
  };
}

/** Values at x, given t. */
type Solution = (t: number) => (x: number) => number;

function sampled(axes: Axes, solution: Solution) {
  return {
    ...sizeOn(axes),
    generate() {
      const profiles = Array.from(axes.t, solution);
      return onGrid(axes, (i, j) => profiles[j](axes.x[i]));
    },
  };
}

function checkViscosity(viscosity: number, unit: number): void {
  const [low, high] = [MIN_VISCOSITY * unit, unit];
  if (viscosity < low || viscosity > high)
    throw new InputError(`the viscosity must be from ${low} to ${high} (got ${viscosity})`);
}

function scaledShock(factor = 5, viscosity = 0.01 / PI) {
  checkViscosity(viscosity, 1);
  return sampled({ x: linspace(-1, 1, 256), t: linspace(0, 0.99, 100) }, (t) => {
    const profile = coleHopf(viscosity, t);
    return (x) => factor * profile(x);
  });
}

/** Eq. 36–39: 5 sin(πx/20) is the unit problem half a period on, with x in units of 20, u of 5 and t of 4. */
function printedShock(viscosity = 1 / PI) {
  checkViscosity(viscosity, 100);
  return sampled({ x: linspace(-20, 20, 256), t: linspace(0, 40, 100) }, (t) => {
    const profile = coleHopf(viscosity / 100, t / 4);
    return (x) => 5 * profile(x / 20 + 1);
  });
}

export const burgers = withConstants(
  {
    name: "burgers",
    description: "A sine wave that steepens into a viscous shock; (factor = 5, viscosity = 0.01/π)",
    expensive: true,
  },
  ["factor", "viscosity"],
  scaledShock,
);

/** Another problem than `burgers`, not just other constants, so it has a name of its own. */
export const burgersPrinted = withConstants(
  {
    name: "burgers-printed",
    description: "Burgers as the a-SWIM paper prints it, with shocks at the walls; (viscosity = 1/π)",
    expensive: true,
  },
  ["viscosity"],
  printedShock,
);
