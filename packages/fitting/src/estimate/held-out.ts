// From the tests of one or more splits to one error for each output: that of the factor which limits it.
import { column, type Matrix, matrix, range, stackRows, standardScaling, sum, takeRows } from "@swimlab/core-tensor";
import type { Factor, Fitted } from "@swimlab/plugin-api";
import type { TestRows } from "../split.ts";
import type { Sample } from "./score.ts";

/** Another estimate replaces the held-out rows' where it gives this many times their squared error. Less is scatter. */
export const DECISIVE = 2;

/** A test, with the values at its rows from a fit that never saw them. */
export interface Tested extends TestRows {
  readonly predicted: Matrix;
}

/** One output on all the tests of one factor. */
export interface Pool extends Sample {
  readonly factor?: Factor;
  readonly byVolume: boolean;
  /** What it is, where it is no held-out rows but another estimate. */
  readonly raisedBy?: "disagreement" | "jumps";
  /** Relative to the output's variance. */
  readonly meanSquare: number;
}

const joined = (parts: readonly Float64Array[]) => stackRows(parts.map((part) => matrix(part.length, 1, part))).data;

/** The predictions of one output, over the tests of one factor. */
export const predictionsOf = (tests: readonly Tested[], factor: Factor | undefined, output: number): Float64Array =>
  joined(tests.filter((test) => test.factor === factor).map(({ predicted }) => column(predicted, output)));

/** For each output a pool for each factor, the one with the largest error first. */
export function poolsOf(tests: readonly Tested[], u: Matrix): Pool[][] {
  const { scale } = standardScaling(u, range(u.rows));
  const factors = [...new Set(tests.map(({ factor }) => factor))].map((factor) => {
    const own = tests.filter((test) => test.factor === factor);
    const [byRow, byVolume] = (["byRow", "byVolume"] as const).map(
      (key) => factor && joined(own.map((test) => test[key] as Float64Array)),
    );
    return { factor, values: stackRows(own.map(({ rows }) => takeRows(u, rows))), byRow, byVolume };
  });
  return Array.from(scale, (deviation, k) => {
    const pools = factors.map(({ factor, values, byRow, byVolume }): Pool => {
      const [predicted, truth] = [predictionsOf(tests, factor, k), column(values, k)];
      const squares = predicted.map((value, i) => (value / deviation - truth[i] / deviation) ** 2);
      const [ofRows, ofVolume] = [byRow, byVolume].map((weights) => ({
        weights,
        meanSquare: weights
          ? sum(squares.map((square, i) => square * weights[i])) / sum(weights)
          : sum(squares) / squares.length,
      }));
      // The coarse part of a graded mesh has few of the rows, and most of the domain.
      const isGraded = ofVolume.meanSquare > DECISIVE * ofRows.meanSquare;
      return { factor, predicted, truth, byVolume: isGraded, ...(isGraded ? ofVolume : ofRows) };
    });
    return pools.sort((a, b) => b.meanSquare - a.meanSquare);
  });
}

/** A method's details, with the verdict on its target where it had one and rows were held out. */
export function withVerdict({ details, target }: Pick<Fitted, "details" | "target">, limiting: readonly Pool[]) {
  if (target === undefined || limiting.length === 0) return details;
  const meanSquare = sum(limiting.map(({ meanSquare }) => meanSquare)) / limiting.length;
  return { ...details, targetMet: meanSquare <= target ** 2 };
}
