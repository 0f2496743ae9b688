import type { Matrix, Precision } from "@swimlab/core-tensor";
import type { DenseLayer } from "../graph.ts";
import { type AdamOptions, adam } from "./adam.ts";
import { lbfgs } from "./lbfgs.ts";
import { type GradientEngine, lossOf, type Objective, type Optimiser } from "./objective.ts";
import { parameterVector, withParameters } from "./parameters.ts";

export interface TrainerOptions extends AdamOptions {
  /** Default Adam. */
  readonly optimiser?: "adam" | "lbfgs";
  /** Of the passes over the points; the parameters are always float64. Default float32. */
  readonly precision?: Precision;
  /** Layers of the same shapes that hold 1 for each parameter to train and 0 for each to leave. Default: train all. */
  readonly mask?: readonly DenseLayer[];
}

function masked(objective: Objective, mask: Float64Array): Objective {
  return {
    points: objective.points,
    errors: (parameters) => objective.errors(parameters),
    gradient(parameters, into, rows) {
      const errors = objective.gradient(parameters, into, rows);
      for (let i = 0; i < into.length; i++) if (mask[i] === 0) into[i] = 0;
      return errors;
    },
    [Symbol.dispose]: () => objective[Symbol.dispose](),
  };
}

/**
 * Lowers the mean squared error of affine and activation layers on given points, some steps at a time.
 *
 *     using trainer = new Trainer(cpuEngine(backend), layers, { x, u }, { rate: 0.01 });
 *     while (trainer.run(100) > tolerance) await progress(…);
 *     return trainer.layers();
 */
export class Trainer implements Disposable {
  /** The present values, as a `parameterVector`. Each step changes them in place. */
  readonly parameters: Float64Array;
  readonly objective: Objective;
  readonly step: Optimiser;
  readonly #layers: readonly DenseLayer[];

  /** @param layers The starting values, which are left as they are. */
  constructor(
    engine: GradientEngine,
    layers: readonly DenseLayer[],
    { x, u }: { readonly x: Matrix; readonly u: Matrix },
    options: TrainerOptions = {},
  ) {
    const { optimiser = "adam", precision = "float32", mask } = options;
    const objective = engine({ layers, x, u, precision });
    this.parameters = parameterVector(layers);
    this.objective = mask ? masked(objective, parameterVector(mask)) : objective;
    this.#layers = layers;
    this.step = { adam, lbfgs }[optimiser](this.objective, this.parameters, options);
  }

  /** Takes up to `steps` steps, and returns the loss on all points after them: not finite if training has diverged. */
  run(steps: number): number {
    for (let i = 0; i < steps; i++) {
      const errors = this.step();
      if (!errors || !Number.isFinite(lossOf(errors))) break;
    }
    return lossOf(this.objective.errors(this.parameters));
  }

  /** A copy of the present layers. */
  layers(): DenseLayer[] {
    return withParameters(this.#layers, this.parameters);
  }

  [Symbol.dispose](): void {
    this.objective[Symbol.dispose]();
  }
}
