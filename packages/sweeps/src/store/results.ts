import type { TrialRecord } from "@swimlab/plugin-api";
import { type Manifest, readManifest } from "./manifest.ts";
import { currentRecord } from "./records.ts";

export interface Results {
  readonly manifest: Manifest;
  /** The current results, failures included, in the grid's order. A planned trial that has not run has none. */
  readonly records: TrialRecord[];
}

export async function readResults(folder: string): Promise<Results> {
  const manifest = await readManifest(folder);
  return { manifest, records: manifest.trials.flatMap((trial) => currentRecord(folder, trial, manifest.code) ?? []) };
}
