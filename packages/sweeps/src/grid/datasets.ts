import { parse, relative, resolve } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { datasetOptions } from "@swimlab/fitting";
import { readProblem, withConstants } from "@swimlab/pde-solver";
import { at, type Options, type Registry } from "@swimlab/plugin-api";
import { type DatasetSpec, datasetName, hashOf } from "@swimlab/project";
import { mapFiles } from "../store/manifest.ts";
import { type DatasetEntry, TRIAL_LIMIT } from "./schema.ts";
import { allPoints, readSpace, type Space, sizeOf } from "./space.ts";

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

  return (entry: DatasetEntry, path: string): GridDataset[] => {
    const fields: Exclude<DatasetEntry, string> = typeof entry === "string" ? { dataset: entry } : entry;
    const { name, paired, trainPoints, noise, holdout, ...source } = fields;
    const space = samplingSpace({ trainPoints, noise, holdout }, path, paired);
    if ("problem" in source) {
      const stem = name ?? parse(source.problem).name;
      return problemsOf(resolve(folder, source.problem), source.constants ?? {}, path).map(({ spec, settings }) => ({
        name: distinctName(spec, [stem, ...settings].join(" ")),
        spec,
        identity: spec,
        path,
        space,
      }));
    }
    const written = "dataset" in source ? source.dataset : Object.keys(source).length === 0 && name ? name : source;
    if (typeof written === "string") at(path, () => registry.get("datasets", written));
    const spec = mapFiles(written, (file) => resolve(folder, file));
    const identity = mapFiles(spec, (file) => relative(folder, file).replaceAll("\\", "/"));
    return [{ name: distinctName(identity, name), spec, identity, path, space }];
  };
}

/** One problem for each point of the axes over its constants. */
function problemsOf(file: string, given: Options, path: string) {
  const document = at(path, () => readProblem(file));
  const space = readSpace({ given, shape: {}, path: `${path}.constants` });
  if (sizeOf(space) > TRIAL_LIMIT)
    throw new InputError(`${path}.constants: they make more than ${TRIAL_LIMIT} problems`);
  return allPoints(space).map((values) => ({
    spec: { problem: at(`${path}.constants`, () => withConstants(document, values)) },
    settings: Object.entries(values).map(([key, value]) => `${key}=${value}`),
  }));
}

export const samplingSpace = (given: Options, path: string, paired?: string[] | string[][]): Space =>
  readSpace({ given, shape: datasetOptions.shape, paired, path });
