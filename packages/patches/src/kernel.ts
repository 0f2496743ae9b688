// Radial neurons: each is a function of the squared distance z from its centre, in a metric that is learnt.
import { type Backend, dot, type Matrix, matrix, product, row, type Tensor, tabulate } from "@swimlab/core-tensor";
import { parseFormula } from "@swimlab/formula";
import type { DenseLayer } from "@swimlab/network";

export interface Kernel {
  /** Inputs × inputs. Distances are taken between rows of x · metric. */
  readonly metric: Matrix;
  /** δ: near 0 the kernel is Matérn's 3/2, which suits kinks and corners, and as it grows it becomes a Gaussian. */
  readonly smoothness: number;
  /** The variance of what the kernel does not explain, as a share of its own. */
  readonly noise: number;
}

/** Matérn's function of r = √(δ² + (1 + δ) z), scaled to 1 at z = 0. A shift in z keeps a kernel positive definite. */
const R = "sqrt(d^2 + (1 + d) * z)";
const PROFILE = `(1 + ${R}) / (1 + d) * exp(-(1 + d) * z / (d + ${R}))`;
export const profile = parseFormula(PROFILE, ["z", "d"]);

/** The points in the kernel's own coordinates, about an origin. */
export const embed = (x: Matrix, origin: Float64Array, { metric }: Kernel): Matrix =>
  product(
    tabulate(x.rows, x.cols, (i, j) => x.data[i * x.cols + j] - origin[j]),
    metric,
  );

/** Rows [y, ‖y‖², 1] or [−2 y, 1, ‖y‖²]: the product of one kind with the other is a squared distance. */
function lifted({ rows, cols, data }: Matrix, second: boolean): Matrix {
  const values = new Float64Array(rows * (cols + 2)).fill(1);
  for (let i = 0; i < rows; i++) {
    let square = 0;
    for (let j = 0; j < cols; j++) {
      square += data[i * cols + j] ** 2;
      values[i * (cols + 2) + j] = (second ? -2 : 1) * data[i * cols + j];
    }
    values[i * (cols + 2) + cols + Number(second)] = square;
  }
  return matrix(rows, cols + 2, values);
}

/** Writes the squared distance from each row of `a` to each of `b`. */
export function squaredDistances(backend: Backend, into: Tensor, a: Matrix, b: Matrix): void {
  using left = backend.upload(lifted(a, false));
  using right = backend.upload(lifted(b, true));
  backend.multiply(into, left, right, { transposeB: true });
}

/** The neurons as ordinary layers: y, then y², then ‖y − c‖² = Σ y² − 2 c · y + ‖c‖², then the profile. */
export function radialLayers(kernel: Kernel, origin: Float64Array, centres: Matrix): DenseLayer[] {
  const { metric, smoothness } = kernel;
  const shift = product(matrix(1, origin.length, origin), metric).data.map((value) => -value);
  const centre = (n: number) => row(centres, n);
  return [
    { kind: "affine", weights: metric, bias: matrix(1, shift.length, shift) },
    { kind: "activation", formula: "z^2", parameters: {} },
    {
      kind: "affine",
      weights: tabulate(centres.cols, centres.rows, () => 1),
      inputWeights: tabulate(metric.rows, centres.rows, (i, n) => -2 * dot(row(metric, i), centre(n))),
      bias: tabulate(1, centres.rows, (_, n) => dot(centre(n), centre(n)) - 2 * dot(shift, centre(n))),
    },
    { kind: "activation", formula: PROFILE, parameters: { d: matrix(1, 1, [smoothness]) } },
  ];
}
