// The two ways to score a ridge. Each accumulates the rows as it needs them, and returns the scorer.
import type { Backend, Tensor } from "../backend.ts";
import { type Matrix, matrix, range, row } from "../matrix.ts";
import type { Random } from "../random.ts";
import { leaveOneOut } from "./leave-one-out.ts";
import type { NormalEquations } from "./normal-equations.ts";
import type { Probes } from "./probes.ts";
import { squaredResiduals } from "./residuals.ts";
import type { Score } from "./ridge-search.ts";
import type { RowSource } from "./row-source.ts";

interface Problem {
  readonly backend: Backend;
  readonly source: RowSource;
  readonly equations: NormalEquations;
  readonly random: Random;
}

type Scorer = (ridges: number[]) => Promise<Score[]>;

/** Rows that are enough to compare ridges on. */
const scoringRows = (source: RowSource) => Math.max(20_000, 8 * source.unknowns);
/** The most memory for folds. Each costs a Gram matrix, its rows' products once more, and a factorisation a ridge. */
const FOLD_BYTES = 2 ** 27;
/** Multiplications that take a fraction of a second. */
const CHEAP = 2e9;
/** The most folds while they are that cheap in all, and the most otherwise. */
const [MOST_FOLDS, FEW_FOLDS] = [10, 3];

/** As many folds as cost about as much as the Gram matrix itself, or next to nothing. */
export function affordableFolds({ rows, unknowns }: RowSource): number {
  // A fold multiplies its tenth of the rows twice, and factors once for each of about six ridges, at a third of n³ each.
  const cheap = Math.min(MOST_FOLDS, CHEAP / (unknowns ** 2 * (rows / 5 + 2 * unknowns)));
  const affordable = Math.max(cheap, Math.min(FEW_FOLDS, rows / (8 * unknowns)));
  return Math.max(1, Math.floor(Math.min(affordable, FOLD_BYTES / (8 * unknowns ** 2))));
}

function atMost(count: number, rows: Int32Array, random: Random): Int32Array {
  if (rows.length <= count) return rows;
  return random
    .sample(rows.length, Math.floor(count))
    .map((i) => rows[i])
    .sort();
}

async function solveEach(equations: NormalEquations, ridges: number[], without?: Tensor): Promise<Matrix[]> {
  const solutions: Matrix[] = [];
  for (const ridge of ridges) solutions.push(await equations.solve(ridge, without));
  return solutions;
}

/** Leaves out one row at a time. */
export async function validateByRows({ backend, source, equations, random }: Problem, probes: Probes): Promise<Scorer> {
  const rows = range(source.rows);
  await equations.accumulate(rows);
  const scored = atMost(scoringRows(source), rows, random);
  return async (ridges) => leaveOneOut(backend, source, scored, probes, ridges, await solveEach(equations, ridges));
}

/** Leaves out one fold at a time. */
export async function validateByFolds(
  { backend, source, equations, random }: Problem,
  folds: readonly Int32Array[],
): Promise<Scorer> {
  const { targets } = source;
  const some = (rows: Int32Array) => atMost(scoringRows(source) / folds.length, rows, random);
  const trials: { share: Tensor; rows: Record<keyof Score, Int32Array> }[] = [];
  for (const fold of folds) {
    const isHeldOut = new Uint8Array(source.rows);
    for (const i of fold) isHeldOut[i] = 1;
    const others = range(source.rows).filter((i) => !isHeldOut[i]);
    // The whole Gram matrix is the sum of the first fold's and that of all other rows.
    const isFirst = trials.length === 0;
    if (isFirst) await equations.accumulate(others);
    const share = await equations.shareOf(fold, isFirst);
    trials.push({ share, rows: { heldOut: some(fold), fitted: some(atMost(fold.length, others, random)) } });
  }

  return async (ridges) => {
    const means = { heldOut: matrix(ridges.length, targets), fitted: matrix(ridges.length, targets) };
    for (const trial of trials) {
      const solutions = await solveEach(equations, ridges, trial.share);
      for (const kind of ["heldOut", "fitted"] as const) {
        const total = trials.reduce((count, { rows }) => count + rows[kind].length, 0);
        const sums = await squaredResiduals(backend, source, trial.rows[kind], solutions);
        for (const [i, value] of sums.data.entries()) means[kind].data[i] += value / total;
      }
    }
    return ridges.map((_, i) => ({ heldOut: row(means.heldOut, i), fitted: row(means.fitted, i) }));
  };
}
