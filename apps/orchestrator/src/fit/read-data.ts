import type { Roles } from "@swimlab/data-io";
import type { LoadedDataset } from "../evaluation/load-dataset.ts";
import { type Choices, openEnvironment } from "./environment.ts";
import { loadSource, type Source } from "./source.ts";

/** The points and values that `fit` would take from a source. */
export async function readData(source: Source, settings: Roles & Choices = {}): Promise<LoadedDataset> {
  const { inputs, params, outputs, group } = settings;
  return loadSource(source, { inputs, params, outputs, group }, await openEnvironment(settings));
}
