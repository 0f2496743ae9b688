import { csvCell } from "@swimlab/data-io";
import type { Json, TrialRecord } from "@swimlab/plugin-api";
import type { Results } from "@swimlab/sweeps";
import { configurationsOf, measureOf, optionsBeside, SAMPLING_KEYS } from "../configurations.ts";
import { logRatio } from "../statistics.ts";
import { requestsOf, type TableChoices } from "../sweep-document.ts";
import { findBaseline, pairedRecords } from "../tables/baseline.ts";
import { measuresIn } from "../tables/listings.ts";
import { metricsOf } from "../tables/sections.ts";
import { keysOf } from "../variation.ts";

export type FlatRecord = Readonly<Record<string, Json>>;

/** Every record has these, null if need be, even in a sweep where no trial succeeded. */
const MEASURES = ["neurons", "parameters", "mse", "mseAll", "relativeL2", "maxError", "fitSeconds", "predictSeconds"];

/** For each trial, its baseline trial and its ratio to it in each metric of the tables. */
function ratioFields(results: Results, choices: TableChoices): (record: TrialRecord) => FlatRecord {
  if (choices.baseline === undefined) return () => ({});
  const configurations = configurationsOf(results);
  const baseline = findBaseline(choices.baseline, configurations);
  const baseOf = new Map(configurations.flatMap((trials) => pairedRecords(trials, baseline)));
  const metrics = requestsOf(results, choices).flatMap(metricsOf);
  return (record) => {
    const base = baseOf.get(record);
    const ratios = metrics.map((metric) => {
      const log = base && logRatio(measureOf(record, metric), measureOf(base, metric));
      return [`${metric}Ratio`, log === undefined ? null : Math.exp(log)];
    });
    return { baselineId: base?.id ?? null, ...Object.fromEntries(ratios) };
  };
}

/** One record for each trial that has run, failures included. */
export function flatRecords(results: Results, choices: TableChoices = {}): FlatRecord[] {
  const names = [...new Set([...MEASURES, ...measuresIn(results.records)])];
  const ratiosOf = ratioFields(results, choices);
  return results.records.map((record) => {
    const { id, dataset, method, seed, status, backend, threads, workers, machine, measures } = record;
    const head = { id, dataset, method, seed, status, ...record.datasetOptions };
    const tail = {
      backend,
      ...Object.fromEntries(names.map((name) => [name, measures[name] ?? null])),
      ...ratiosOf(record),
      threads,
      workers,
      cpu: machine.cpu,
      error: record.error ?? null,
    };
    const taken = (key: string) => Object.hasOwn(head, key) || Object.hasOwn(tail, key) || SAMPLING_KEYS.includes(key);
    const details = Object.entries(record.details ?? {}).map(([key, value]) => [`details.${key}`, value]);
    return { ...head, ...optionsBeside(record.options, taken), ...tail, ...Object.fromEntries(details) };
  });
}

/** An array with a record on each line. */
export const json = (records: readonly FlatRecord[]): string =>
  `[${records.map((record) => `\n  ${JSON.stringify(record)}`).join(",")}\n]\n`;

/** Every method's options come before the results, whichever method came first. */
export function csv(records: readonly FlatRecord[]): string {
  const leading = records
    .map((record) => Object.keys(record))
    .flatMap((keys) => keys.slice(0, keys.indexOf("backend")));
  const keys = [...new Set([...leading, ...keysOf(records)])];
  const cell = (value: Json | undefined) =>
    csvCell(value && typeof value === "object" ? JSON.stringify(value) : (value as Exclude<Json, object>));
  const rows = records.map((record) => keys.map((key) => record[key]));
  return [keys, ...rows].map((row) => `${row.map(cell).join(",")}\n`).join("");
}
