import { InputError, levenbergMarquardt, sum } from "@swimlab/core-tensor";
import { cpuEngine, type DenseLayer, linearise, linksOf, parameterVector, withParameters } from "@swimlab/network";
import type { FitContext, Samples } from "@swimlab/plugin-api";
import { type Readout, solveReadout } from "./readout.ts";

/** A step factors a matrix of this order. */
export const MAX_PARAMETERS = 6000;
/** The steps see at most so many values. The last output layer sees all. */
const valuesFor = (parameters: number) => Math.max(20_000, 10 * parameters);
/** Three steps in a row that gain less than this end the refinement. */
const STALLED = 0.995;

/**
 * Variable projection (Golub and Pereyra 1973): Levenberg–Marquardt moves all the neurons' parameters, and each trial
 * step solves for the output layer anew. Returns the hidden layers.
 */
export async function refine(
  all: Samples,
  hidden: DenseLayer[],
  readout: Readout,
  steps: number,
  context: FitContext,
): Promise<DenseLayer[]> {
  const { cpu: backend, random, progress } = context;
  const layers = [...hidden, readout.layer];
  const start = parameterVector(layers);
  if (start.length > MAX_PARAMETERS) {
    throw new InputError(
      `refine takes up to ${MAX_PARAMETERS} parameters, not ${start.length}; choose a smaller width`,
    );
  }
  const data = all.atMost(Math.ceil(valuesFor(start.length) / all.outputs), random.stream("refined rows"));
  const points = data.read();
  const links = linksOf(layers, data.inputs);
  const solving = { random: random.stream("readout"), ridge: Math.max(1e-10, Math.min(...readout.ridges)) };
  using objective = cpuEngine(backend)({ layers, ...points, precision: "float64" });
  const hiddenAt = (parameters: Float64Array) => withParameters(hidden, parameters);

  const problem = {
    async loss(parameters: Float64Array) {
      if (!Number.isFinite(sum(objective.errors(parameters)))) return Number.NaN;
      const output = parameterVector([
        (await solveReadout({ backend, cpu: backend }, data, hiddenAt(parameters), solving)).layer,
      ]);
      parameters.set(output, parameters.length - output.length);
      return sum(objective.errors(parameters));
    },
    linearise: (parameters: Float64Array) => linearise(backend, links, parameters, points),
  };
  let [best, taken, stalled] = [start, 0, 0];
  for await (const { parameters, loss, previous } of levenbergMarquardt(backend, problem, start, {
    floor: 0.01,
    damping: 1e-4,
  })) {
    best = parameters;
    stalled = loss > STALLED * previous ? stalled + 1 : 0;
    await progress(++taken / steps, "refining");
    if (taken === steps || stalled === 3) break;
  }
  return hiddenAt(best);
}
