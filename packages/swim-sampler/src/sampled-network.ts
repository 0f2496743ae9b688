import { InputError } from "@swimlab/core-tensor";
import { type DenseLayer, outputWidth } from "@swimlab/network";
import type { Cost, DataSize, FitContext, Fitted, Samples } from "@swimlab/plugin-api";
import { layersOf, solveReadout } from "./readout.ts";
import { MAX_PARAMETERS, refine, refinedParameters } from "./refine.ts";
import { Sampler, type SamplerOptions } from "./sampler.ts";

export interface SampledNetworkOptions extends SamplerOptions {
  readonly width: number;
  readonly depth: number;
  readonly refine: number;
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
  const { random, progress } = context;
  const data = samples.standardised();
  const solve = (hidden: readonly DenseLayer[]) =>
    solveReadout(context, data, hidden, {
      random: random.stream("readout"),
      ridge: options.ridge === "auto" ? undefined : options.ridge,
      progress: (fraction) => progress(0.1 + 0.9 * fraction, "solving"),
    });

  let hidden: DenseLayer[] = [];
  for (let layer = 0; layer < options.depth; layer++) {
    await progress(0, "choosing neurons");
    const own = layer === 0 ? random : random.stream(`layer ${layer}`);
    hidden = [...hidden, ...(await sampleLayer(data, hidden, options, { ...context, random: own }))];
  }
  let readout = await solve(hidden);
  if (options.refine > 0 && outputWidth(hidden, data.inputs) > 0) {
    hidden = await refine(data, hidden, readout, options.refine, context);
    readout = await solve(hidden);
  }
  const { ridges, layer, solvedBy } = readout;
  return {
    graph: { ...data.scalings, layers: [...hidden, layer] },
    details: { ridge: data.outputs === 1 ? ridges[0] : ridges.join(", "), ...(solvedBy && { solvedBy }) },
  };
}

async function sampleLayer(
  data: Samples,
  below: readonly DenseLayer[],
  options: SampledNetworkOptions,
  context: FitContext,
) {
  const { width, selection, pool } = options;
  using sampler = new Sampler(data, options, context, below);
  const chosen = await context.registry.get("selections", selection).choose(sampler.sample(pool), width, sampler);
  if (!(chosen?.pairs?.length <= width)) {
    throw new InputError(
      `the selection strategy "${selection}" must return at most ${width} candidates, from pool.draw or pool.pick`,
    );
  }
  return layersOf(await chosen.neurons());
}

/** Rough. Time goes to a Gram matrix with 16 probes and a few factorisations, memory to those and a block of rows. */
export function sampledNetworkCost(
  { points, inputs, outputs }: DataSize,
  options: Pick<SampledNetworkOptions, "width" | "depth" | "refine">,
): Cost {
  const { width, depth, refine } = options;
  const order = width + outputs + 16;
  const refined = refine > 0 ? Math.min(MAX_PARAMETERS, refinedParameters(width, { inputs, outputs })) : 0;
  return {
    flops:
      points * order * ((6 * depth - 5) * order + 2 * inputs + 800) +
      1.5 * order ** 3 +
      refine * Math.min(points, 2e4) * refined ** 2,
    bytes: 8 * (order + refined) * ((2 + depth) * (order + refined) + 4096) + 16 * points,
  };
}
