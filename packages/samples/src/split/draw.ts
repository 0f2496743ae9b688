// The units of one factor that are held out, turn by turn, and how much of the data each stands for.
import { type Random, range, sum } from "@swimlab/core-tensor";

/** How many units to draw. */
export interface Quota {
  readonly turns: number;
  readonly each: number;
}

export interface Draw {
  /** The labels that are held out together. The first turn has those that matter most. */
  readonly turns: readonly (readonly number[])[];
  /** By label, the size of the unit's share of the domain, up to a common factor. */
  readonly volumes: Float64Array;
  /** By label, how many times its own rows, and its own volume, each of these units stands for. */
  weigh(heldOut: readonly number[]): { readonly byRow: Float64Array; readonly byVolume: Float64Array };
}

/** Chances in proportion to the importances, which add up to `count` and stay below a cap. */
export function inclusionProbabilities(importances: Float64Array, count: number, cap: number): Float64Array {
  let factor = count / sum(importances);
  for (let before = 0; ; ) {
    let [capped, free] = [0, 0];
    for (let k = 0; k < importances.length; k++) {
      if (factor * importances[k] < cap) free += importances[k];
      else capped++;
    }
    if (capped === before || free === 0) break;
    factor = Math.max(factor, (count - capped * cap) / free);
    before = capped;
  }
  return importances.map((importance) => Math.min(cap, factor * importance));
}

/** Systematic sampling (Madow 1949): each index has its chance, and those drawn are evenly spread. */
export function systematic(chances: Float64Array, random: Random): Int32Array {
  let total = random.uniform();
  return range(chances.length).filter((k) => {
    const before = Math.floor(total);
    total += chances[k];
    return Math.floor(total) > before;
  });
}

/** The mean of several importances, each scaled to a sum of 1. One that is all zeros counts for nothing. */
export function mixture(...parts: Float64Array[]): Float64Array {
  const totals = parts.map((part) => sum(part) || 1);
  return parts[0].map((_, k) => parts.reduce((mixed, part, p) => mixed + part[k] / totals[p], 0));
}
