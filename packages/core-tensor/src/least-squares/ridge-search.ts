/** Mean squared errors under one ridge, for each target. */
export interface Score {
  /** On rows that the solution did not see. */
  readonly heldOut: Float64Array;
  /** On rows that it did. This grows with the ridge, so no larger ridge can have a held-out error below it. */
  readonly fitted: Float64Array;
}

/** The candidate ridges, for columns of unit norm. The error changes slowly with small ones. */
const RIDGES = [1e-13, 1e-10, 1e-8, 1e-6, 3e-5, 3e-4, 3e-3, 0.03, 0.15, 1, 10];
/** The search starts with the least ridge and a moderate one, by index. */
const START = [0, 3];
/** The least ridge needs no rivals if it beats the other start by this factor: the error is flat in between. */
const DECISIVE = 2;
/** Each step to a smaller ridge must gain this factor, since small ridges do worse between and beyond the points. */
const PREFER_LARGER = 1.02;
/** A ridge is skipped when it cannot gain this factor. */
const WORTH_TRYING = 1.1;
/** Ridges that all overfit can show a false minimum, so larger ones are tried while they could gain this factor. */
const WORTH_GOING_ON = 2;

/** The best of the ridges tried so far for one target, and the next one to try, if any. */
function bestSoFar(
  scores: readonly (Score | undefined)[],
  target: number,
  lowest: number,
): { best: number; error: number; next?: number } {
  const tried = scores.flatMap((score, index) =>
    score ? [{ index, heldOut: score.heldOut[target], fitted: score.fitted[target] }] : [],
  );
  const cost = ({ index, heldOut }: (typeof tried)[0]) =>
    Number.isNaN(heldOut) ? Infinity : heldOut / PREFER_LARGER ** index;
  const { index: best, heldOut: error } = tried.reduce((a, b) => (cost(a) < cost(b) ? a : b));
  const canGain = (index: number, gain: number) => {
    const bound = tried.findLast((below) => below.index < index)?.fitted ?? 0;
    return index >= lowest && index in RIDGES && !scores[index] && !(bound * gain >= error);
  };
  if (best === 0 && (scores[START[1]] as Score).heldOut[target] > DECISIVE * error) return { best, error };
  const neighbour = [best - 1, best + 1].find((index) => canGain(index, WORTH_TRYING));
  return { best, error, next: neighbour ?? (canGain(scores.length, WORTH_GOING_ON) ? scores.length : undefined) };
}

export interface RidgeChoice {
  readonly ridge: number;
  readonly error: number;
  /** It is the least that was allowed, and the error was still falling. */
  readonly atLowerBound: boolean;
}

/** Finds each target's ridge with few factorisations. `score` takes several ridges, to judge them in one pass. */
export async function searchRidge(
  targets: number,
  score: (ridges: number[]) => Promise<Score[]>,
  least = 0,
): Promise<RidgeChoice[]> {
  const lowest = RIDGES.findIndex((ridge) => ridge >= least);
  const scores: (Score | undefined)[] = [];
  for (let indices = lowest > 0 ? [lowest, lowest + 1] : START; ; ) {
    for (const [i, result] of (await score(indices.map((index) => RIDGES[index]))).entries())
      scores[indices[i]] = result;
    const states = Array.from({ length: targets }, (_, target) => bestSoFar(scores, target, lowest));
    indices = [...new Set(states.flatMap(({ next }) => next ?? []))];
    if (indices.length > 0) continue;
    return states.map(({ best, error }, target) => ({
      ridge: RIDGES[best],
      error,
      atLowerBound:
        lowest > 0 &&
        !(error < Infinity && (best > lowest || (scores[best + 1] as Score).heldOut[target] < WORTH_TRYING * error)),
    }));
  }
}
