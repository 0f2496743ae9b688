import { InputError } from "@swimlab/core-tensor";
import { allValues, type Contents, type StoredArray } from "../stored-array.ts";

export const SAVED_DATASET_VERSION = 1;

const MEMBER = /^(x|u|inputs|outputs|params|groups|train_rows|swimlab_version)\.npy$/;

/** Judged by the archive's list of members. One to which a user has added arrays is the user's. */
export async function isSavedDatasetArchive(file: string): Promise<boolean> {
  const { default: yauzl } = await import("yauzl");
  try {
    let versioned = false;
    for await (const { fileName } of (await yauzl.openPromise(file)).eachEntry()) {
      if (!MEMBER.test(fileName)) return false;
      versioned ||= fileName === "swimlab_version.npy";
    }
    return versioned;
  } catch {
    return false;
  }
}

/** Gives an .npz from `writeDataset` its names and roles back. Any other passes unchanged. */
export async function asSavedDataset(contents: Contents): Promise<Contents> {
  const { swimlab_version, x, u, inputs, outputs, params, groups, train_rows } = Object.fromEntries(
    contents.arrays.map((array) => [array.name, array]),
  );
  if (![swimlab_version, x, u, inputs, outputs, params].every(Boolean)) return contents;
  const [version] = await allValues(swimlab_version);
  if (version > SAVED_DATASET_VERSION) {
    throw new InputError(`${contents.file} has dataset format ${version}, which needs a newer swimlab`);
  }
  const declared = {
    inputs: await textsOf(inputs),
    params: await textsOf(params),
    outputs: await textsOf(outputs),
    group: groups && [groups.name],
  };
  return {
    ...contents,
    arrays: [withColumns(x, declared.inputs), withColumns(u, declared.outputs), ...(groups ? [groups] : [])],
    tabular: true,
    declared,
    trainRows: train_rows && Int32Array.from(await allValues(train_rows)),
  };
}

async function textsOf(array: StoredArray): Promise<string[]> {
  const texts: string[] = [];
  await allValues(array, (text) => texts.push(text));
  return texts;
}

function withColumns(array: StoredArray, columns: string[]): StoredArray {
  const [rows, cols = 1] = array.shape;
  if (cols !== columns.length) throw new Error(`${array.name} has ${cols} columns but ${columns.length} names`);
  return { ...array, shape: [rows, cols], columns: columns.map((name) => ({ name, kind: array.kind })) };
}
