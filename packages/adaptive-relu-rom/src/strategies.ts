// The slides' three ways to treat parameters: ALL, FNP and 1D-as-2D.
import { takeRows } from "@swimlab/core-tensor";
import type { FitContext, Samples } from "@swimlab/plugin-api";
import { grow } from "./growth.ts";
import type { Settings } from "./options.ts";
import { referenceRows } from "./reference.ts";
import type { ReluNetwork } from "./relu-network.ts";
import { equispaced, withLeastSquares, withParameterBiases } from "./start.ts";
import { Training } from "./training.ts";

/** Called after each window of steps, and after each growth with its name. */
export type Watcher = (state: { network: ReluNetwork; step: number; loss: number; growth?: string }) => Promise<void>;

export async function growNetwork(
  data: Samples,
  settings: Settings,
  context: FitContext,
  watch: Watcher,
): Promise<ReluNetwork> {
  const { strategy, width } = settings;
  const deadline = performance.now() + 1000 * settings.seconds;
  const params = strategy === "1D-as-2D" || data.params === data.inputs ? 0 : data.params;
  const [points, coordinates] = [data.read(), data.inputs - params];
  const rows = referenceRows(points.x, params, settings.reference);
  const reference = { x: takeRows(points.x, rows), u: takeRows(points.u, rows) };
  let step = 0;

  /** @param alone Whether on the reference snapshot alone, with half of the budget. */
  async function runStage(start: ReluNetwork, alone: boolean): Promise<ReluNetwork> {
    using training = new Training(alone ? reference : points, params, alone, settings, context);
    const [before, part] = [step, alone ? 0.5 : 1];
    const end = alone ? (performance.now() + deadline) / 2 : deadline;
    const stage = {
      training,
      reference,
      axes: alone || settings.placement === "barycentre" ? coordinates : data.inputs,
      width: Math.ceil(part * width),
      stepsLeft: () => (performance.now() < end ? Math.floor(part * settings.steps) - step : 0),
      report(network: ReluNetwork, growth?: string) {
        step = before + training.steps;
        return watch({ network, step, loss: training.loss, growth });
      },
    };
    return await grow(start, stage, settings, context);
  }

  const aloneFirst = strategy === "FNP" && params > 0;
  const hidden = equispaced(points.x, coordinates, Math.min(settings.start, width), context.random.stream("start"));
  let network = await withLeastSquares(hidden, aloneFirst ? data.subset(rows) : data, context);
  if (params > 0) network = withParameterBiases(network);
  if (aloneFirst) network = await runStage(network, true);
  return runStage(network, false);
}
