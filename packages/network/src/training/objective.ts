import type { Matrix, Precision } from "@swimlab/core-tensor";
import type { DenseLayer } from "../graph.ts";

/** A network to fit to points. Both are in the units that the layers work in, usually standardised. */
export interface TrainingProblem {
  /** The shapes and formulas. The values come with each call, as a `parameterVector`. */
  readonly layers: readonly DenseLayer[];
  /** Points × inputs. */
  readonly x: Matrix;
  /** Points × outputs. */
  readonly u: Matrix;
  readonly precision: Precision;
}

/** The error of a network on its points. The loss is the mean of the outputs' errors. */
export interface Objective extends Disposable {
  readonly points: number;
  /** Each output's mean squared error. */
  errors(parameters: Float64Array): Float64Array;
  /** Writes the gradient of the loss on the given rows, by default on all, and returns the errors on those rows. */
  gradient(parameters: Float64Array, into: Float64Array, rows?: Int32Array): Float64Array;
}

/** What computes losses and gradients. */
export type GradientEngine = (problem: TrainingProblem) => Objective;

/** One step: moves the parameters in place. Returns each output's error before it, or nothing if it can do no more. */
export type Optimiser = () => Float64Array | undefined;

export const lossOf = (errors: Float64Array): number => errors.reduce((total, error) => total + error) / errors.length;
