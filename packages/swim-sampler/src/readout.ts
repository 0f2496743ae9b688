import {
  type Backend,
  type LeastSquaresOptions,
  leastSquares,
  type Random,
  type RowSource,
  sliceRows,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import { type AffineLayer, type DenseLayer, LayerStack, outputWidth } from "@swimlab/network";
import type { FitContext, Neurons, Samples } from "@swimlab/plugin-api";

export const layersOf = ({ weights, bias, formula, parameters }: Neurons): DenseLayer[] => [
  { kind: "affine", weights, bias },
  { kind: "activation", formula, parameters },
];

/** Eq. 25 as a least-squares problem: a column of ones and the last of the hidden layers, against the data's values. */
export function featureRows(backend: Backend, data: Samples, hidden: readonly DenseLayer[]): RowSource & Disposable {
  const stack = new LayerStack(backend, hidden);
  return {
    rows: data.points,
    unknowns: 1 + outputWidth(hidden, data.inputs),
    targets: data.outputs,
    async fill(rows, a, b) {
      using points = backend.empty(rows.length, data.inputs);
      await data.write(backend, rows, points, b);
      backend.map({}, [a.sliceColumns(0, 1), formula`1`]);
      stack.forward(points, [a.sliceColumns(1)]);
    },
    [Symbol.dispose]: () => stack[Symbol.dispose](),
  };
}

/** Leave-one-out favours overfitting where rows have duplicates. Up to this share of them is too few to sway it. */
const FEW_DUPLICATES = 0.05;
/** Each fold holds out a tenth. This many lines or runs in all are enough to compare ridges on. */
const [FOLD_SHARE, JUDGED_UNITS] = [0.1, 15];

/** None where leaving out single rows is as honest, and cheaper. */
function ridgeFolds(data: Samples, count: number, random: Random): Int32Array[] {
  const { groups, independent, points } = data;
  const units = groups ? new Set(groups).size : points;
  if (independent && units > (1 - FEW_DUPLICATES) * points) return [];
  const turns = Math.min(count, Math.ceil(JUDGED_UNITS / (FOLD_SHARE * units)));
  return data.folds({ turns, folds: count, share: () => FOLD_SHARE }, random).map(({ heldOut }) => heldOut);
}

export interface Readout {
  readonly layer: AffineLayer;
  readonly ridges: readonly number[];
  /** For each output, the mean squared error in the validation that chose its ridge. */
  readonly errors?: readonly number[];
  /** With a device, what carried the solve. */
  readonly solvedBy?: string;
}

/** The output layer that best fits the data on top of the hidden layers. */
export async function solveReadout(
  { backend, cpu }: Pick<FitContext, "backend" | "cpu">,
  data: Samples,
  hidden: readonly DenseLayer[],
  options: LeastSquaresOptions,
): Promise<Readout> {
  using features = featureRows(backend, data, hidden);
  const { coefficients, needsFloat64, ...choice } = await leastSquares(backend, features, {
    folds: (count) => ridgeFolds(data, count, options.random.stream("folds")),
    ...options,
  });
  if (needsFloat64)
    return { ...(await solveReadout({ backend: cpu, cpu }, data, hidden, options)), solvedBy: "float64 on the CPU" };
  const [bias, weights] = [sliceRows(coefficients, 0, 1), sliceRows(coefficients, 1, coefficients.rows - 1)];
  return {
    layer: { kind: "affine", weights, bias },
    ...choice,
    solvedBy: backend.device && `${backend.precision} on the device`,
  };
}
