// What a sweep's trial trains on and is scored on.
import { InputError, Random, range } from "@swimlab/core-tensor";
import { type Dataset, holdoutOf, type Test } from "@swimlab/plugin-api";
import { declaredStructure, type LoadedDataset, type Structure, split, structureOf } from "@swimlab/samples";
import type { DatasetOptions } from "./dataset-options.ts";

/** The tested fit then sees nearly as much as the saved one. */
export const DEFAULT_HOLDOUT = 0.1;

/** A split that someone else made has one test, with no factor and no weights. */
export type TestRows = Pick<Test, "rows"> & Partial<Test>;

export interface Split {
  readonly train: Int32Array;
  readonly tests: readonly TestRows[];
}

export const splitStream = (seed: number): Random => new Random(seed).stream("split");

/** The rows of all the tests, ascending and each once. */
export function testedRows(tests: readonly TestRows[], rows: number): Int32Array {
  const isTested = new Uint8Array(rows);
  for (const test of tests) for (const i of test.rows) isTested[i] = 1;
  return range(rows).filter((i) => isTested[i]);
}

/** Tests the rows that share no label with those that are trained on. */
export function splitAt(train: Int32Array, rows: number, labels = range(rows)): Split {
  const isTrained = new Uint8Array(rows);
  for (const i of train) isTrained[labels[i]] = 1;
  return { train: train.toSorted(), tests: [{ rows: range(rows).filter((i) => !isTrained[labels[i]]) }] };
}

export function checkGroups({ groups }: Dataset, { factors }: Structure): void {
  if (!groups || factors.length > 0) return;
  throw new InputError(
    "nothing can be held out: the data is a single group (groups that share a point or a snapshot count as one); a holdout of 0 fits it untested",
  );
}

const protocols = new WeakMap<LoadedDataset, Structure>();

/** A named dataset keeps the paper's protocol. Snapshots keep their mesh whole, since a reduced basis lives on it. */
export function trialStructure(dataset: LoadedDataset): Structure {
  if (dataset.named) {
    if (!protocols.has(dataset)) protocols.set(dataset, declaredStructure(dataset));
    return protocols.get(dataset) as Structure;
  }
  const structure = structureOf(dataset);
  const snapshots = structure.factors.filter(({ kind }) => kind === "snapshots");
  return snapshots.length > 0 ? { ...structure, factors: snapshots } : structure;
}

/** The rows or the number of points that the dataset prescribes, or else a held-out fraction. */
export function trialSplit(dataset: LoadedDataset, options: DatasetOptions, seed: number): Split {
  const { holdout, trainPoints = holdout === undefined ? dataset.trainPoints : undefined } = options;
  const { rows } = dataset.u;
  const structure = trialStructure(dataset);
  const thin = (train: Int32Array) => (trainPoints === undefined ? train : subsample(train, trainPoints, seed));
  const thinned = ({ train, tests }: Split) => ({ train: thin(train), tests });

  if (holdout === 0) return thinned({ train: range(rows), tests: [] });
  if (dataset.trainRows && holdout === undefined) return thinned(splitAt(dataset.trainRows, rows));
  checkGroups(dataset, structure);
  if (structure.obstacle) return thinned({ train: range(rows), tests: [] });
  const [only, another] = structure.factors;
  if (trainPoints !== undefined && holdout === undefined && only?.kind === "points" && !another) {
    return splitAt(thin(range(rows)), rows, only.labels);
  }
  const design = holdoutOf(structure, holdout ?? DEFAULT_HOLDOUT);
  const [fold = { train: range(rows), tests: [] }] = split(dataset, structure, range(rows), design, splitStream(seed));
  return thinned(fold);
}

function subsample(rows: Int32Array, count: number, seed: number): Int32Array {
  if (count > rows.length)
    throw new InputError(
      `trainPoints is ${count}, but only ${rows.length} rows are left beside the lines, runs or points that are held out`,
    );
  const drawn = splitStream(seed).stream("points").sample(rows.length, count);
  return drawn.map((k) => rows[k]).sort();
}
