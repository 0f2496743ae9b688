import { blocks, InputError } from "@swimlab/core-tensor";
import type { TrialRecord } from "@swimlab/plugin-api";
import type { Manifest, PlannedTrial } from "./manifest.ts";
import { changesSince, currentRecord, writeRecord } from "./records.ts";
import { type Results, readResults } from "./results.ts";
import { prepareFolder } from "./writer.ts";

/** Files in flight at once. */
const BATCH = 32;

export interface Merged extends Results {
  /** The planned trials of which no folder has a result. */
  readonly missing: PlannedTrial[];
}

/** Why two sweeps are not parts of one, if they are not. */
function mismatch(a: Manifest, { manifest: b, records }: Results): string | undefined {
  const planned = new Map(a.trials.map((trial) => [trial.id, trial.fingerprint]));
  const shared = b.trials.filter(({ id }) => planned.has(id)).length;
  if (shared < Math.max(a.trials.length, b.trials.length)) {
    const [first, second] = [a, b].map(({ name, trials }) => `"${name}" of ${trials.length} trials`);
    return `they are of different grids: ${first} and ${second}, with ${shared} in common`;
  }
  if (a.backend !== b.backend)
    return `they ran on ${a.backend} and on ${b.backend}; give each shard the same --backend`;
  const changes = new Set(
    [...b.trials, ...records].flatMap(({ id, fingerprint }) =>
      changesSince(fingerprint, planned.get(id) ?? {}, a.code),
    ),
  );
  return changes.size > 0 ? `they differ in ${[...changes].join(", ")}` : undefined;
}

/** Copies the current results of a sweep's shards into one folder. Of two results of a trial, a success wins. */
export async function mergeResults(folders: readonly string[], out: string): Promise<Merged> {
  const best = new Map<string, TrialRecord>();
  const consider = (record: TrialRecord) => best.get(record.id)?.status === "ok" || best.set(record.id, record);
  const { manifest, records } = await readResults(folders[0]);
  records.forEach(consider);
  for (const folder of folders.slice(1)) {
    const part = await readResults(folder);
    const reason = mismatch(manifest, part);
    if (reason) throw new InputError(`cannot merge ${folders[0]} and ${folder}: ${reason}`);
    part.records.forEach(consider);
  }

  await prepareFolder(out, manifest);
  async function store(trial: PlannedTrial): Promise<void> {
    const [record, present] = [best.get(trial.id), currentRecord(out, trial, manifest.code)];
    if (record && present?.status !== "ok") await writeRecord(out, trial, record);
  }
  for (const [start, count] of blocks(manifest.trials.length, BATCH)) {
    await Promise.all(manifest.trials.slice(start, start + count).map(store));
  }
  const merged = await readResults(out);
  const present = new Set(merged.records.map(({ id }) => id));
  return { ...merged, missing: manifest.trials.filter(({ id }) => !present.has(id)) };
}
