import { Random, sum, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { Evaluator } from "@swimlab/network";
import { Registry, resolveOptions, Samples } from "@swimlab/plugin-api";
import activations from "@swimlab/rational-pau";
import selections from "@swimlab/selection-strategies";
import sampler from "./index.ts";

export const plugins = [activations, selections, sampler];

/** Random points in [−1, 1]ᵈ with the values of `f`, a number or a list of them. */
export function sampled(points, inputs, f, seed = 0) {
  const random = new Random(seed);
  const x = tabulate(points, inputs, () => random.uniform(-1, 1));
  const at = (i) => [f(...x.data.subarray(i * inputs, (i + 1) * inputs))].flat();
  return { x, u: tabulate(points, at(0).length, (i, j) => at(i)[j]), params: [] };
}

const namesOf = (letter, { cols }) => Array.from({ length: cols }, (_, j) => `${letter}${j}`);

export const samplesOf = (data) =>
  new Samples({ inputs: namesOf("x", data.x), outputs: namesOf("u", data.u), ...data });

export function contextOf(seed = 0, more = []) {
  const registry = new Registry([...plugins, ...more]);
  return { backend: localBackend(), cpu: localBackend(), registry, random: new Random(seed), progress: async () => {} };
}

export async function fit(name, data, options, context = contextOf()) {
  const method = context.registry.get("methods", name);
  const fitted = await method.fit(samplesOf(data), resolveOptions(method, options, context.registry), context);
  const predict = (x) => {
    using evaluator = new Evaluator(fitted.graph);
    return evaluator.evaluate(x)[0];
  };
  const error = ({ x, u }) => sum(predict(x).data.map((value, i) => (value - u.data[i]) ** 2)) / u.data.length;
  return { ...fitted, predict, error };
}
