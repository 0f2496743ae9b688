import { Random } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { type Dataset, Registry } from "@swimlab/plugin-api";
import activations from "@swimlab/rational-pau";
import { type ProblemDocument, solveProblem, solverOptions } from "./index.ts";

export const context = {
  backend: localBackend(),
  registry: new Registry([activations]),
  random: new Random(0),
  progress: async () => {},
};

export async function solve(problem: ProblemDocument, options = {}, more = {}, test?: Dataset) {
  const document = { tolerance: 1e-5, ...problem };
  return (await solveProblem(document, solverOptions.parse(options), { ...context, ...more }, test)).model;
}
