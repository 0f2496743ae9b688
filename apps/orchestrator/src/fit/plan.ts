// What a fit holds out to estimate its error.
import { InputError, range, takeColumns, unseenRows } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";
import { unitsOf } from "../evaluation/groups.ts";
import { crossValidation, DEFAULT_HOLDOUT, holdOut, prescribedSplit, type Split } from "../evaluation/split.ts";
import type { Validation } from "./provenance.ts";

/** Below these, a tenth is too little to judge by. */
const FEW_POINTS = 1000;
const FEW_SNAPSHOTS = 30;
const FOLDS = 5;

type Scheme = Validation["scheme"];

export interface Plan {
  readonly scheme: Scheme;
  /** One fit for each, in turn. The last gives the model. */
  readonly splits: readonly Split[];
  /** The data that the splits' test rows are rows of. */
  readonly tested: Dataset;
  /** Rows meant for testing that repeat a training point, and so are not scored. */
  readonly repeated: number;
}

export function planFit(dataset: Dataset, holdout: number | undefined, seed: number, testSet?: Dataset): Plan {
  const { x, trainRows } = dataset;
  const everything = holdOut(dataset, 0, seed);
  const plan = (scheme: Scheme, splits: Split[]) => ({ scheme, splits, tested: dataset, repeated: 0 });
  if (testSet)
    return fitOnce("test", dataset, aligned(testSet, dataset), { ...everything, test: range(testSet.x.rows) });
  if (holdout === 0) return plan("none", [everything]);
  if (holdout === undefined && trainRows) {
    const split = prescribedSplit(x.rows, trainRows);
    if (split.test.length > 0) return fitOnce("prescribed", dataset, dataset, split);
  }
  if (holdout === undefined && isFew(dataset)) {
    return plan("cross-validation", [...crossValidation(dataset, FOLDS, seed), everything]);
  }
  return plan("holdout", [holdOut(dataset, holdout ?? DEFAULT_HOLDOUT, seed), everything]);
}

function isFew(dataset: Dataset): boolean {
  const { kind, count } = unitsOf(dataset);
  return dataset.x.rows < FEW_POINTS || count < (kind === "points" ? FEW_POINTS : FEW_SNAPSHOTS);
}

/** For a split that someone else made: the model is the one that was tested. */
function fitOnce(scheme: Scheme, dataset: Dataset, tested: Dataset, { train, test }: Split): Plan {
  const unseen = unseenRows(tested.x, test, dataset.x, train);
  if (unseen.length === 0) throw new InputError("every test point is also a training point, so none can test the fit");
  return { scheme, splits: [{ train, test: unseen }], tested, repeated: test.length - unseen.length };
}

/** The test data with its columns in the order of the training data's. */
function aligned(testSet: Dataset, { inputs, outputs, params }: Dataset): Dataset {
  const pick = (key: "x" | "u", has: readonly string[], needed: readonly string[]) => {
    const order = needed.map((name) => has.indexOf(name));
    if (order.includes(-1)) throw new InputError(`the test data has ${has.join(", ")}, not ${needed.join(", ")}`);
    return order.length === has.length && order.every((j, k) => j === k)
      ? testSet[key]
      : takeColumns(testSet[key], order);
  };
  return { x: pick("x", testSet.inputs, inputs), u: pick("u", testSet.outputs, outputs), inputs, outputs, params };
}
