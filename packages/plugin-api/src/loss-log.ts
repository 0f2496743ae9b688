import { sum } from "@swimlab/core-tensor";
import type { Samples } from "@swimlab/samples";
import type { LossCurve } from "./figure.ts";

/** Gathers `artifacts.lossCurve`. Its clock starts when it is made. */
export class LossLog {
  readonly #scale: Float64Array;
  readonly #began = performance.now();
  readonly #step: number[] = [];
  readonly #seconds: number[] = [];
  readonly #train: number[] = [];
  readonly #validation: number[] = [];
  readonly #marks: { step: number; label: string }[] = [];

  constructor({ scalings }: Samples) {
    this.#scale = scalings.output.scale;
  }

  /** The errors are each output's mean square, in the units of the samples. */
  record(step: number, train: Float64Array, validation?: Float64Array): void {
    const inUserUnits = (errors: Float64Array) =>
      sum(errors.map((error, j) => error * this.#scale[j] ** 2)) / errors.length;
    this.#step.push(step);
    this.#seconds.push((performance.now() - this.#began) / 1000);
    this.#train.push(inUserUnits(train));
    if (validation) this.#validation.push(inUserUnits(validation));
  }

  mark(step: number, label: string): void {
    this.#marks.push({ step, label });
  }

  curve(): LossCurve {
    const [step, seconds, train, validation] = [this.#step, this.#seconds, this.#train, this.#validation].map(
      (list) => [...list],
    );
    return { step, seconds, train, validation, marks: [...this.#marks] };
  }
}
