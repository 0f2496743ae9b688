import { readFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { isReplaceable, writeAtomically } from "@swimlab/data-io";
import type { TrialRecord } from "@swimlab/plugin-api";
import { type DatasetSpec, filesOf } from "@swimlab/project";
import type { FiguresKey, TableKey } from "../grid/report-keys.ts";

export const MANIFEST_FORMAT = 1;

export type PlannedTrial = Pick<
  TrialRecord,
  "id" | "fingerprint" | "dataset" | "datasetOptions" | "method" | "options" | "seed"
>;

/** What the latest sweep in a folder set out to do. It decides which stored results are current. */
export interface Manifest {
  readonly format: typeof MANIFEST_FORMAT;
  readonly name: string;
  readonly table?: TableKey;
  readonly figures?: FiguresKey;
  /** The metrics of which more is better. */
  readonly maximised?: readonly string[];
  /** Never `auto`. */
  readonly backend: string;
  /** Makes the datasets and runs `cpuOnly` methods: the same as `backend`, unless that is a device. */
  readonly cpuBackend: string;
  /** The files of the plugins that are not built in. */
  readonly plugins: readonly string[];
  /** The hash of each plugin's code, under the key that it has in a fingerprint. */
  readonly code: Readonly<Record<string, string>>;
  /** By their names in tables. */
  readonly datasets: Readonly<Record<string, DatasetSpec>>;
  /** The whole grid in its own order, even if only a shard of it ran. */
  readonly trials: readonly PlannedTrial[];
}

const manifestFile = (folder: string) => join(folder, "sweep.json");

export function mapFiles(spec: DatasetSpec, change: (file: string) => string): DatasetSpec {
  if (typeof spec === "string" || !("file" in spec || "files" in spec)) return spec;
  return { ...spec, file: undefined, files: filesOf(spec).map(change) };
}

export const mapDatasetFiles = (datasets: Manifest["datasets"], change: (file: string) => string) =>
  Object.fromEntries(Object.entries(datasets).map(([name, spec]) => [name, mapFiles(spec, change)]));

const mapPaths = (manifest: Manifest, change: (file: string) => string): Manifest => ({
  ...manifest,
  plugins: manifest.plugins.map(change),
  datasets: mapDatasetFiles(manifest.datasets, change),
});

/** Refuses a folder whose sweep.json is something else: it may well be the user's grid. */
export async function checkManifestDestination(folder: string): Promise<void> {
  const file = manifestFile(folder);
  if (await isReplaceable(file, "manifest")) return;
  throw new InputError(`${file} is in the way of the results, and is no manifest of a sweep: choose another --out`);
}

/** Paths are absolute in memory and relative on disk, so a project can move together with its results. */
export async function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  const portable = mapPaths(manifest, (file) => relative(folder, file).replaceAll("\\", "/"));
  const [file, text] = [manifestFile(folder), `${JSON.stringify(portable)}\n`];
  const present = await readFile(file, "utf8").catch(() => "");
  refuseNewer(file, Number(/"format"\s*:\s*(\d+)/.exec(present)?.[1]), MANIFEST_FORMAT);
  if (text !== present) await writeAtomically(file, text);
}

export function refuseNewer(file: string, format: unknown, known: number): void {
  if (typeof format === "number" && format > known) {
    throw new InputError(`${file} has format ${format}, and this swimlab reads up to ${known}: upgrade swimlab`);
  }
}

export async function readManifest(folder: string): Promise<Manifest> {
  const file = manifestFile(folder);
  const manifest = await readFile(file, "utf8")
    .then(JSON.parse)
    .catch((error: NodeJS.ErrnoException) => {
      const absent = error.code === "ENOENT" || error.code === "ENOTDIR";
      throw new InputError(absent ? `${folder} holds no sweep: it has no sweep.json` : `${file}: ${error.message}`);
    });
  refuseNewer(file, manifest?.format, MANIFEST_FORMAT);
  if (manifest?.format !== MANIFEST_FORMAT || !Array.isArray(manifest.trials)) {
    throw new InputError(`${file} is not the manifest of a sweep`);
  }
  return mapPaths(manifest, (path) => resolve(folder, path));
}
