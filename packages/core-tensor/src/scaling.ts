import type { Matrix } from "./matrix.ts";

/** For each column, standardised = (value − shift) / scale. */
export interface Scaling {
  readonly shift: Float64Array;
  readonly scale: Float64Array;
}

export interface Bounds {
  readonly low: Float64Array;
  readonly high: Float64Array;
}

/** The scaling that changes nothing. */
export const noScaling = (cols: number): Scaling => ({
  shift: new Float64Array(cols),
  scale: new Float64Array(cols).fill(1),
});

export function boundsOf({ cols, data }: Matrix, rows: ArrayLike<number>): Bounds {
  const low = new Float64Array(cols).fill(Infinity);
  const high = new Float64Array(cols).fill(-Infinity);
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < cols; j++) {
      const value = data[rows[i] * cols + j];
      if (value < low[j]) low[j] = value;
      if (value > high[j]) high[j] = value;
    }
  }
  return { low, high };
}

/**
 * The mean and standard deviation of each column over the given rows. A column that is constant, or differs only
 * in its last bits, gets a scale of its own size, so that rounding noise is not blown up into a signal.
 */
export function standardScaling(values: Matrix, rows: ArrayLike<number>): Scaling {
  const { cols, data } = values;
  const { low, high } = boundsOf(values, rows);
  // Moments are taken on [−1, 1], where neither 1e300 nor 1e-300 loses its square.
  const centre = low.map((_, j) => low[j] / 2 + high[j] / 2);
  const radius = low.map((_, j) => high[j] / 2 - low[j] / 2 || 1);
  const mean = new Float64Array(cols);
  const square = new Float64Array(cols);
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < cols; j++) {
      const value = (data[rows[i] * cols + j] - centre[j]) / radius[j];
      mean[j] += value;
      square[j] += value * value;
    }
  }
  return {
    shift: centre.map((_, j) => centre[j] + radius[j] * (mean[j] / rows.length)),
    scale: centre.map((_, j) => {
      const size = Math.abs(centre[j]);
      if (high[j] - low[j] <= 4 * Number.EPSILON * size) return size || 1;
      return radius[j] * Math.sqrt(square[j] / rows.length - (mean[j] / rows.length) ** 2);
    }),
  };
}

/** Applies a scaling, in place. */
export function standardise(values: Matrix, { shift, scale }: Scaling): Matrix {
  const { rows, cols, data } = values;
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) data[i * cols + j] = (data[i * cols + j] - shift[j]) / scale[j];
  }
  return values;
}
