import { dot, levenbergMarquardt, type Random, sum } from "@swimlab/core-tensor";
import { cpuEngine, linksOf, parameterVector, Trainer, withParameters } from "@swimlab/network";
import { type FitContext, type Points, z } from "@swimlab/plugin-api";
import { squaredErrors } from "./cells.ts";
import { meshSpacing } from "./reference.ts";
import { layersOf, movable, networkOf, type ReluNetwork } from "./relu-network.ts";
import { importantPoints, penaltyOf, type WeightedPoints, weightedRows, withDecay } from "./weighted-problem.ts";

export const trainingOptions = {
  optimiser: z
    .enum(["levenberg-marquardt", "adam"])
    .default("levenberg-marquardt")
    .describe("the slides train with adam"),
  rate: z.number().positive().default(1e-3).describe("Adam's learning rate"),
  decay: z
    .number()
    .min(0)
    .default(0.01)
    .describe("Levenberg–Marquardt's penalty on the squared weights, in units of the mesh's squared spacing"),
};

export type TrainingOptions = z.output<z.ZodObject<typeof trainingOptions>>;

/** Levenberg–Marquardt works on about so many values at a time: ten or more for each weight of a default network. */
const WORKING_VALUES = 8000;
/** How much of a point's importance is left one draw later. With none, an error just removed would come back unseen. */
const MEMORY = 0.7;
/** Each run goes on with the last one's damping, within these limits, since its points and its network are new. */
const DAMPING = { least: 1e-7, most: 1e-2 };
/** See `DescentOptions.floor`. It holds back neurons that are active at few points. */
const DAMPING_FLOOR = 0.1;

/** Trains one network after another on the same points, so many steps at a time. */
export class Training implements Disposable {
  steps = 0;
  /** The mean squared error on all points, after the last steps. */
  loss = Infinity;
  readonly points: Points;
  readonly #options: TrainingOptions;
  readonly #context: FitContext;
  readonly #random: Random;
  readonly #params: number;
  readonly #frozen: boolean;
  readonly #importance: Float64Array;
  readonly #spacing: number;
  #damping = DAMPING.most;
  /** Adam keeps its moments for as long as it is given back the network that it made. */
  #adam?: { trainer: Trainer; made: ReluNetwork };

  /** @param frozen Whether the network may not read the parameters. */
  constructor(points: Points, params: number, frozen: boolean, options: TrainingOptions, context: FitContext) {
    this.points = points;
    this.#params = params;
    this.#spacing = meshSpacing(points.x, params);
    this.#frozen = frozen;
    this.#options = options;
    this.#context = context;
    this.#random = context.random.stream("working points");
    this.#importance = new Float64Array(points.x.rows);
  }

  /** 1 for each parameter that training may move. */
  free(network: ReluNetwork): Float64Array {
    return parameterVector(movable(network, this.#params, this.#frozen));
  }

  /** Points that stand for all, with more of them where this network and earlier ones have erred. */
  workingPoints(network: ReluNetwork): WeightedPoints {
    const errors = this.#measure(network);
    const roots = errors.map(Math.sqrt);
    const total = sum(roots) || 1;
    for (let i = 0; i < roots.length; i++)
      this.#importance[i] = Math.max(MEMORY * this.#importance[i], roots[i] / total);
    return importantPoints(this.points, this.#importance, WORKING_VALUES / this.points.u.cols, this.#random);
  }

  async run(network: ReluNetwork, steps: number): Promise<ReluNetwork> {
    const trained = await (this.#options.optimiser === "adam"
      ? this.#runAdam(network, steps)
      : this.#runMarquardt(network, steps));
    this.steps += steps;
    this.#measure(trained);
    if (!Number.isFinite(this.loss)) throw new Error(`training diverged by step ${this.steps}; lower the rate`);
    return trained;
  }

  #measure(network: ReluNetwork): Float64Array {
    const errors = squaredErrors(network, this.points, this.#context.cpu);
    this.loss = sum(errors) / this.points.u.data.length;
    return errors;
  }

  #runAdam(network: ReluNetwork, steps: number): ReluNetwork {
    if (this.#adam?.made !== network) {
      this[Symbol.dispose]();
      const options = { rate: this.#options.rate, mask: movable(network, this.#params, this.#frozen) };
      const trainer = new Trainer(cpuEngine(this.#context.cpu), layersOf(network), this.points, options);
      this.#adam = { trainer, made: network };
    }
    this.#adam.trainer.run(steps);
    this.#adam.made = networkOf(this.#adam.trainer.layers());
    return this.#adam.made;
  }

  async #runMarquardt(network: ReluNetwork, steps: number): Promise<ReluNetwork> {
    const { cpu: backend } = this.#context;
    const [layers, free, points] = [layersOf(network), this.free(network), this.workingPoints(network)];
    const links = linksOf(layers, points.x.cols);
    const networkAt = (parameters: Float64Array) => networkOf(withParameters(layers, parameters));
    const roots = free.map((moves) => moves * this.#spacing * Math.sqrt(this.#options.decay * points.u.cols));
    const problem = {
      loss: (parameters: Float64Array) =>
        dot(squaredErrors(networkAt(parameters), points, backend), points.weights) + penaltyOf(parameters, roots),
      linearise: (parameters: Float64Array) =>
        withDecay(backend, weightedRows(backend, links, parameters, free, points, "float32"), parameters, roots),
    };
    let [parameters, taken] = [parameterVector(layers), 0];
    const damping = Math.min(DAMPING.most, Math.max(DAMPING.least, this.#damping));
    for await (const descent of levenbergMarquardt(backend, problem, parameters, { damping, floor: DAMPING_FLOOR })) {
      ({ parameters, damping: this.#damping } = descent);
      if (++taken === steps) break;
    }
    return networkAt(parameters);
  }

  [Symbol.dispose](): void {
    this.#adam?.trainer[Symbol.dispose]();
    this.#adam = undefined;
  }
}
