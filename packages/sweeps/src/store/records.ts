import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "@swimlab/data-io";
import { TRIAL_FORMAT, type TrialRecord } from "@swimlab/plugin-api";
import { hashOf } from "@swimlab/project";
import { type Manifest, type PlannedTrial, refuseNewer } from "./manifest.ts";

type Fingerprint = TrialRecord["fingerprint"];

export const trialsFolder = (folder: string): string => join(folder, "trials");

/** With the fingerprint in its name, a new result replaces no old one, and undoing an edit brings the old one back. */
const recordFile = (folder: string, { id, fingerprint }: PlannedTrial) =>
  join(trialsFolder(folder), `${id}-${hashOf(fingerprint)}.json`);

export const writeRecord = (folder: string, trial: PlannedTrial, record: TrialRecord): Promise<void> =>
  writeAtomically(recordFile(folder, trial), `${JSON.stringify(record)}\n`);

/** Undefined if it is absent or damaged. Synchronous, which is several times faster for thousands of small files. */
function readRecord(file: string): TrialRecord | undefined {
  let record: TrialRecord | undefined;
  try {
    record = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  refuseNewer(file, record?.format, TRIAL_FORMAT);
  return record?.format === TRIAL_FORMAT && record.fingerprint && record.measures ? record : undefined;
}

/**
 * What a stored result depended on that is no longer so. A record may list more plugins than its plan did:
 * those that the method looked up as it ran.
 */
export function changesSince(stored: Fingerprint, planned: Fingerprint, code: Manifest["code"]): string[] {
  return Object.keys({ ...planned, ...stored }).filter((key) => stored[key] !== (planned[key] ?? code[key]));
}

/** The stored result of a trial, unless there is none or it is stale. */
export function currentRecord(folder: string, trial: PlannedTrial, code: Manifest["code"]): TrialRecord | undefined {
  const record = readRecord(recordFile(folder, trial));
  if (record?.id !== trial.id || changesSince(record.fingerprint, trial.fingerprint, code).length > 0) return undefined;
  // The dataset may have been renamed since.
  return { ...record, dataset: trial.dataset };
}

/** The stored results, current or not, of each of some trials. */
export function storedRecords(folder: string, ids: ReadonlySet<string>): Map<string, TrialRecord[]> {
  const names = existsSync(trialsFolder(folder)) && ids.size > 0 ? readdirSync(trialsFolder(folder)) : [];
  const records = new Map<string, TrialRecord[]>();
  for (const name of names.filter((name) => name.endsWith(".json") && ids.has(name.split("-")[0]))) {
    const record = readRecord(join(trialsFolder(folder), name));
    if (record) records.set(record.id, [...(records.get(record.id) ?? []), record]);
  }
  return records;
}
