import { InputError } from "@swimlab/core-tensor";
import type { Cost, DataSize, FitContext, Fitted, Samples } from "@swimlab/plugin-api";
import { layersOf, solveReadout } from "./readout.ts";
import { Sampler, type SamplerOptions } from "./sampler.ts";

export interface SampledNetworkOptions extends SamplerOptions {
  readonly width: number;
  /** How many candidates to choose from. */
  readonly pool: number;
  readonly selection: string;
  readonly ridge: number | "auto";
}

/** The pipeline of `swim` and `a-swim`: sample pairs, choose among their neurons, solve for the output layer. */
export async function fitSampledNetwork(
  samples: Samples,
  options: SampledNetworkOptions,
  context: FitContext,
): Promise<Fitted> {
  const { backend, registry, random, progress } = context;
  const { width, selection, ridge } = options;
  const data = samples.standardised();
  using sampler = new Sampler(data, options, context);

  await progress(0, "choosing neurons");
  const chosen = await registry.get("selections", selection).choose(sampler.sample(options.pool), width, sampler);
  if (!(chosen?.pairs?.length <= width)) {
    throw new InputError(
      `the selection strategy "${selection}" must return at most ${width} candidates, from pool.draw or pool.pick`,
    );
  }
  const hidden = layersOf(await chosen.neurons());
  const readout = await solveReadout(backend, data, hidden, {
    random: random.stream("readout"),
    ridge: ridge === "auto" ? undefined : ridge,
    progress: (fraction) => progress(0.1 + 0.9 * fraction, "solving"),
  });
  return {
    graph: { ...data.scalings, layers: [...hidden, readout.layer] },
    details: { ridge: data.outputs === 1 ? readout.ridges[0] : readout.ridges.join(", ") },
  };
}

/** A Gram matrix and a few factorisations; the Gram matrix, its penalty, a factor and a block of rows. */
export function sampledNetworkCost({ points, inputs, outputs }: DataSize, { width }: { width: number }): Cost {
  const order = width + outputs + 16;
  return {
    flops: points * order * (order + 2 * inputs + 800) + 1.5 * order ** 3,
    bytes: 8 * order * (3 * order + 4096) + 16 * points,
  };
}
