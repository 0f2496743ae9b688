import { boundsOf, InputError } from "@swimlab/core-tensor";
import type { Roles } from "@swimlab/data-io";
import { Model } from "@swimlab/network";
import {
  coverageOf,
  type Fitted,
  type Options,
  type Plugin,
  type Registry,
  resolveOptions,
  structureOf,
  validate,
  z,
} from "@swimlab/plugin-api";
import { datasetOptions } from "../evaluation/dataset-spec.ts";
import type { Environment, LoadedDataset } from "../evaluation/load-dataset.ts";
import type { Recipe } from "../evaluation/train.ts";
import { predictionBackend } from "../predict/threads.ts";
import { checkPlotFile } from "../report/plot-fit.ts";
import { Budget } from "./budget.ts";
import { openEnvironment } from "./environment.ts";
import { hurried, planFit } from "./plan.ts";
import { plotRounds } from "./plot.ts";
import { type FitReport, provenanceOf } from "./report.ts";
import { fitRounds } from "./rounds.ts";
import { loadSource, loadTestSet, type Source } from "./source.ts";

export interface FitSettings extends Roles {
  /** Default: the registered method of highest rank. */
  readonly method?: string;
  /** The method's options, such as `{ width: 400 }`. */
  readonly options?: Options;
  /** The fraction to hold out. Default: a tenth, or cross-validation for little data. With 0, one fit on every row. */
  readonly holdout?: number;
  /** Data to score on, instead of holding any out. */
  readonly test?: Source;
  /** Default 0. */
  readonly seed?: number;
  /** Default: the configuration's, or `auto`. */
  readonly backend?: string;
  /** Plugins, or their files or packages, beside those that the project has. */
  readonly plugins?: readonly (Plugin | string)[];
  /** A .png or .svg file for a picture of truth, prediction and error. */
  readonly plot?: string;
  /** Stops the fit. It then resolves to the best model so far if the method offered one, and rejects otherwise. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number, stage: string) => void;
  /** Called whenever the method offers its best model so far. */
  readonly onCheckpoint?: (fitted: Fitted) => void;
}

export type FittedModel = Model & { readonly report: FitReport };

const names = z.array(z.string().min(1)).readonly();
const callback = z.custom((value) => typeof value === "function", "expected a function");

const settingsSchema = z
  .strictObject({
    inputs: names,
    params: names,
    outputs: names,
    group: names,
    method: z.string(),
    options: z.record(z.string(), z.unknown()),
    holdout: datasetOptions.shape.holdout,
    test: z.unknown(),
    seed: z.int(),
    backend: z.string(),
    plugins: z.array(z.unknown()),
    plot: z.string(),
    signal: z.unknown(),
    onProgress: callback,
    onCheckpoint: callback,
  } satisfies Record<keyof FitSettings, z.ZodType>)
  .partial();

/** Fits a model to data, and estimates its error on data that it did not see. */
export async function fit(source: Source, settings: FitSettings = {}): Promise<FittedModel> {
  const began = performance.now();
  const job = await prepareFit(source, settings);
  const { model, plot } = await runFit(job, settings, began);
  if (settings.plot) await plot(settings.plot);
  return model;
}

export interface FitJob {
  readonly environment: Environment;
  readonly recipe: Recipe;
  readonly dataset: LoadedDataset;
  readonly testSet?: LoadedDataset;
}

/** Checks the settings and reads the data. */
export async function prepareFit(source: Source, settings: FitSettings): Promise<FitJob> {
  validate(settingsSchema, settings);
  const { inputs, params, outputs, group, test, holdout, plot } = settings;
  if (test !== undefined && holdout) throw new InputError("test data takes the place of a holdout; give only one");
  if (plot !== undefined) await checkPlotFile(plot);
  const environment = await openEnvironment(settings);
  const recipe = recipeOf(settings, environment.registry);
  const dataset = await loadSource(source, { inputs, params, outputs, group }, environment);
  const testSet = test === undefined ? undefined : await loadTestSet(test, dataset, { inputs }, environment);
  return { environment, recipe, dataset, testSet };
}

function recipeOf({ method: name, options = {}, seed = 0 }: FitSettings, registry: Registry): Recipe {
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
export async function runFit({ environment, recipe, dataset, testSet }: FitJob, settings: FitSettings, began = 0) {
  const { holdout, signal, onProgress, onCheckpoint: checkpoint } = settings;
  const { x, inputs, params, outputs, notes = [] } = dataset;

  const started = performance.now();
  const whole = planFit(dataset, holdout, recipe.seed, testSet);
  const { seconds } = recipe.options;
  const budget =
    typeof seconds === "number" ? new Budget(seconds, () => (performance.now() - began) / 1000) : undefined;
  const plan = budget ? hurried(whole, recipe.seed) : whole;
  const fits = await fitRounds(dataset, plan, recipe, { ...environment, signal, onProgress, checkpoint }, budget);
  const { fitted, train } = fits.rounds[fits.rounds.length - 1];
  const info = {
    inputs,
    outputs,
    params,
    range: boundsOf(x, train),
    coverage: coverageOf(x, train, structureOf(dataset)),
  };
  const fitSeconds = (performance.now() - started) / 1000;

  const untold = new Model(fitted.graph, { ...info, about: {} });
  const about = await provenanceOf(dataset, recipe, plan, fits, untold, environment);
  const model = new Model(fitted.graph, { ...info, about }, predictionBackend);
  const { neurons, parameters } = model;
  const headline = environment.registry.names("metrics").map((name) => [name, about.heldOut?.overall[name] ?? null]);
  const report = { ...Object.fromEntries(headline), fitSeconds, neurons, parameters, inputs, params, outputs, notes };
  return {
    model: Object.assign(model, { report: { ...report, ...about } }) as FittedModel,
    plot: (file: string) => plotRounds(file, plan.tested, fits.rounds, environment.cpu),
  };
}
