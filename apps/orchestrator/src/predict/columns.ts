import { type Matrix, matrix } from "@swimlab/core-tensor";
import { derivativeName, type Model, parseDerivative } from "@swimlab/network";

/** The table that `predict` writes: the inputs, the outputs, and the derivatives asked for. */
export interface Columns {
  readonly names: readonly string[];
  /** Points × names. */
  at(x: Matrix): Matrix;
}

export function columnsOf(model: Model, derivativeNames: readonly string[]): Columns {
  const { inputs, outputs } = model;
  const asked = [{ along: [], output: undefined }, ...derivativeNames.map((name) => parseDerivative(name, model))];
  // Each derivative is computed once, for all outputs.
  const derivatives = [...new Map(asked.map(({ along }) => [along.join(), along])).values()];
  const picks = new Map<string, { name: string; derivative: number; output: number }>();
  for (const { along, output: only } of asked) {
    const derivative = derivatives.findIndex((other) => other.join() === along.join());
    for (const output of only === undefined ? outputs.keys() : [only]) {
      const name = derivativeName(
        outputs[output],
        along.map((j) => inputs[j]),
      );
      picks.set(`${derivative} ${output}`, { name, derivative, output });
    }
  }
  const results = [...picks.values()];
  const names = [...inputs, ...results.map(({ name }) => name)];
  return {
    names,
    at(x) {
      const values = model.evaluate(x, derivatives);
      const table = matrix(x.rows, names.length);
      for (const j of inputs.keys()) copyColumn(x, j, table, j);
      for (const [k, { derivative, output }] of results.entries()) {
        copyColumn(values[derivative], output, table, inputs.length + k);
      }
      return table;
    },
  };
}

export function copyColumn(from: Matrix, column: number, to: Matrix, place: number): void {
  for (let i = 0; i < from.rows; i++) to.data[i * to.cols + place] = from.data[i * from.cols + column];
}
