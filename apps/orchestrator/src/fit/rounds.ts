import { InputError } from "@swimlab/core-tensor";
import type { Dataset, Fitted } from "@swimlab/plugin-api";
import type { Split } from "../evaluation/split.ts";
import { type Recipe, type TrainingContext, train } from "../evaluation/train.ts";

/** One fit, and the rows that it saw and did not see. */
export interface Round extends Split {
  readonly fitted: Fitted;
}

export interface Rounds {
  /** The last gives the model. */
  readonly rounds: readonly Round[];
  readonly interrupted: boolean;
}

/**
 * Fits once for each split. If a method that offers checkpoints is interrupted, the result is the fits that ended,
 * whose errors are known, or else its last checkpoint.
 */
export async function fitRounds(
  dataset: Dataset,
  splits: readonly Split[],
  recipe: Recipe,
  context: TrainingContext,
): Promise<Rounds> {
  const rounds: Round[] = [];
  let offered: Round | undefined;
  try {
    for (const [k, split] of splits.entries()) {
      context.signal?.throwIfAborted();
      const fitted = await train(dataset, split.train, recipe, {
        ...context,
        onProgress: (fraction, stage) =>
          context.onProgress?.(
            (k + fraction) / splits.length,
            splits.length > 1 ? `fit ${k + 1} of ${splits.length}, ${stage}` : stage,
          ),
        checkpoint(fitted) {
          offered = { ...split, fitted };
          context.checkpoint?.(fitted);
        },
      });
      if (!("graph" in fitted)) {
        throw new InputError(
          `the method "${recipe.method.name}" makes no network, so there is no model to save; compare it in a sweep`,
        );
      }
      rounds.push({ ...split, fitted });
    }
  } catch (error) {
    if (!context.signal?.aborted || !offered) throw error;
    return { rounds: rounds.length > 0 ? rounds : [offered], interrupted: true };
  }
  return { rounds, interrupted: false };
}
