import type { Configuration, Json, Spread, TrialRecord } from "@swimlab/plugin-api";
import type { PlannedTrial, Results } from "@swimlab/sweeps";
import { groups, quantileSorted } from "d3-array";

/** The trials of a sweep that differ only in their seed. */
export interface Trials extends Configuration {
  /** Those that have no record have not run. */
  readonly planned: readonly PlannedTrial[];
}

const TRIAL_KEYS = ["dataset", "method", "seed"];

/** How a dataset was sampled. With the dataset, these define the problem that methods compete on. */
export const SAMPLING_KEYS = ["trainPoints", "noise", "holdout"];

/** An option that shares its name with something else, such as a measure, goes by `options.NAME`. */
export function optionsBeside(options: PlannedTrial["options"], taken: (key: string) => boolean): Record<string, Json> {
  return Object.fromEntries(
    Object.entries(options).map(([key, value]) => [taken(key) ? `options.${key}` : key, value]),
  );
}

export function settingsOf({ dataset, datasetOptions, method, options }: PlannedTrial): Record<string, Json> {
  const taken = (key: string) => TRIAL_KEYS.includes(key) || SAMPLING_KEYS.includes(key);
  return { dataset, ...datasetOptions, method, ...optionsBeside(options, taken) };
}

/** Undefined if the trial failed or has no such figure. */
export function measureOf({ status, measures }: TrialRecord, measure: string): number | undefined {
  const value = measures[measure];
  return status === "ok" && Number.isFinite(value) ? (value as number) : undefined;
}

function spreadOf(records: readonly TrialRecord[], measure: string): Spread | undefined {
  const values = records.flatMap((record) => measureOf(record, measure) ?? []).sort((a, b) => a - b);
  if (values.length === 0) return undefined;
  const [min, lower, median, upper, max] = [0, 0.25, 0.5, 0.75, 1].map((p) => quantileSorted(values, p) as number);
  return { median, min, max, quartiles: [lower, upper] };
}

/** In the grid's order. @param bySeed Makes the seed a setting, so that each trial stands alone. */
export function configurationsOf({ manifest, records }: Results, bySeed = false): Trials[] {
  const recordOf = new Map(records.map((record) => [record.id, record]));
  const identity = ({ id, dataset, datasetOptions, method, options }: PlannedTrial) =>
    bySeed ? id : JSON.stringify([dataset, datasetOptions, method, options]);
  return groups(manifest.trials, identity).map(([, planned]) => {
    const records = planned.flatMap(({ id }) => recordOf.get(id) ?? []);
    const settings = { ...settingsOf(planned[0]), ...(bySeed && { seed: planned[0].seed }) };
    return { settings, planned, records, spread: (measure) => spreadOf(records, measure) };
  });
}
