// What a fit holds out to estimate its error.

import { InputError, type Matrix, range, takeColumns, unseenRows } from "@swimlab/core-tensor";
import { type Dataset, type Design, type Factor, holdoutOf } from "@swimlab/plugin-api";
import { asTable, inputsOf, type Structure, split, structureOf } from "@swimlab/samples";
import type { Validation } from "./provenance.ts";
import { checkGroups, DEFAULT_HOLDOUT, type Split, splitAt, splitStream, type TestRows } from "./split.ts";

/** Under this many points a tenth is too little to judge by, and fits are cheap: each fifth is held out in turn. */
const [FEW_POINTS, TURNS] = [1000, 5];
/** A few runs or nodes make most of the error, so about this many are tested, if there are as many. */
const SCATTERED_UNITS = 60;
/** On a full grid the hardest levels can be told beforehand. Under this many, three turns reach them and another. */
const [FEW_LEVELS, LEVEL_TURNS] = [30, 3];
/** A curve of fewer points than this loses too much with a fifth of them, and has each tenth held out in turn. */
const SHORT_CURVE = 100;
/** Many inputs with few values each cannot be held out together. */
const MOST_FOLDS = 10;
/** Enough rows to tell an error to a few percent, and few enough to score in a fraction of a second. */
const SCORED_ROWS = 20_000;

type Scheme = Validation["scheme"];

export interface Plan {
  readonly scheme: Scheme;
  /** One fit for each, in turn. The last gives the model. */
  readonly splits: readonly Split[];
  /** The data that the tests' rows are rows of. */
  readonly tested: Dataset;
  /** Rows meant for testing that repeat a training point, and so are not scored. */
  readonly repeated: number;
}

export function planFit(dataset: Dataset, holdout: number | undefined, seed: number, testSet?: Dataset): Plan {
  const { u, trainRows } = dataset;
  const everything = { train: range(u.rows), tests: [] };
  const plan = (scheme: Scheme, folds: Split[]) => ({
    scheme,
    splits: [...folds, everything],
    tested: dataset,
    repeated: 0,
  });
  if (testSet) return fitOnce("test", dataset, aligned(testSet, dataset), everything.train, range(testSet.u.rows));
  if (holdout === 0) return plan("none", []);
  if (holdout === undefined && trainRows) {
    const { train, tests } = splitAt(trainRows, u.rows);
    if (tests[0].rows.length > 0) return fitOnce("prescribed", dataset, dataset, train, tests[0].rows);
  }
  const structure = structureOf(dataset);
  checkGroups(dataset, structure);
  if (structure.obstacle || structure.factors.length === 0) return plan("impossible", []);
  const design = holdout === undefined ? defaultDesign(structure, u.rows) : holdoutOf(structure, holdout);
  const folds = split(dataset, structure, everything.train, { ...design, folds: MOST_FOLDS }, splitStream(seed));
  return plan(folds.length > 1 ? "cross-validation" : "holdout", folds);
}

function defaultDesign({ factors }: Structure, rows: number): Design {
  const [only, another] = factors;
  if (!another && only.count < FEW_POINTS && (only.kind === "points" || rows < FEW_POINTS)) {
    const turns = only.positions && only.count < SHORT_CURVE ? MOST_FOLDS : TURNS;
    return { turns, folds: MOST_FOLDS, share: () => 1 / turns };
  }
  const isFew = ({ count, positions, crossed }: Factor) =>
    positions ? !crossed && count < FEW_LEVELS : count < TURNS * SCATTERED_UNITS;
  const turnsFor = (factor: Factor) => {
    if (isFew(factor)) return Math.ceil((TURNS * SCATTERED_UNITS) / factor.count);
    return factor.count < FEW_LEVELS ? LEVEL_TURNS : 1;
  };
  const turns = rows < FEW_POINTS ? TURNS : Math.min(TURNS, Math.max(...factors.map(turnsFor)));
  return { turns, folds: MOST_FOLDS, share: (factor) => (isFew(factor) ? 1 / TURNS : DEFAULT_HOLDOUT) };
}

/** Scoring a row can cost as much as fitting one, so under a time limit a test takes a random sample of its rows. */
export function withSampledTests(plan: Plan, seed: number): Plan {
  const thinned = (test: TestRows): TestRows => {
    if (!test.factor || test.rows.length <= SCORED_ROWS) return test;
    const some = splitStream(seed).stream("hurried").sample(test.rows.length, SCORED_ROWS).sort();
    const [byRow, byVolume] = [test.byRow, test.byVolume].map((all) => all && Float64Array.from(some, (k) => all[k]));
    return { ...test, rows: some.map((k) => test.rows[k]), byRow, byVolume };
  };
  return { ...plan, splits: plan.splits.map(({ train, tests }) => ({ train, tests: tests.map(thinned) })) };
}

/** For a split that someone else made: the model is the one that was tested. */
function fitOnce(scheme: Scheme, dataset: Dataset, tested: Dataset, train: Int32Array, test: Int32Array): Plan {
  const rows = unseenRows(inputsOf(tested).take(test), inputsOf(dataset).blocks(train)).map((k) => test[k]);
  if (rows.length === 0) throw new InputError("every test point is also a training point, so none can test the fit");
  return { scheme, splits: [{ train, tests: [{ rows }] }], tested, repeated: test.length - rows.length };
}

/** The test data with its columns in the order of the training data's. */
function aligned(testSet: Dataset, { inputs, outputs, params }: Dataset): Dataset {
  const pick = (values: Matrix, has: readonly string[], needed: readonly string[]) => {
    const order = needed.map((name) => has.indexOf(name));
    if (order.includes(-1)) throw new InputError(`the test data has ${has.join(", ")}, not ${needed.join(", ")}`);
    return takeColumns(values, order);
  };
  const isAligned =
    JSON.stringify([testSet.inputs, testSet.outputs, testSet.params]) === JSON.stringify([inputs, outputs, params]);
  if (isAligned) return testSet;
  const x = pick(asTable(testSet).x, testSet.inputs, inputs);
  return { x, u: pick(testSet.u, testSet.outputs, outputs), inputs, outputs, params };
}
