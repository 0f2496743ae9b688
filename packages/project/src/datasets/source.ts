import { existsSync } from "node:fs";
import { InputError, unknownName } from "@swimlab/core-tensor";
import type { Roles } from "@swimlab/data-io";
import { type Arrays, datasetOf, type Environment, isInMemory, testSetOf } from "@swimlab/fitting";
import { validate } from "@swimlab/plugin-api";
import type { LoadedDataset, Snapshots } from "@swimlab/samples";
import { loadDataset } from "./load.ts";
import { type DatasetSpec, datasetSpec } from "./spec.ts";

/** A data file or several, a dataset's name, a formula or files as a grid gives them, or data in memory. */
export type Source = DatasetSpec | readonly string[] | Arrays | Snapshots;

const isList = (source: Source): source is readonly string[] => Array.isArray(source);

export async function loadSource(source: Source, roles: Roles, environment: Environment): Promise<LoadedDataset> {
  if (isInMemory(source)) {
    if (roles.group) throw new InputError(`"group" names a file's columns; give arrays their "groups" instead`);
    return datasetOf(source, roles);
  }
  const given = Object.fromEntries(Object.entries(roles).filter(([, names]) => names !== undefined));
  const spec = typeof source === "string" || isList(source) ? specOf([source].flat(), environment) : source;
  if (typeof spec !== "string") return loadDataset(validate(datasetSpec, { ...spec, ...given }), environment);
  const [role] = Object.keys(given);
  if (role) throw new InputError(`"${role}" is for files; the dataset "${spec}" names its own columns`);
  return loadDataset(spec, environment);
}

/** A word is a dataset's name unless a file has it. */
function specOf(words: string[], { registry }: Environment): DatasetSpec {
  const [word] = words;
  if (words.length !== 1 || existsSync(word)) return { files: words };
  const [name] = word.split("(");
  if (registry.names("datasets").includes(name)) return word;
  if (/[./\\]/.test(name)) return { files: words };
  throw new InputError(
    `there is no file ${word}, and it is an ${unknownName("dataset", name, registry.names("datasets"))}`,
  );
}

/** Reads test data with the roles that the training data has. The order of `given` inputs settles a square field. */
export async function loadTestSet(source: Source, like: LoadedDataset, given: Roles, environment: Environment) {
  const { params, outputs } = like;
  if (isInMemory(source)) return testSetOf(source, like);
  const inputs = given.inputs ?? (like.layout === "table" ? like.inputs : undefined);
  const spec = typeof source === "string" || isList(source) ? specOf([source].flat(), environment) : source;
  const ownNames = typeof spec === "string" || "formula" in spec || "problem" in spec;
  return loadSource(spec, ownNames ? {} : { inputs, params, outputs }, environment);
}
