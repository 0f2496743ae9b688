import { InputError } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { Model } from "@swimlab/network";
import { type Fitted, type Options, type Registry, resolveOptions, z } from "@swimlab/plugin-api";
import { coverageOf, type Dataset, inputsOf, type LoadedDataset, structureOf } from "@swimlab/samples";
import { Budget } from "./budget.ts";
import { datasetOptions } from "./dataset-options.ts";
import type { Environment } from "./environment.ts";
import { pictureOf } from "./picture.ts";
import { planFit, withSampledTests } from "./plan.ts";
import { type FitReport, provenanceOf } from "./report.ts";
import { fitRounds } from "./rounds.ts";
import type { Recipe } from "./train.ts";

export interface FitChoices extends Partial<Pick<Dataset, "inputs" | "params" | "outputs">> {
  /** Default: the registered method of highest rank. */
  readonly method?: string;
  /** The method's options, such as `{ width: 400 }`. */
  readonly options?: Options;
  /** The fraction to hold out. Default: a tenth, or cross-validation for little data. With 0, one fit on every row. */
  readonly holdout?: number;
  /** Default 0. */
  readonly seed?: number;
  /** Stops the fit. It then resolves to the best model so far if the method offered one, and rejects otherwise. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number, stage: string) => void;
  /** Called whenever the method offers its best model so far. */
  readonly onCheckpoint?: (fitted: Fitted) => void;
}

export type FittedModel = Model & { readonly report: FitReport };

const names = z.array(z.string().min(1)).readonly();
const callback = z.custom((value) => typeof value === "function", "expected a function");

export const fitChoices = z
  .strictObject({
    inputs: names,
    params: names,
    outputs: names,
    method: z.string(),
    options: z.record(z.string(), z.unknown()),
    holdout: datasetOptions.shape.holdout,
    test: z.unknown(),
    seed: z.int(),
    plugins: z.array(z.unknown()),
    signal: z.unknown(),
    onProgress: callback,
    onCheckpoint: callback,
  })
  .partial();

export interface FitJob {
  readonly environment: Environment;
  readonly recipe: Recipe;
  readonly dataset: LoadedDataset;
  readonly testSet?: LoadedDataset;
  /** Opens the backend that takes the model's large predictions. */
  readonly threads?: () => CpuBackend;
}

export function recipeOf(choices: FitChoices & { test?: unknown }, registry: Registry): Recipe {
  const { method: name, options = {}, seed = 0, test, holdout } = choices;
  if (test !== undefined && holdout) throw new InputError("test data takes the place of a holdout; give only one");
  const method =
    name === undefined
      ? registry.all("methods").reduce((best, other) => ((other.rank ?? 0) > (best.rank ?? 0) ? other : best))
      : registry.get("methods", name);
  return { method, options: resolveOptions(method, options, registry), seed };
}

/**
 * Split → fit each split → score against a baseline → model.
 * @param began When the clock of a method's `seconds` started, in `performance.now()`. Default: with the process.
 */
export async function runFit(
  { environment, recipe, dataset, testSet, threads }: FitJob,
  settings: FitChoices,
  began = 0,
) {
  const { holdout, signal, onProgress, onCheckpoint: checkpoint } = settings;
  const x = inputsOf(dataset);
  const { inputs, params, outputs, notes = [] } = dataset;

  const started = performance.now();
  const whole = planFit(dataset, holdout, recipe.seed, testSet);
  const { seconds } = recipe.options;
  const budget =
    typeof seconds === "number" ? new Budget(seconds, () => (performance.now() - began) / 1000) : undefined;
  const plan = budget ? withSampledTests(whole, recipe.seed) : whole;
  const fits = await fitRounds(dataset, plan, recipe, { ...environment, signal, onProgress, checkpoint }, budget);
  const { fitted, train } = fits.rounds[fits.rounds.length - 1];
  const info = {
    inputs,
    outputs,
    params,
    range: x.bounds(train),
    coverage: coverageOf(x, train, structureOf(dataset)),
  };
  const fitSeconds = (performance.now() - started) / 1000;

  const untold = new Model(fitted.graph, { ...info, about: {} });
  const about = await provenanceOf(dataset, recipe, plan, fits, untold, environment);
  const model = new Model(fitted.graph, { ...info, about }, threads);
  const { neurons, parameters } = model;
  const headline = environment.registry.names("metrics").map((name) => [name, about.heldOut?.overall[name] ?? null]);
  const report = { ...Object.fromEntries(headline), fitSeconds, neurons, parameters, inputs, params, outputs, notes };
  return {
    model: Object.assign(model, { report: { ...report, ...about } }) as FittedModel,
    picture: () => pictureOf(plan.tested, fits.rounds, environment.cpu),
  };
}
