import { sum } from "@swimlab/core-tensor";
import type { FitContext, Points } from "@swimlab/plugin-api";
import { bestNeuron, type Placed } from "./best-neuron.ts";
import { throughWorstCell } from "./cells.ts";
import type { Settings } from "./options.ts";
import { type ReluNetwork, widthsOf, withNeurons, withSecondLayer } from "./relu-network.ts";
import type { Training } from "./training.ts";

/** The new neurons over which the end of all growth is judged: as many as the slides judge a layer by. */
const FINAL_NEURONS = 7;
/** Once nothing more will be added, gains that are this many times smaller are worth waiting for. */
const FINAL_PATIENCE = 10;

export interface Stage {
  readonly training: Training;
  /** Where the slides' estimator looks. */
  readonly reference: Points;
  /** How many of the inputs, the first ones, a new neuron of the first layer reads. */
  readonly axes: number;
  /** The most neurons by its end. */
  readonly width: number;
  /** The steps that the budget leaves, or 0 if the time is up. */
  stepsLeft(): number;
  /** Called after each window of steps, and after each growth with its name. */
  report(network: ReluNetwork, growth?: string): Promise<void>;
}

/** Trains until the loss stalls, adds a neuron or a layer, and repeats. */
export async function grow(
  start: ReluNetwork,
  stage: Stage,
  settings: Settings,
  context: FitContext,
): Promise<ReluNetwork> {
  const { training, width } = stage;
  const { cpu: backend } = context;
  const random = context.random.stream("neurons");
  const done = () => stage.stepsLeft() <= 0 || training.loss <= settings.target ** 2;
  let network = start;

  async function train(stall: number): Promise<void> {
    for (let before = Infinity; !done() && !(training.loss > (1 - stall) * before); ) {
      before = training.loss;
      network = await training.run(network, Math.min(settings.window, stage.stepsLeft()));
      await stage.report(network);
    }
  }
  const place = async (): Promise<Placed> =>
    settings.placement === "greedy"
      ? bestNeuron(backend, network, training.free(network), training.workingPoints(network), stage.axes, random)
      : { depth: network.length - 2, neuron: throughWorstCell(network, stage.reference, stage.axes, random, backend) };

  const losses: number[] = [];
  for (await train(settings.stall); !done(); await train(settings.stall)) {
    const room = width - sum(widthsOf(network));
    if (room <= 0) break;
    losses.push(training.loss);
    const gainsLess = (share: number, neurons: number) =>
      training.loss > (1 - share) * (losses.at(-1 - neurons) ?? Infinity);
    if (network.length === 3 && gainsLess(settings.finalStall, FINAL_NEURONS)) break;
    const hasRoomForLayer = network.length === 2 && room > 2 * training.points.u.cols;
    if (hasRoomForLayer && gainsLess(settings.layerStall, settings.layerAfter)) {
      losses.length = 0;
      network = withSecondLayer(network);
      await stage.report(network, "second layer");
    }
    const { depth, neuron } = await place();
    network = withNeurons(network, depth, neuron);
    await stage.report(network, `neuron in layer ${depth + 1}`);
  }
  await train(settings.stall / FINAL_PATIENCE);
  return network;
}
