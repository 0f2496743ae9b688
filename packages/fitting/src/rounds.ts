import { InputError } from "@swimlab/core-tensor";
import type { Dataset, Fitted } from "@swimlab/plugin-api";
import { inputsOf, structureOf } from "@swimlab/samples";
import type { Budget } from "./budget.ts";
import type { Tested } from "./estimate/held-out.ts";
import { predictRows } from "./estimate/score.ts";
import type { Plan } from "./plan.ts";
import type { Split } from "./split.ts";
import { type Recipe, type TrainingContext, train } from "./train.ts";

/** One fit, the rows that it saw, and its values at those that test it. */
export interface Round {
  readonly fitted: Fitted;
  readonly train: Int32Array;
  readonly tests: readonly Tested[];
}

export interface Rounds {
  /** The last gives the model. */
  readonly rounds: readonly Round[];
  /** Why some of the plan's fits are missing. */
  readonly cutShort?: "interrupted" | "out of time";
}

class OutOfTime extends Error {}

/**
 * Fits once for each split. If a method that offers checkpoints is interrupted or overruns the budget, the result is
 * the fits that ended, whose errors are known, or else its last checkpoint.
 */
export async function fitRounds(
  dataset: Dataset,
  { splits, tested }: Plan,
  recipe: Recipe,
  context: TrainingContext,
  budget?: Budget,
): Promise<Rounds> {
  const roundOf = ({ train, tests }: Split, fitted: Fitted): Round => ({
    fitted,
    train,
    tests: tests.map((test) => ({
      ...test,
      predicted: predictRows(fitted.graph, context.cpu, inputsOf(tested), test.rows),
    })),
  });
  const structured = { ...dataset, structure: structureOf(dataset) };
  const rounds: Round[] = [];
  let offered: [Split, Fitted] | undefined;

  async function fitOne(split: Split, k: number, seconds?: number): Promise<Round> {
    const options = seconds === undefined ? recipe.options : { ...recipe.options, seconds };
    const fitted = await train(
      structured,
      split.train,
      { ...recipe, options },
      {
        ...context,
        onProgress(fraction, stage) {
          const label = splits.length > 1 ? `fit ${k + 1} of ${splits.length}, ${stage}` : stage;
          context.onProgress?.((k + fraction) / splits.length, label);
          if (budget?.isOverrun() && (offered || rounds.length > 0)) throw new OutOfTime();
        },
        checkpoint(fitted) {
          offered = [split, fitted];
          context.checkpoint?.(fitted);
        },
      },
    );
    if ("graph" in fitted) return roundOf(split, fitted);
    throw new InputError(
      `the method "${recipe.method.name}" makes no network, so there is no model to save; compare it in a sweep`,
    );
  }

  try {
    for (const [k, split] of splits.entries()) {
      context.signal?.throwIfAborted();
      const seconds = budget?.next(splits.length - k);
      if (seconds !== 0) rounds.push(await fitOne(split, k, seconds));
    }
  } catch (error) {
    if (!(error instanceof OutOfTime || (context.signal?.aborted && offered))) throw error;
    const cutShort = error instanceof OutOfTime ? "out of time" : "interrupted";
    return { rounds: rounds.length > 0 ? rounds : [roundOf(...(offered as [Split, Fitted]))], cutShort };
  }
  return { rounds, cutShort: rounds.length < splits.length ? "out of time" : undefined };
}
