import { column, type Matrix } from "@swimlab/core-tensor";
import type { Table } from "@swimlab/plugin-api";
import { fieldColours, signedErrorColours } from "./colours.ts";
import { fieldMap, type Input, type Plane, planeOf, plottableInputs } from "./field-map.ts";
import { interpolate, interpolatePeaks } from "./mesh.ts";
import { parityPlot } from "./parity.ts";
import { profilePlot } from "./profiles.ts";

/** A taller picture would be of no use, and a PNG of it may not fit in memory. */
const MAX_OUTPUTS = 24;
const ERROR = "prediction − truth";

export interface Fit {
  readonly dataset: Table;
  /** At every point of the dataset. */
  readonly predicted: Matrix;
  /** The rows that `predicted` was not trained on. A parity plot gives them their own colour. */
  readonly heldOutRows?: ArrayLike<number>;
}

export interface Output {
  readonly name: string;
  readonly truth: Float64Array;
  readonly prediction: Float64Array;
  readonly error: Float64Array;
}

export function outputOf({ dataset, predicted }: Fit, k: number): Output {
  const [truth, prediction] = [column(dataset.u, k), column(predicted, k)];
  return { name: dataset.outputs[k], truth, prediction, error: prediction.map((value, i) => value - truth[i]) };
}

/** Truth, prediction and error, a row for each output: lines for one input, maps for two, else parity plots. */
export function fitChart(fit: Fit): object {
  const { outputs } = fit.dataset;
  const [x, y] = plottableInputs(fit.dataset) ?? [];
  const plane = y && planeOf(x, y, 280);
  const draw = (output: Output) => (plane ? maps(output, plane) : x ? lines(output, x) : parities(output, fit));
  return {
    title: outputs.length > MAX_OUTPUTS ? `The first ${MAX_OUTPUTS} of ${outputs.length} outputs` : undefined,
    vconcat: outputs.slice(0, MAX_OUTPUTS).map((_, k) => draw(outputOf(fit, k))),
  };
}

function maps({ name, truth, prediction, error }: Output, plane: Plane): object {
  const colours = fieldColours(name, truth);
  const errors = interpolatePeaks(plane.mesh, error);
  return {
    hconcat: [
      fieldMap(plane, interpolate(plane.mesh, truth), { title: `${name}: truth`, colours, bar: false }),
      fieldMap(plane, interpolate(plane.mesh, prediction), { title: `${name}: prediction`, colours }),
      fieldMap(plane, errors, { title: `${name}: ${ERROR}`, colours: signedErrorColours(error) }),
    ],
    resolve: { scale: { color: "independent" } },
  };
}

function lines({ name, truth, prediction, error }: Output, input: Input): object {
  const shared = { labels: ["truth", "prediction"], width: 400 };
  const both = [truth, prediction].map((values, i) => ({ label: shared.labels[i], values }));
  return {
    hconcat: [
      profilePlot(input, both, { ...shared, title: name, quantity: name }),
      profilePlot(input, [{ ...both[1], values: error }], { ...shared, title: `${name}: ${ERROR}`, quantity: "error" }),
    ],
  };
}

function parities({ name, truth, prediction, error }: Output, { heldOutRows = [] }: Fit): object {
  const heldOut = heldOutRows.length > 0 ? new Uint8Array(truth.length) : undefined;
  for (let i = 0; heldOut && i < heldOutRows.length; i++) heldOut[heldOutRows[i]] = 1;
  return {
    hconcat: [
      parityPlot(truth, prediction, { title: name, axes: ["truth", "prediction"], ideal: (x) => x, heldOut }),
      parityPlot(truth, error, { title: `${name}: ${ERROR}`, axes: ["truth", "error"], ideal: () => 0, heldOut }),
    ],
  };
}
