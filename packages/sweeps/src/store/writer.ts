import { randomBytes } from "node:crypto";
import { mkdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import type { TrialRecord } from "@swimlab/plugin-api";
import { checkManifestDestination, type Manifest, type PlannedTrial, writeManifest } from "./manifest.ts";
import { currentRecord, trialsFolder, writeRecord } from "./records.ts";

/** Room for the results that are on their way when the disk fills up. */
const RESERVE_BYTES = 2 ** 20;

/** Makes a results folder, or takes one over for another grid. The results that it holds stay. */
export async function prepareFolder(folder: string, manifest: Manifest): Promise<void> {
  await checkManifestDestination(folder);
  await mkdir(trialsFolder(folder), { recursive: true }).catch((error: Error) => {
    throw new InputError(`cannot make the results folder ${folder}: ${error.message}`);
  });
  await writeManifest(folder, manifest);
}

export interface Writer extends AsyncDisposable {
  /** A failure never replaces a success, such as that of another sweep on a faster machine. */
  save(trial: PlannedTrial, record: TrialRecord): Promise<void>;
}

/** @param onFull Hears of a failed write, and should stop the sweep. What has finished goes into the reserve. */
export async function openWriter(
  folder: string,
  { code }: Manifest,
  onFull: (error: unknown) => void,
): Promise<Writer> {
  const reserve = join(folder, ".reserve");
  // A killed sweep leaves its reserve behind. A file of another size is someone else's, and the sweep does without.
  const size = (await stat(reserve).catch(() => undefined))?.size ?? 0;
  const foreign = size > 0 && size !== RESERVE_BYTES;
  let released = foreign ? Promise.resolve() : undefined;
  const release = () => {
    released ??= rm(reserve, { force: true }).catch(() => {});
    return released;
  };
  // Random, so that a file system which compresses still sets the space aside.
  if (!foreign) await writeFile(reserve, randomBytes(RESERVE_BYTES)).catch(release);

  return {
    async save(trial, record) {
      if (record.status !== "ok" && currentRecord(folder, trial, code)?.status === "ok") return;
      try {
        await writeRecord(folder, trial, record);
      } catch (error) {
        onFull(error);
        await release();
        await writeRecord(folder, trial, record);
      }
    },
    [Symbol.asyncDispose]: release,
  };
}
