import { type Random, sum } from "@swimlab/core-tensor";
import { cpuEngine, type GradientEngine, lossOf, Trainer, withParameters } from "@swimlab/network";
import { defineMethod, type FitContext, LossLog, type Samples } from "@swimlab/plugin-api";
import { startingLayers, widthOf } from "./network.ts";
import { type BpOptions, options } from "./options.ts";
import { scheduleOf } from "./schedule.ts";

/** The errors are recorded often enough for a smooth curve, but some steps apart, since each record costs a pass. */
const [RECORDS, MIN_STRIDE] = [250, 5];
/** Training has diverged if its loss is this many times that of the mean, and never comes back below that. */
const DIVERGED = 100;

async function engineFor(
  choice: BpOptions["engine"],
  { backend, cpu }: FitContext,
): Promise<[GradientEngine, name: string]> {
  if (choice === "cpu" || (choice === "auto" && !backend.device)) return [cpuEngine(cpu), "cpu"];
  const { engine, device } = await (await import("@swimlab/tensorflow-engine")).openTensorFlow();
  return [engine, `tensorflow on the ${device}`];
}

/** What is set aside is never trained on, and a grid cannot spare whole lines: there the training error decides. */
function validationOf(data: Samples, share: number, random: Random): { kept: Samples; aside?: Samples } {
  const hasLines = data.factors.some(({ kind, positions }) => kind === "curves" || (positions && kind !== "points"));
  return hasLines ? { kept: data } : data.setAside(share, random);
}

/** Section 7.2.1 of the a-SWIM paper. */
export const bp = defineMethod({
  name: "bp",
  description: "a network of any depth, trained by backpropagation",
  options,
  cost(size, options) {
    const { depth, batch = size.points, steps } = options;
    const width = widthOf(options, size);
    const weights = width * (size.inputs + (depth - 1) * width + size.outputs);
    return {
      flops: (1 + steps) * Math.min(batch, size.points) * (6 * weights + 60 * depth * width),
      bytes: 800 * weights + 24 * size.points * (size.inputs + size.outputs),
    };
  },

  async fit(samples, options, context) {
    const { registry, random, progress, checkpoint } = context;
    const { steps, precision, optimiser, batch } = options;
    const data = samples.standardised();
    const log = new LossLog(data);
    const { kept, aside } = validationOf(data, options.validation, random.stream("validation"));
    const activation = registry.get("activations", options.activation);
    const layers = startingLayers(data, options, activation, random.stream("start"));
    const [engine, engineName] = await engineFor(options.engine, context);
    const batches = batch ? { size: batch, random: random.stream("batches") } : undefined;
    const rate = scheduleOf(options);
    using trainer = new Trainer(engine, layers, kept.read(), { optimiser, precision, batches, rate });
    using validator = aside && engine({ layers, ...aside.read(), precision });

    let best = { loss: Infinity, step: 0, parameters: trainer.parameters.slice() };
    const result = () => ({
      graph: { ...data.scalings, layers: withParameters(layers, best.parameters) },
      details: { width: widthOf(options, data), bestStep: best.step, engine: engineName },
      artifacts: { lossCurve: log.curve() },
    });
    const stride = Math.max(MIN_STRIDE, Math.ceil(steps / RECORDS));
    for (let step = 0, ended = false, diverging = false; !ended; ) {
      let errors: Float64Array | undefined;
      for (const end = Math.min(steps, step + stride); step < end; step++) {
        errors = trainer.step();
        if (!errors || !Number.isFinite(sum(errors))) break;
      }
      ended = !errors || step === steps;
      if (!errors || !validator) errors = trainer.objective.errors(trainer.parameters);
      const validation = validator?.errors(trainer.parameters);
      const loss = lossOf(validation ?? errors);
      diverging = lossOf(errors) > (diverging ? 1 : DIVERGED);
      if (!Number.isFinite(loss + sum(errors)) || (ended && diverging && steps > 0)) {
        throw new Error(`training diverged by step ${step}; lower the rate`);
      }
      log.record(step, errors, validation);
      if (loss < best.loss) {
        best = { loss, step, parameters: trainer.parameters.slice() };
        checkpoint?.(result());
      }
      await progress(step / Math.max(1, steps), `step ${step}, loss ${lossOf(errors).toExponential(2)}`);
    }
    return result();
  },
});
