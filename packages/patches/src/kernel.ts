// The covariance function of a Gaussian process, and the radial layer whose neurons are its values at some centres.
import { type Backend, type Matrix, matrix, range, standardScaling, type Tensor, tabulate } from "@swimlab/core-tensor";
import { parseFormula } from "@swimlab/formula";
import { LayerStack, type RadialLayer } from "@swimlab/network";

export interface Kernel {
  /** Inputs × inputs. Distances are taken between rows of x · metric. */
  readonly metric: Matrix;
  /** δ: near 0 the kernel is Matérn's 3/2, which suits kinks and corners, and as it grows it becomes a Gaussian. */
  readonly smoothness: number;
  /** The nugget: the variance of what the kernel does not explain, as a share of its own. */
  readonly noise: number;
}

/**
 * Matérn's function of r = √(δ² + (1 + δ) z) for the squared distance z, scaled to 1 at z = 0. A shift in z keeps a
 * kernel positive definite.
 */
const R = "sqrt(d^2 + (1 + d) * z)";
const PROFILE = `(1 + ${R}) / (1 + d) * exp(-(1 + d) * z / (d + ${R}))`;
export const profile = parseFormula(PROFILE, ["z", "d"]);

/** A kernel whose length scale is `length` times the root mean square distance of the standardised points from 0. */
export function isotropicKernel(x: Matrix, length: number, noise: number): Kernel {
  const { scale } = standardScaling(x, range(x.rows));
  const metric = tabulate(x.cols, x.cols, (i, j) => (i === j ? 1 / (length * Math.sqrt(x.cols) * scale[i]) : 0));
  return { metric, smoothness: 1, noise };
}

export const radialLayer = ({ metric, smoothness }: Kernel, centres: Matrix): RadialLayer => ({
  kind: "radial",
  centres,
  metric,
  formula: PROFILE,
  parameters: { d: matrix(1, 1, [smoothness]) },
});

/** Writes the z of each pair of the points, rounded as their radial layer rounds it. */
export function pairDistances(backend: Backend, kernel: Kernel, x: Matrix, into: Tensor): void {
  using distances = new LayerStack(backend, [{ ...radialLayer(kernel, x), formula: "z", parameters: {} }]);
  using points = backend.upload(x);
  distances.forward(points, [into]);
}
