import type { Matrix } from "@swimlab/core-tensor";

export function ensure(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** Equal to within a share of the largest expected entry. */
export function ensureClose(actual: Matrix, expected: Matrix, tolerance: number, what: string): void {
  const [shape, wanted] = [actual, expected].map(({ rows, cols }) => `${rows} × ${cols}`);
  ensure(shape === wanted, `${what} is ${shape}, not ${wanted}`);
  const allowed = tolerance * expected.data.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const at = actual.data.findIndex((value, i) => !(Math.abs(value - expected.data[i]) <= allowed));
  const place = `(${Math.floor(at / actual.cols)}, ${at % actual.cols})`;
  ensure(at < 0, `${what} has ${actual.data[at]} at ${place}, not ${expected.data[at]}`);
}
