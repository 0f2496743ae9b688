// The one splitter: for a fit's reported error, for a sweep's, and for every choice inside a method.

import { entry, matrix, type Random, range, sum, tabulate } from "@swimlab/core-tensor";
import type { Dataset } from "../dataset.ts";
import { inputsOf, parameterColumns } from "../input-rows.ts";
import type { Draw, Quota } from "./draw.ts";
import { drawLevels } from "./draw-levels.ts";
import { drawScattered, needsPlaces } from "./draw-scattered.ts";
import { roughnessOf } from "./roughness.ts";
import { type Factor, linesAlong, type Structure } from "./structure.ts";

/** Rows that test what a model does between the units of one factor. Their units in the others were trained on. */
export interface Test {
  readonly factor: Factor;
  readonly rows: Int32Array;
  /** For each of them, how many of the data's rows it stands for, and how much of the domain. */
  readonly byRow: Float64Array;
  readonly byVolume: Float64Array;
}

/** Rows in ascending order. Some held-out rows are in no test: those that are new in two factors at once. */
export interface Fold {
  readonly train: Int32Array;
  readonly heldOut: Int32Array;
  readonly tests: readonly Test[];
}

export interface Design {
  /** How many times each factor is held out, each time in other units. */
  readonly turns: number;
  /** The share of a factor's units that one turn holds out. */
  share(factor: Factor): number;
  /** Factors that would leave too little to train on together get folds of their own, up to this many in all. */
  readonly folds: number;
}

/** The least share of the rows that a fold keeps for training. On a grid, losing one axis's planes hardly harms another. */
const KEPT = { crossed: 0.4, otherwise: 0.6 };
/** With fewer snapshots than this inside the parameters' ranges, those at the ends are tested too. */
const FEWEST_INNER = 3;

/** One fold that holds out about this share of the rows. */
export const holdoutOf = ({ factors }: Structure, share: number): Design => ({
  turns: 1,
  folds: 1,
  share: () => 1 - (1 - share) ** (1 / factors.length),
});

/** Whether a row lies strictly inside the range of each parameter that varies. */
function innerRows(dataset: Dataset, rows: Int32Array): (row: number) => boolean {
  const [x, parameters] = [inputsOf(dataset), parameterColumns(dataset)];
  const { low, high } = x.bounds(parameters.length > 0 ? rows : range(0));
  const varying = parameters.filter((j) => low[j] < high[j]);
  return (i) => varying.every((j) => low[j] < x.entry(i, j) && x.entry(i, j) < high[j]);
}

interface Drawn extends Draw {
  readonly factor: Factor;
  /** By label, its rows among those that are split. */
  readonly sizes: Float64Array;
}

function draw(
  dataset: Dataset,
  structure: Structure,
  factor: Factor,
  rows: Int32Array,
  design: Design,
  random: Random,
): Drawn {
  const [x, u] = [inputsOf(dataset), dataset.u];
  const { labels, count, positions, inputs, kind } = factor;
  const [sizes, member] = [new Float64Array(count), new Int32Array(count)];
  for (const i of rows) {
    sizes[labels[i]]++;
    member[labels[i]] = i;
  }
  const present = range(count).filter((label) => sizes[label] > 0);
  const share = design.share(factor);
  // Turns that add up to the whole leave no unit out.
  const rounded = (share * design.turns >= 1 ? Math.ceil : Math.round)(share * present.length);
  const each = Math.min(Math.max(1, rounded), present.length - 1);
  const quota: Quota = { turns: design.turns, each };
  if (positions) {
    const lines = linesAlong(factor, structure.found);
    const roughness = roughnessOf({ labels, count, positions }, lines, u, rows);
    return { factor, sizes, ...drawLevels({ positions, sizes, roughness }, quota, random) };
  }

  if (factor.inner) {
    const candidates = present.filter((label) => factor.inner?.[label]);
    const fewer = { ...quota, each: Math.ceil(share * candidates.length) };
    return { factor, sizes, ...drawScattered({ candidates, count, inOrder: true }, fewer, random) };
  }

  const isInner = innerRows(dataset, rows);
  const inner = kind === "snapshots" ? present.filter((label) => isInner(member[label])) : present;
  const candidates = inner.length < FEWEST_INNER ? present : inner;
  const pointsOf = () => {
    const means = matrix(count, u.cols);
    for (const i of rows) {
      for (let j = 0; j < u.cols; j++) means.data[labels[i] * u.cols + j] += entry(u, i, j) / sizes[labels[i]];
    }
    return {
      x: tabulate(candidates.length, inputs.length, (k, j) => x.entry(member[candidates[k]], inputs[j])),
      u: tabulate(candidates.length, u.cols, (k, j) => entry(means, candidates[k], j)),
    };
  };
  const points = needsPlaces(candidates.length, inputs.length) ? pointsOf() : undefined;
  return { factor, sizes, ...drawScattered({ candidates, count, points }, quota, random) };
}

/** For each fold, the labels that it holds out of each factor. Every factor's first turn goes before any second one. */
function schedule(draws: readonly Drawn[], rows: number, { turns, folds: most }: Design) {
  const least = draws.every(({ factor }) => factor.crossed) ? KEPT.crossed : KEPT.otherwise;
  const folds = Array.from(range(turns), () => ({ kept: 1, units: new Map<Drawn, readonly number[]>() }));
  for (let turn = 0; turn < turns; turn++) {
    for (const drawn of draws.filter(({ turns }) => turn < turns.length)) {
      const kept = 1 - sum(drawn.turns[turn].map((label) => drawn.sizes[label])) / rows;
      const open = folds.filter(({ units }) => !units.has(drawn));
      let fold = open.find((other) => other.units.size === 0 || other.kept * kept >= least);
      if (!fold && folds.length < most) fold = folds[folds.push({ kept: 1, units: new Map() }) - 1];
      // A factor that is never tested could hide any error, so its first turn is crowded in.
      if (!fold && turn === 0 && most > 1) fold = open.reduce((a, b) => (b.kept > a.kept ? b : a));
      if (!fold) continue;
      fold.units.set(drawn, drawn.turns[turn]);
      fold.kept *= kept;
    }
  }
  return folds.map(({ units }) => units).filter(({ size }) => size > 0);
}

/** Splits some rows of a dataset. It gives no folds if nothing can be held out. */
export function split(
  dataset: Dataset,
  structure: Structure,
  rows: Int32Array,
  design: Design,
  random: Random,
): Fold[] {
  const draws = structure.factors.map((factor, k) => draw(dataset, structure, factor, rows, design, random.stream(k)));
  const useful = draws.filter(({ turns }) => turns[0]?.length > 0);
  const plan = schedule(useful, rows.length, design);
  const weights = new Map(useful.map((drawn) => [drawn, drawn.weigh(plan.flatMap((fold) => fold.get(drawn) ?? []))]));
  const isInner = innerRows(dataset, rows);

  function testOf(drawn: Drawn, tested: Int32Array): Test {
    const { factor } = drawn;
    const { byRow, byVolume } = weights.get(drawn) as ReturnType<Draw["weigh"]>;
    const at = (values: Float64Array, { labels }: Factor) =>
      new Float64Array(tested.length).map((_, k) => values[labels[tested[k]]]);
    const volumes = at(byVolume, factor);
    for (const other of draws)
      for (let k = 0; k < tested.length; k++) volumes[k] *= other.volumes[other.factor.labels[tested[k]]];
    return { factor, rows: tested, byRow: at(byRow, factor), byVolume: volumes };
  }

  return plan.flatMap((units): Fold[] => {
    const parts = [...units].map(([drawn, labels]) => {
      const isChosen = new Uint8Array(drawn.factor.count);
      for (const label of labels) isChosen[label] = 1;
      return { drawn, isChosen, holds: (i: number) => isChosen[drawn.factor.labels[i]] === 1 };
    });
    const isHeldOut = new Uint8Array(dataset.u.rows);
    for (const { drawn, isChosen } of parts) {
      const { labels } = drawn.factor;
      for (let i = 0; i < labels.length; i++) isHeldOut[i] |= isChosen[labels[i]];
    }
    const [train, heldOut] = [rows.filter((i) => !isHeldOut[i]), rows.filter((i) => isHeldOut[i])];

    const tests = parts.map(({ drawn, holds }) => {
      const ofSnapshots = drawn.factor.kind === "snapshots";
      // A line of a grid of parameters is left out whole, or its ends would vouch for it, and scored between them.
      const others = parts.filter(
        (other) => other.drawn !== drawn && !(ofSnapshots && other.drawn.factor.kind === "snapshots"),
      );
      const own = heldOut.filter(holds);
      const alone = own.filter((i) => !others.some((other) => other.holds(i)));
      const inner = ofSnapshots && drawn.factor.positions ? alone.filter(isInner) : alone;
      return testOf(drawn, [inner, alone].find(({ length }) => length > 0) ?? own);
    });
    return train.length > 0 ? [{ train, heldOut, tests }] : [];
  });
}
