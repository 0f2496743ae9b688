// Fitting in a browser. It is bundled apart from prediction, which loads it on the first `fit`.

import { adaptiveRelu } from "@swimlab/adaptive-relu-rom/adaptive-relu";
import auto from "@swimlab/auto-fit";
import { InputError } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import metrics from "@swimlab/error-metrics";
import {
  type Arrays,
  datasetOf,
  type FitChoices,
  type FittedModel,
  fitChoices,
  isInMemory,
  recipeOf,
  runFit,
  testSetOf,
} from "@swimlab/fitting";
import patches from "@swimlab/patches";
import { type Plugin, Registry, validate } from "@swimlab/plugin-api";
import activations from "@swimlab/rational-pau";
import selections from "@swimlab/selection-strategies";
import swim from "@swimlab/swim-sampler";

/** A page cannot look for packages. These hold `auto` and all that it tries, without their figures. */
const BUILT_IN = [
  auto,
  patches,
  swim,
  { name: "adaptive-relu-rom", methods: [adaptiveRelu] },
  activations,
  selections,
  metrics,
];

export interface BrowserFitSettings extends FitChoices {
  /** Data to score on, instead of holding any out. */
  readonly test?: Arrays;
  /** Plugins beside the built-in ones. */
  readonly plugins?: readonly Plugin[];
}

export async function fitArrays(data: Arrays, settings: BrowserFitSettings): Promise<FittedModel> {
  const began = performance.now();
  validate(fitChoices, settings);
  const { plugins = [], test } = settings;
  if (![data, test ?? data].every(isInMemory) || plugins.some((plugin) => typeof plugin === "string")) {
    throw new InputError("a browser reads no files: give the data as arrays { x, u }, and plugins as objects");
  }
  const registry = new Registry([...BUILT_IN, ...plugins]);
  const recipe = recipeOf(settings, registry);
  const dataset = datasetOf(data, settings);
  const testSet = test && testSetOf(test, dataset);
  const environment = { registry, backend: localBackend(), cpu: localBackend() };
  return (await runFit({ environment, recipe, dataset, testSet }, settings, began)).model;
}
