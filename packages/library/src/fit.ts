import { predictionBackend } from "@swimlab/cpu-backends/node";
import { checkPlotFile, type Roles } from "@swimlab/data-io";
import { type FitChoices, type FitJob, type FittedModel, fitChoices, recipeOf, runFit } from "@swimlab/fitting";
import { validate, z } from "@swimlab/plugin-api";
import { type Choices, loadSource, loadTestSet, openEnvironment, type Source } from "@swimlab/project";
import { asTable, type Origin, type Table } from "@swimlab/samples";
import { plotFit } from "./plot-fit.ts";

export interface FitSettings extends FitChoices, Roles, Choices {
  /** Data to score on, instead of holding any out. */
  readonly test?: Source;
  /** A .png or .svg file for a picture of truth, prediction and error. */
  readonly plot?: string;
}

const text = z.string().optional();
const settingsSchema = fitChoices.extend({ group: fitChoices.shape.inputs, backend: text, plot: text });

/** Fits a model to data, and estimates its error on data that it did not see. */
export async function fit(source: Source, settings: FitSettings = {}): Promise<FittedModel> {
  const began = performance.now();
  const job = await prepareFit(source, settings);
  const { model, picture } = await runFit(job, settings, began);
  if (settings.plot) await plotFit(settings.plot, picture());
  return model;
}

/** Checks the settings and reads the data. */
export async function prepareFit(source: Source, settings: FitSettings): Promise<FitJob> {
  validate(settingsSchema, settings);
  const { inputs, params, outputs, group, test, plot } = settings;
  if (plot !== undefined) await checkPlotFile(plot);
  const environment = await openEnvironment(settings);
  const recipe = recipeOf(settings, environment.registry);
  const dataset = await loadSource(source, { inputs, params, outputs, group }, environment);
  const testSet = test === undefined ? undefined : await loadTestSet(test, dataset, { inputs }, environment);
  return { environment, recipe, dataset, testSet, threads: predictionBackend };
}

/** The points and values that `fit` would take from a source, with one row of inputs for each point. */
export async function readData(source: Source, settings: Roles & Choices = {}): Promise<Table & Origin> {
  const { inputs, params, outputs, group } = settings;
  return asTable(await loadSource(source, { inputs, params, outputs, group }, await openEnvironment(settings)));
}

export { plotFit };
