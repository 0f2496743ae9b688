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
/** Each fold that is held out costs a Gram matrix of memory, and a factorisation for each ridge. */
const FOLD_BYTES = 2 ** 27;
const CHEAP_FACTORISATIONS = 1e9;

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

/** Leaves out one fold at a time, for as many folds as cost about as much as the Gram matrix itself. */
export async function validateByFolds(
  { backend, source, equations, random }: Problem,
  folds: Int32Array[],
): Promise<Scorer> {
  const { rows, unknowns, targets } = source;
  const affordable = Math.min(
    Math.max(rows / (2 * unknowns), CHEAP_FACTORISATIONS / unknowns ** 3),
    FOLD_BYTES / (8 * unknowns ** 2),
  );
  const count = Math.min(folds.length, Math.max(1, Math.floor(affordable)));
  const trials: { share: Tensor; rows: Record<keyof Score, Int32Array> }[] = [];
  for (const [i, fold] of folds.entries()) {
    if (i >= count) {
      await equations.accumulate(fold);
      continue;
    }
    const some = (of: Int32Array) => atMost(scoringRows(source) / count, of, random);
    const share = await equations.accumulateFold(fold);
    trials.push({ share, rows: { heldOut: some(fold), fitted: some(folds[(i + 1) % folds.length]) } });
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
