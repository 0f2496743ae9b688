// Branch and bound: bisects a box until each cell resolves a formula.
import { type Bounds, type Random, sum } from "@swimlab/core-tensor";
import { grainOf } from "../problem/geometry.ts";
import type { Cause, Roughness } from "./roughness.ts";

export type Box = Bounds;

export interface Cell extends Box {
  /** The share of the whole box that it stands for: its own, and that of cells like it that were left out. */
  readonly weight: number;
  /** Its own share. */
  readonly volume: number;
  /** What its last bisection was for. */
  readonly cause?: Cause;
  /** Set if it is as thin as a cell gets and still holds such a thing. */
  readonly holds?: Cause;
  /** Whether it holds more than one, as where two walls meet. */
  readonly cornered?: boolean;
}

interface Candidate extends Cell {
  /** Of the formula's size in the cell. */
  readonly bound: number;
  /** Cells of one stratum are at the same part of the formula, and may stand for each other. */
  readonly stratum: string;
  /** How far from 0 the argument of that part is in the middle of the cell. */
  readonly distance: number;
}

/** The thinnest cell for each cause, as a share of the box. */
export type Depths = Readonly<Record<Cause, number>>;

/** Nearer to a pole, a quotient such as sin(x)/x differentiates to noise. */
export const THINNEST: Depths = { peak: 2 ** -40, jump: 2 ** -36, kink: 2 ** -36, pole: 2 ** -22 };
/** A cell that is thinner than this share of the domain along an axis has a switch across that axis. */
export const THIN = 1e-6;
/** The most cells that are bisected at one depth in few dimensions, and the most that are kept as they are. */
const [BEAM, KEPT] = [96, 24];
/**
 * This share of them is kept for certain: those whose middles are nearest to the feature. Bounds are loose where a
 * variable occurs twice, as in x² − 2 c x + c², and the cells that they wrongly leave open would crowd it out.
 */
const NEAREST = 1 / 6;
/** Beyond this many axes the beam narrows, so that the cost stays level. */
const FEW_AXES = 4;
/** With more axes than this, the longest is bisected untried. */
const TRIED_AXES = 12;

export const sideOf = ({ low, high }: Box, axis: number): number => high[axis] - low[axis];

export const isThin = (cell: Box, box: Box, axis: number): boolean =>
  sideOf(cell, axis) > 0 && sideOf(cell, axis) < THIN * sideOf(box, axis);

/**
 * Cells that together are a quadrature rule for the box, fine where the formula has something narrow.
 * A curve or a surface would take too many, so at each depth a sample stands for all: Russian roulette.
 * @param admits False for a box that is of no interest.
 */
export function partition(
  roughness: Roughness,
  box: Box,
  random: Random,
  admits: (box: Box) => boolean,
  depths = THINNEST,
): Cell[] {
  const { bounds, causes, axes } = roughness;
  const crowding = Math.max(1, axes[bounds.root].length / FEW_AXES) ** 2;
  const [beam, kept] = [BEAM, KEPT].map((count) => Math.max(2, Math.ceil(count / crowding)));
  const cells: Cell[] = [];
  for (let level: Cell[] = [{ ...box, weight: 1, volume: 1 }]; level.length > 0; ) {
    const [open, resolved, thinnest]: (Candidate & { axis: number })[][] = [[], [], []];
    for (const cell of level.filter(admits)) {
      const [low, high] = bounds.over(cell.low, cell.high);
      const { unresolved, branch } = roughness.inspect();
      let [axis, holds, step] = [-1, undefined as Cause | undefined, -1];
      // A denominator that stays clear of 0 makes a peak, and is followed as far as one.
      const floors = unresolved.map((i) => depths[roughness.isBoundedPole(i) ? "peak" : (causes[i] as Cause)]);
      for (const [k, floor] of floors.entries()) {
        step = unresolved[k];
        const best = axisFor(roughness, step, cell, box);
        if (sideOf(cell, best) > Math.max(floor * sideOf(box, best), grainOf(box, best))) {
          axis = best;
          break;
        }
        holds ??= causes[step];
      }
      const [cause, stratum] = [axis < 0 ? cell.cause : causes[step], `${step}${branch}`];
      const bound = Math.max(-low, high);
      const distance = axis < 0 ? Infinity : distanceIn(roughness, step, cell);
      const list = axis >= 0 ? open : holds ? thinnest : resolved;
      list.push({ ...cell, cause, holds, cornered: unresolved.length > 1, bound, stratum, distance, axis });
    }
    cells.push(...thinned(resolved, kept, random), ...thinned(thinnest, beam, random));
    level = thinned(open, beam, random).flatMap(halvesOf);
  }
  return cells;
}

function distanceIn(roughness: Roughness, step: number, { low, high }: Box): number {
  const middle = low.map((end, j) => (end + high[j]) / 2);
  roughness.bounds.over(middle, middle);
  return Math.abs(roughness.argument(step)[0]);
}

function halvesOf({ low, high, axis, weight, volume, cause }: Cell & { axis: number }): Cell[] {
  const middle = (low[axis] + high[axis]) / 2;
  return [
    { low, high: high.with(axis, middle), weight: weight / 2, volume: volume / 2, cause },
    { low: low.with(axis, middle), high, weight: weight / 2, volume: volume / 2, cause },
  ];
}

/** The axis that adds most to the spread of a step's argument, and among equals the longest. */
function axisFor(roughness: Roughness, step: number, cell: Cell, box: Box): number {
  const { bounds, axes } = roughness;
  const { op, args } = bounds.steps[step];
  const share = (axis: number) => sideOf(cell, axis) / sideOf(box, axis) || 0;
  const candidates = axes[op === "div" ? args[1] : step];
  const longest = candidates.reduce((best, axis) => (share(axis) > share(best) ? axis : best));
  if (candidates.length === 1 || candidates.length > TRIED_AXES) return longest;
  const spreadWithout = (axis: number) => {
    const middle = (cell.low[axis] + cell.high[axis]) / 2;
    bounds.over(cell.low.with(axis, middle), cell.high.with(axis, middle));
    const [low, high] = roughness.argument(step);
    return high - low;
  };
  let [best, least] = [longest, spreadWithout(longest)];
  for (const axis of candidates) {
    const spread = axis === longest ? least : spreadWithout(axis);
    if (spread < least) [best, least] = [axis, spread];
  }
  return best;
}

/** About `count` cells, shared evenly among the strata so that a large feature does not crowd out a small one. */
function thinned<T extends Candidate>(cells: T[], count: number, random: Random): T[] {
  if (cells.length <= count) return cells;
  const strata = new Map<string, T[]>();
  for (const cell of cells) strata.get(cell.stratum)?.push(cell) ?? strata.set(cell.stratum, [cell]);
  if (strata.size > count) return roulette(cells, count, random);
  return [...strata.values()].flatMap((some) => roulette(some, Math.ceil((2 * count) / (strata.size + 1)), random));
}

/** Systematic sampling, half by volume and half by the bound of the integral. The weights make up for the chances. */
function roulette<T extends Candidate>(cells: T[], count: number, random: Random): T[] {
  if (cells.length <= count) return cells;
  const largest = Math.max(...cells.map(({ bound }) => (Number.isFinite(bound) ? bound : 0))) || 1;
  const masses = cells.map(({ weight, bound }) => weight * Math.min(1, bound / largest));
  const [volume, mass] = [sum(cells.map(({ weight }) => weight)), sum(masses) || Infinity];
  const nearest = Float64Array.from(cells, ({ distance }) => distance).sort()[Math.floor(NEAREST * count)];
  let position = random.uniform();
  return cells.flatMap((cell, i) => {
    const chance = cell.distance < nearest ? 1 : Math.min(1, (count / 2) * (cell.weight / volume + masses[i] / mass));
    const before = Math.floor(position);
    position += chance;
    return Math.floor(position) > before ? [{ ...cell, weight: cell.weight / chance }] : [];
  });
}
