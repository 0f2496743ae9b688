import { linspace } from "@swimlab/core-tensor";
import type { DatasetGenerator } from "@swimlab/plugin-api";
import FFT from "fft.js";
import { type Evolution, etdrk4 } from "./etdrk4.ts";
import { onGrid, sizeOn } from "./grid.ts";

const NODES = 512;
/** The solution's modes from 64 on stay below 2e-12, so it is solved on fewer nodes than it is sampled on. */
const MODES = 64;
const PERIOD = 40;
/** Steps of 0.005: the scheme is of fourth order, and treats the stiff u_xxx exactly. */
const STEPS_PER_SNAPSHOT = 40;

const axes = { x: linspace(-PERIOD / 2, PERIOD / 2, NODES + 1).subarray(0, NODES), t: linspace(0, 40, 201) };

/** Between a real function's values on `n` periodic nodes and its first modes, as (real, imaginary) pairs. */
function fourier(n: number) {
  const fft = new FFT(n);
  const [spectrum, complex, values] = [2 * n, 2 * n, n].map((length) => new Float64Array(length));
  return {
    toModes(u: Float64Array, modes: Float64Array): Float64Array {
      fft.realTransform(spectrum, u);
      for (let i = 0; i < modes.length; i++) modes[i] = spectrum[i] / n;
      return modes;
    },
    /** The next call overwrites the result. */
    toValues(modes: Float64Array): Float64Array {
      spectrum.fill(0).set(modes);
      fft.completeSpectrum(spectrum);
      fft.inverseTransform(complex, spectrum);
      for (let i = 0; i < n; i++) values[i] = complex[2 * i] * n;
      return values;
    },
  };
}

/** Snapshots of u_t = −u u_x − u_xxx on a periodic interval, `interval` apart and starting with `start` itself. */
export function solveKdv(start: Float64Array, period: number, interval: number, count: number): Float64Array[] {
  const [coarse, fine] = [fourier(2 * MODES), fourier(start.length)];
  const wavenumbers = Float64Array.from({ length: MODES }, (_, m) => (2 * Math.PI * m) / period);
  const square = new Float64Array(2 * MODES);

  // In Fourier space, v_t = i k³ v − (i k / 2) F(u²).
  const equation: Evolution = {
    frequencies: wavenumbers.map((k) => k ** 3),
    nonlinear(modes, rate) {
      const u = coarse.toValues(modes);
      for (let i = 0; i < u.length; i++) u[i] *= u[i];
      coarse.toModes(u, square);
      for (let m = 0; m < MODES; m++) {
        rate[2 * m] = (wavenumbers[m] / 2) * square[2 * m + 1];
        rate[2 * m + 1] = (-wavenumbers[m] / 2) * square[2 * m];
      }
    },
  };

  const step = etdrk4(equation, interval / STEPS_PER_SNAPSHOT);
  const modes = fine.toModes(start, new Float64Array(2 * MODES));
  const snapshots = [start];
  while (snapshots.length < count) {
    for (let i = 0; i < STEPS_PER_SNAPSHOT; i++) step(modes);
    snapshots.push(fine.toValues(modes).slice());
  }
  return snapshots;
}

/** Eq. 28–29. */
export const kdvSine: DatasetGenerator = {
  name: "kdv-sine",
  description: "Korteweg–de Vries: a sine wave that breaks into solitons",
  expensive: true,
  ...sizeOn(axes),
  generate() {
    const start = axes.x.map((x) => -Math.sin((Math.PI * x) / 20));
    const snapshots = solveKdv(start, PERIOD, axes.t[1], axes.t.length);
    return onGrid(axes, (i, j) => snapshots[j][i]);
  },
};
