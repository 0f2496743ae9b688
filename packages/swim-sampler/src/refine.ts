import { InputError, levenbergMarquardt, type NonlinearProblem, sum } from "@swimlab/core-tensor";
import { cpuEngine, type DenseLayer, linearise, linksOf, parameterVector, withParameters } from "@swimlab/network";
import type { FitContext, Samples } from "@swimlab/plugin-api";
import { type Readout, solveReadout } from "./readout.ts";

/** A step factors a matrix of this order, which takes seconds. */
export const MAX_PARAMETERS = 6000;
/** About how many there are: each neuron has its weights in and out, a bias and a rational's seven coefficients. */
export const refinedParameters = (width: number, { inputs, outputs }: Record<"inputs" | "outputs", number>): number =>
  width * (inputs + outputs + 8);
/** The steps see enough values to overdetermine the parameters tenfold. The last output layer sees all. */
const valuesFor = (parameters: number) => Math.max(20_000, 10 * parameters);
/** The refinement ends after so many steps in a row that each leave more than this share of the loss. */
const STALLED = { steps: 3, share: 0.995 };
/** With a smaller ridge, rounding in the output layer makes the loss too noisy to descend. */
const LEAST_RIDGE = 1e-10;
/** The start already fits, so it needs little damping. The floor holds back neurons that few points depend on. */
const DESCENT = { damping: 1e-4, floor: 0.01 };

/**
 * Variable projection (Golub and Pereyra 1973): the mean squared error in all the parameters of a network, whose
 * output layer is solved for anew at each trial point.
 */
export function projectedProblem(
  data: Samples,
  hidden: readonly DenseLayer[],
  readout: Readout,
  { cpu, random }: FitContext,
): NonlinearProblem & Disposable {
  const layers = [...hidden, readout.layer];
  const [points, links] = [data.read(), linksOf(layers, data.inputs)];
  const solving = { random: random.stream("readout"), ridge: Math.max(LEAST_RIDGE, Math.min(...readout.ridges)) };
  const objective = cpuEngine(cpu)({ layers, ...points, precision: "float64" });
  const loss = (parameters: Float64Array) => sum(objective.errors(parameters));
  return {
    loss,
    linearise: (parameters) => linearise(cpu, links, parameters, points),
    async project(parameters) {
      // Neurons that overflow have no output layer, and the loss rejects the step.
      if (!Number.isFinite(loss(parameters))) return parameters;
      const moved = withParameters(hidden, parameters);
      return parameterVector([...moved, (await solveReadout({ backend: cpu, cpu }, data, moved, solving)).layer]);
    },
    [Symbol.dispose]: () => objective[Symbol.dispose](),
  };
}

/** The hidden layers after up to `steps` steps of Levenberg–Marquardt on all the neurons' parameters. */
export async function refine(
  all: Samples,
  hidden: DenseLayer[],
  readout: Readout,
  steps: number,
  context: FitContext,
): Promise<DenseLayer[]> {
  const start = parameterVector([...hidden, readout.layer]);
  if (start.length > MAX_PARAMETERS) {
    throw new InputError(
      `refine takes up to ${MAX_PARAMETERS} parameters, not ${start.length}; choose a smaller width`,
    );
  }
  const data = all.atMost(Math.ceil(valuesFor(start.length) / all.outputs), context.random.stream("refined rows"));
  using problem = projectedProblem(data, hidden, readout, context);
  let [best, taken, stalled] = [start, 0, 0];
  for await (const { parameters, loss, previous } of levenbergMarquardt(context.cpu, problem, start, DESCENT)) {
    best = parameters;
    stalled = loss > STALLED.share * previous ? stalled + 1 : 0;
    await context.progress(++taken / steps, "refining");
    if (taken === steps || stalled === STALLED.steps) break;
  }
  return withParameters(hidden, best);
}
