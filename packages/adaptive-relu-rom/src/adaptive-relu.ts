import { sum } from "@swimlab/core-tensor";
import { defineMethod, type Fitted, LossLog, type Method } from "@swimlab/plugin-api";
import { options, settingsOf } from "./options.ts";
import { layersOf, meanOf, type ReluNetwork, widthsOf } from "./relu-network.ts";
import { growNetwork, type Watcher } from "./strategies.ts";

/** Torlo's slides on adaptive networks for reduced models, after Cai, Chen and Liu (2022). */
export const adaptiveRelu: Method = defineMethod({
  name: "adaptive-relu",
  description: "a ReLU network that grows where the error is, with biases that depend on the parameters",
  options,
  cpuOnly: true,
  cost({ points, inputs }, { width, optimiser, steps = optimiser === "adam" ? 1e4 * width : 15 * width }) {
    const weights = (width * width) / 20 + 4 * width;
    return {
      flops: (1 + steps) * weights * (optimiser === "adam" ? 6 * points : 8000 * weights + points),
      bytes: 4 * width ** 4 + 8 * points * (2 * width + 4 * inputs) + 5e7,
    };
  },

  async fit(samples, given, context) {
    const settings = settingsOf(given, samples.params > 0);
    const { members } = settings;
    const data = samples.standardised();
    const log = new LossLog(data);
    const share = {
      width: Math.floor(settings.width / members),
      steps: Math.floor(settings.steps / members),
      seconds: settings.seconds / members,
    };
    const networks: ReluNetwork[] = [];
    let steps = 0;
    const result = (parts: readonly ReluNetwork[]): Fitted => ({
      graph: { ...data.scalings, layers: layersOf(meanOf(parts)) },
      details: { layers: parts.map((part) => widthsOf(part).join("–")).join(" + "), steps },
      artifacts: { lossCurve: log.curve() },
    });

    // An ensemble: between the snapshots its members err differently, and their mean errs less.
    for (let member = 0; member < members; member++) {
      const before = steps;
      const watch: Watcher = async ({ network, step, loss, growth }) => {
        steps = before + step;
        if (member === 0 && growth) log.mark(step, growth);
        if (member === 0 && !growth) log.record(step, new Float64Array(data.outputs).fill(loss));
        context.checkpoint?.(result(member === 0 ? [network] : networks));
        const size = sum(widthsOf(network));
        const done = (member + Math.min(1, size / share.width)) / members;
        await context.progress(done, `${member * share.width + size} neurons`);
      };
      const random = context.random.stream(member);
      networks.push(await growNetwork(data, { ...settings, ...share }, { ...context, random }, watch));
    }
    return result(networks);
  },
});
