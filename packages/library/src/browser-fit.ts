// Fitting in a browser. It is bundled apart from prediction, which loads it on the first `fit`.
import { adaptiveRelu } from "@swimlab/adaptive-relu-rom/adaptive-relu";
import auto from "@swimlab/auto-fit";
import { localBackend } from "@swimlab/cpu-backends";
import metrics from "@swimlab/error-metrics";
import {
  type Arrays,
  datasetOf,
  type FitChoices,
  type FittedModel,
  fitChoices,
  recipeOf,
  runFit,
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
  const registry = new Registry([...BUILT_IN, ...(settings.plugins ?? [])]);
  const recipe = recipeOf(settings, registry);
  const dataset = datasetOf(data);
  const { inputs, params, outputs } = dataset;
  const testSet = settings.test && datasetOf({ inputs, params, outputs, ...settings.test });
  const environment = { registry, backend: localBackend(), cpu: localBackend() };
  return (await runFit({ environment, recipe, dataset, testSet }, settings, began)).model;
}
