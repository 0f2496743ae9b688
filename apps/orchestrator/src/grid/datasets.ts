import { relative, resolve } from "node:path";
import type { Options, Registry } from "@swimlab/plugin-api";
import { type DatasetSpec, datasetName, datasetOptions } from "../evaluation/dataset-spec.ts";
import { hashOf } from "../store/hash.ts";
import { mapFiles } from "../store/manifest.ts";
import type { DatasetEntry } from "./schema.ts";
import { readSpace, type Space } from "./space.ts";
import { at } from "./validate.ts";

export interface GridDataset {
  /** Its name in tables. */
  readonly name: string;
  /** With absolute paths. */
  readonly spec: DatasetSpec;
  /** What enters a trial's id: no label, and paths relative to the grid. */
  readonly identity: DatasetSpec;
  readonly path: string;
  /** The axes over `trainPoints`, `noise` and `holdout`. */
  readonly space: Space;
}

/** Reads a grid's dataset entries one by one, giving different data different names. */
export function datasetReader(registry: Registry, folder: string) {
  const identities = new Map<string, string>();

  function distinctName(identity: DatasetSpec, label?: string): string {
    const base = label ?? datasetName(identity);
    const key = hashOf(identity);
    let name = base;
    for (let n = 2; (identities.get(name) ?? key) !== key; n++) name = `${base} (${n})`;
    identities.set(name, key);
    return name;
  }

  return (entry: DatasetEntry, path: string): GridDataset => {
    const fields: Exclude<DatasetEntry, string> = typeof entry === "string" ? { dataset: entry } : entry;
    const { name, paired, trainPoints, noise, holdout, ...source } = fields;
    const written = "dataset" in source ? source.dataset : Object.keys(source).length === 0 && name ? name : source;
    if (typeof written === "string") at(path, () => registry.get("datasets", written));
    const spec = mapFiles(written, (file) => resolve(folder, file));
    const identity = mapFiles(spec, (file) => relative(folder, file).replaceAll("\\", "/"));
    const space = samplingSpace({ trainPoints, noise, holdout }, path, paired);
    return { name: distinctName(identity, name), spec, identity, path, space };
  };
}

export const samplingSpace = (given: Options, path: string, paired?: string[] | string[][]): Space =>
  readSpace({ given, shape: datasetOptions.shape, paired, path });
