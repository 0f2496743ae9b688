import {
  entry,
  type Matrix,
  Random,
  range,
  rowsByLabel,
  standardScaling,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
import { Model } from "@swimlab/network";
import { type Dataset, type Findings, type Options, resolveOptions } from "@swimlab/plugin-api";
import { inputsOf, type LoadedDataset, parameterColumns } from "@swimlab/samples";
import type { DatasetOptions } from "./dataset-options.ts";
import { poolsOf, withVerdict } from "./estimate/held-out.ts";
import { mseOf, predictAll, type Scores, score } from "./estimate/score.ts";
import { testedRows, trialSplit, trialStructure } from "./split.ts";
import { type TrainingContext, train } from "./train.ts";

export interface Trial {
  /** Pass the same loaded dataset to many trials: what is learned of its rows is kept with it. */
  readonly dataset: LoadedDataset;
  readonly datasetOptions?: DatasetOptions;
  readonly method: string;
  readonly options: Options;
  readonly seed: number;
}

export interface TrialResult extends Findings {
  /** Absent where the method is no network. */
  readonly model?: Model;
  /** At every point of the dataset. */
  readonly predicted: Matrix;
  readonly testRows: Int32Array;
  /** As in `TrialRecord`, except that some figure is NaN if the model predicts NaN or ±∞ anywhere. */
  readonly measures: Scores;
}

/** Dataset → split → method → model → metrics. */
export async function runTrial(trial: Trial, context: TrainingContext): Promise<TrialResult> {
  const { registry, cpu: backend } = context;
  const { dataset, datasetOptions = {}, seed } = trial;
  const method = registry.get("methods", trial.method);
  const options = resolveOptions(method, trial.options, registry);
  const x = inputsOf(dataset);
  const { u, inputs, outputs, params } = dataset;
  const split = trialSplit(dataset, datasetOptions, seed);
  const seen = { ...withNoise(dataset, datasetOptions.noise, seed), structure: trialStructure(dataset) };

  const started = performance.now();
  const fitted = await train(seen, split.train, { method, options, seed }, context);
  const trained = performance.now();
  const predicted = predictAll(fitted, backend, dataset);
  const finished = performance.now();

  const about = { method: trial.method, options, seed };
  const info = { inputs, outputs, params, range: x.bounds(split.train), about };
  const model = "graph" in fitted ? new Model(fitted.graph, info, () => backend) : undefined;
  const metrics = registry.all("metrics");
  const tests = split.tests.map((test) => ({ ...test, predicted: takeRows(predicted, test.rows) }));
  const limiting = poolsOf(tests, u).flatMap((pools) => pools.slice(0, 1));
  const testRows = testedRows(tests, x.rows);
  const measures = {
    ...score(metrics, limiting).overall,
    mseAll: mseOf(metrics, predicted, u),
    neurons: model?.neurons ?? null,
    parameters: model?.parameters ?? null,
    trainRows: split.train.length,
    testRows: testRows.length,
    ...(params.length > 0 && { testSnapshots: rowsByLabel(x.labels(parameterColumns(dataset)), testRows).length }),
    fitSeconds: (trained - started) / 1000,
    predictSeconds: (finished - trained) / 1000,
  };
  return { model, predicted, testRows, measures, details: withVerdict(fitted, limiting), artifacts: fitted.artifacts };
}

/** A copy for training alone, with Gaussian noise of `level` times each output's deviation. */
function withNoise(dataset: Dataset, level: number | undefined, seed: number): Dataset {
  if (!level) return dataset;
  const { u } = dataset;
  const { scale } = standardScaling(u, range(u.rows));
  const random = new Random(seed).stream("noise");
  return { ...dataset, u: tabulate(u.rows, u.cols, (i, k) => entry(u, i, k) + level * scale[k] * random.normal()) };
}
