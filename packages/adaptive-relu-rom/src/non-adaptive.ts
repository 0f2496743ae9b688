// The slides' comparisons: networks of a fixed size, trained from different starts.
import type { Matrix, Random } from "@swimlab/core-tensor";
import { defineMethod, type FitContext, LossLog, type Samples, z } from "@swimlab/plugin-api";
import { layersOf, type ReluNetwork } from "./relu-network.ts";
import { equispaced, randomMap, withLeastSquares, withParameterBiases } from "./start.ts";
import { Training, trainingOptions } from "./training.ts";

/** How often in a fit the loss is recorded: enough for a smooth curve. */
const RECORDS = 100;

interface Setup {
  readonly data: Samples;
  readonly x: Matrix;
  readonly width: number;
  readonly random: Random;
  readonly context: FitContext;
}

const options = z.object({
  width: z.int().min(2).max(1000).default(25).describe("the neurons in all"),
  steps: z.int().min(0).default(500).describe("how many steps to train"),
  ...trainingOptions,
});

const method = (name: string, description: string, start: (setup: Setup) => ReluNetwork | Promise<ReluNetwork>) =>
  defineMethod({
    name,
    description: `a ReLU network of fixed size: ${description}`,
    options,
    cpuOnly: true,
    cost: ({ points }, { width, steps }) => ({
      flops: (1 + steps) * points * 10 * width ** 2,
      bytes: width ** 4 + 16 * points * width,
    }),
    async fit(samples, options, context) {
      const { width, steps } = options;
      const data = samples.standardised();
      const [log, points] = [new LossLog(data), data.read()];
      let network = await start({ data, x: points.x, width, random: context.random.stream("start"), context });
      if (data.params > 0) network = withParameterBiases(network);
      using training = new Training(points, data.params, false, options, context);
      while (training.steps < steps) {
        network = await training.run(network, Math.min(Math.ceil(steps / RECORDS), steps - training.steps));
        log.record(training.steps, new Float64Array(data.outputs).fill(training.loss));
        await context.progress(training.steps / steps, "training");
      }
      return { graph: { ...data.scalings, layers: layersOf(network) }, artifacts: { lossCurve: log.curve() } };
    },
  });

const even = ({ data, x, width, random }: Setup) =>
  equispaced(x, data.inputs - data.params || data.inputs, width, random);
const scattered = ({ data, width, random }: Setup) => randomMap(data.inputs, width, random);
const output = ({ data, width, random }: Setup) => randomMap(width, data.outputs, random);

export const nonAdaptive = [
  method("NN_equi_LSQ", "equispaced breaking points, least-squares output", (setup) =>
    withLeastSquares(even(setup), setup.data, setup.context),
  ),
  method("NN_equi", "equispaced breaking points, random output", (setup) => [even(setup), output(setup)]),
  method("NN_rand_LSQ", "a random layer, least-squares output", (setup) =>
    withLeastSquares(scattered(setup), setup.data, setup.context),
  ),
  method("NN_rand", "all random", (setup) => [scattered(setup), output(setup)]),
  method("NN_rand_dbl_lyr", "two random layers", ({ data, width, random }) => {
    const sizes = [data.inputs, Math.floor(width / 2), Math.ceil(width / 2), data.outputs];
    return sizes.slice(1).map((size, depth) => randomMap(sizes[depth], size, random));
  }),
];
