import { entry, InputError, membersOf, Random, range } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";
import type { DatasetOptions } from "./dataset-spec.ts";
import { unitsOf } from "./groups.ts";
import type { LoadedDataset } from "./load-dataset.ts";

export const DEFAULT_HOLDOUT = 0.1;

/** Rows in ascending order. No unit has rows on both sides, unless the dataset prescribes it. */
export interface Split {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

const streamOf = (seed: number) => new Random(seed).stream("split");

/** A trial's split: the rows or the number of points that the dataset prescribes, or else a held-out fraction. */
export function trialSplit(dataset: LoadedDataset, options: DatasetOptions, seed: number): Split {
  const { holdout, trainPoints = holdout === undefined ? dataset.trainPoints : undefined } = options;
  const { rows } = dataset.x;
  const { kind, labels, count } = unitsOf(dataset);
  const thin = (train: Int32Array) => (trainPoints === undefined ? train : subsample(train, trainPoints, seed));

  if (dataset.trainRows && holdout === undefined) {
    const { train, test } = prescribedSplit(rows, dataset.trainRows);
    return { train: thin(train), test };
  }
  if (trainPoints !== undefined && holdout === undefined && (kind === "rows" || kind === "points")) {
    const train = thin(range(rows));
    return { train, test: partition(rows, labels, count, labels ? train.map((i) => labels[i]) : train).train };
  }
  const { train, test } = holdOut(dataset, holdout ?? DEFAULT_HOLDOUT, seed);
  return { train: thin(train), test };
}

export function prescribedSplit(rows: number, trainRows: Int32Array): Split {
  const { train: others, test: prescribed } = partition(rows, undefined, rows, trainRows);
  return { train: prescribed, test: others };
}

/** Holds out a fraction of the units: at least one, and never all. */
export function holdOut(dataset: Dataset, fraction: number, seed: number): Split {
  if (fraction === 0) return { train: range(dataset.x.rows), test: new Int32Array(0) };
  const { count, labels } = unitsOf(dataset);
  const random = streamOf(seed);
  const order = candidates(dataset, random);
  const held = Math.min(Math.max(Math.round(fraction * count), 1), order.length, count - 1);
  const phase = random.uniform();
  const chosen = range(held).map((k) => order[Math.floor(((k + phase) * order.length) / held)]);
  return partition(dataset.x.rows, labels, count, chosen);
}

/** At most `folds` splits whose test rows are disjoint. */
export function crossValidation(dataset: Dataset, folds: number, seed: number): Split[] {
  const { count, labels } = unitsOf(dataset);
  const order = candidates(dataset, streamOf(seed));
  return Array.from({ length: Math.min(folds, order.length) }, (_, fold) =>
    partition(
      dataset.x.rows,
      labels,
      count,
      order.filter((_, k) => k % folds === fold),
    ),
  );
}

/**
 * The units that may be held out, shuffled. Snapshots come in the order of a parameter instead, so that evenly spaced
 * picks are not neighbours, and those at the ends of the parameters' ranges are left for training: the error is that
 * of a new value inside the range.
 */
function candidates(dataset: Dataset, random: Random): Int32Array {
  const { x, params } = dataset;
  const { kind, count, labels } = unitsOf(dataset);
  if (count < 2) {
    const unit = kind === "groups" ? "group (groups that share a point or a snapshot count as one)" : "point";
    throw new InputError(`nothing can be held out: the data is a single ${unit}; a holdout of 0 fits it untested`);
  }
  const order = random.sample(count);
  if (kind !== "snapshots" || !labels) return order;

  const member = membersOf({ labels, count });
  const ends = new Set<number>();
  for (let j = x.cols - 1; j >= x.cols - params.length; j--) {
    const value = (unit: number) => entry(x, member[unit], j);
    order.sort((a, b) => value(a) - value(b));
    if (value(order[0]) < value(order[count - 1])) ends.add(order[0]).add(order[count - 1]);
  }
  return ends.size < count ? order.filter((unit) => !ends.has(unit)) : order;
}

/** Puts the rows of the `chosen` units into `test`. */
function partition(rows: number, labels: Int32Array | undefined, units: number, chosen: Int32Array): Split {
  const isChosen = new Uint8Array(units);
  for (let k = 0; k < chosen.length; k++) isChosen[chosen[k]] = 1;
  // One array holds both sides: training rows from the front, test rows from the back.
  const sorted = new Int32Array(rows);
  let [front, back] = [0, rows];
  for (let i = 0; i < rows; i++) sorted[isChosen[labels ? labels[i] : i] ? --back : front++] = i;
  return { train: sorted.subarray(0, front), test: sorted.subarray(front).reverse() };
}

function subsample(rows: Int32Array, count: number, seed: number): Int32Array {
  if (count > rows.length)
    throw new InputError(`trainPoints is ${count}, but only ${rows.length} rows can be trained on`);
  const drawn = streamOf(seed).stream("points").sample(rows.length, count);
  return drawn.map((k) => rows[k]).sort();
}
