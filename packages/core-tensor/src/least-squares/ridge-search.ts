/** Mean squared errors under one ridge, for each target. */
export interface Score {
  /** On rows that the solution did not see. */
  readonly heldOut: Float64Array;
  /** On rows that it did. This grows with the ridge, so no larger ridge can have a held-out error below it. */
  readonly fitted: Float64Array;
}

/** The ridges on offer, for columns of unit norm. The error changes slowly with small ones. */
const LADDER = [1e-13, 1e-10, 1e-8, 1e-6, 3e-5, 3e-4, 3e-3, 0.03, 0.15, 1, 10];
const START = [0, 3];
/** The least ridge needs no rivals if it beats the other start by this factor: the error is flat in between. */
const DECISIVE = 2;
/** A smaller ridge must gain this factor a rung: it does worse where there are no points to tell. */
const PREFER_LARGER = 1.02;
/** A rung is skipped when it cannot gain this factor. */
const WORTH_TRYING = 1.1;
/** The error can have a false minimum among ridges that all overfit, so climb on while this factor is to be had. */
const WORTH_CLIMBING = 2;

/** The best of the rungs tried so far for one target, and the next one to try, if any. */
function survey(
  scores: readonly (Score | undefined)[],
  target: number,
  lowest: number,
): { best: number; error: number; next?: number } {
  const tried = scores.flatMap((score, rung) =>
    score ? [{ rung, heldOut: score.heldOut[target], fitted: score.fitted[target] }] : [],
  );
  const cost = ({ rung, heldOut }: (typeof tried)[0]) =>
    Number.isNaN(heldOut) ? Infinity : heldOut / PREFER_LARGER ** rung;
  const { rung: best, heldOut: error } = tried.reduce((a, b) => (cost(a) < cost(b) ? a : b));
  const promises = (rung: number, gain: number) => {
    const bound = tried.findLast((below) => below.rung < rung)?.fitted ?? 0;
    return rung >= lowest && rung in LADDER && !scores[rung] && !(bound * gain >= error);
  };
  if (best === 0 && (scores[START[1]] as Score).heldOut[target] > DECISIVE * error) return { best, error };
  const neighbour = [best - 1, best + 1].find((rung) => promises(rung, WORTH_TRYING));
  return { best, error, next: neighbour ?? (promises(scores.length, WORTH_CLIMBING) ? scores.length : undefined) };
}

export interface RidgeChoice {
  readonly ridge: number;
  readonly error: number;
  /** It is the least that was allowed, and the error was still falling. */
  readonly pressed: boolean;
}

/** Finds each target's ridge with few factorisations. `score` takes several ridges, to judge them in one pass. */
export async function searchRidge(
  targets: number,
  score: (ridges: number[]) => Promise<Score[]>,
  least = 0,
): Promise<RidgeChoice[]> {
  const lowest = LADDER.findIndex((ridge) => ridge >= least);
  const scores: (Score | undefined)[] = [];
  for (let rungs = lowest > 0 ? [lowest, lowest + 1] : START; ; ) {
    for (const [i, result] of (await score(rungs.map((rung) => LADDER[rung]))).entries()) scores[rungs[i]] = result;
    const surveys = Array.from({ length: targets }, (_, target) => survey(scores, target, lowest));
    rungs = [...new Set(surveys.flatMap(({ next }) => next ?? []))];
    if (rungs.length > 0) continue;
    return surveys.map(({ best, error }, target) => ({
      ridge: LADDER[best],
      error,
      pressed:
        lowest > 0 &&
        !(error < Infinity && (best > lowest || (scores[best + 1] as Score).heldOut[target] < WORTH_TRYING * error)),
    }));
  }
}
