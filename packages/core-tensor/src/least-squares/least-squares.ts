import type { Backend } from "../backend.ts";
import { entry, type Matrix, range, tabulate } from "../matrix.ts";
import type { Random } from "../random.ts";
import { NormalEquations } from "./normal-equations.ts";
import { Probes } from "./probes.ts";
import { type RidgeChoice, searchRidge } from "./ridge-search.ts";
import type { Folds, RowSource } from "./row-source.ts";
import { affordableFolds, validateByFolds, validateByRows } from "./validation.ts";

/** Smooth features share about this many dominant directions, and whitening them adds little to a wide solve. */
const WHITENED = 192;
/** Below this ridge, float32 cannot tell a solution from its own rounding. */
const LEAST_FLOAT32_RIDGE = 3e-5;

export interface LeastSquaresOptions {
  readonly random: Random;
  /** λ of the penalty λ²‖c‖², for columns of unit norm. By default each target's is chosen by validation. */
  readonly ridge?: number;
  /** What validation holds out. Without any, it leaves out one row at a time. */
  readonly folds?: Folds;
  /** How many leading columns to orthogonalise (see `Whitening`). All of them come near QR's accuracy in twice the time. */
  readonly whitened?: number;
  readonly progress?: (fraction: number) => Promise<void>;
}

export interface LeastSquaresSolution {
  /** Unknowns × targets. */
  readonly coefficients: Matrix;
  /** For each target. */
  readonly ridges: readonly number[];
  /** For each target, the mean squared error in the validation that chose its ridge. */
  readonly errors?: readonly number[];
  /** It was solved in float32, and wants a smaller ridge than that can carry. */
  readonly needsFloat64: boolean;
}

/** Minimises ‖A c − b‖² + λ² ‖D c‖², where D holds the norms of A's columns. A never exists as a whole. */
export async function leastSquares(
  backend: Backend,
  source: RowSource,
  options: LeastSquaresOptions,
): Promise<LeastSquaresSolution> {
  const { rows, unknowns, targets } = source;
  const least = backend.precision === "float32" ? LEAST_FLOAT32_RIDGE : 0;
  const { random, ridge, whitened = least > 0 ? unknowns : WHITENED, progress } = options;
  const folds = (ridge === undefined && options.folds?.(affordableFolds(source))) || [];
  const probes = ridge === undefined && folds.length === 0 ? new Probes(rows, random.stream("probes")) : undefined;
  using equations = new NormalEquations(backend, source, { whitened: Math.min(whitened, unknowns), probes, progress });
  await equations.whiten(random.stream("pilot"));

  const problem = { backend, source, equations, random: random.stream("scoring") };
  let chosen: RidgeChoice[] | undefined;
  if (probes) chosen = await searchRidge(targets, await validateByRows(problem, probes), least);
  else if (folds.length > 0) chosen = await searchRidge(targets, await validateByFolds(problem, folds), least);
  else await equations.accumulate(range(rows));

  const ridges = chosen?.map((choice) => choice.ridge) ?? new Array<number>(targets).fill(ridge as number);
  const solutions: Matrix[] = [];
  for (const lambda of ridges) solutions.push(await equations.solve(lambda));
  return {
    coefficients: tabulate(unknowns, targets, (i, j) => entry(solutions[j], i, j)),
    ridges,
    errors: chosen?.map(({ error }) => error),
    needsFloat64: chosen?.some(({ atLowerBound }) => atLowerBound) ?? ridges[0] < least,
  };
}
