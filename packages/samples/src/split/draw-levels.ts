// Which lines or planes to hold out. The error is often all in a few gaps, which an even or random choice would miss.
import { argmax, type Random, range } from "@swimlab/core-tensor";
import { type Draw, inclusionProbabilities, mixture, type Quota, systematic } from "./draw.ts";

/** Levels that are held out together lie this far apart: closer ones would test a far coarser grid. */
const APART = 4;
/** A level is a feature if it is this many times as rough as the median one, which noise hardly ever is. */
const OUTSTANDING = 30;
/**
 * Held out, a level next to an end is all but extrapolated to, and a smooth field errs there far more than in any real
 * gap. Yet only that level shows a weak transient. So unless it is a feature it stands for no other, and for this much
 * of itself.
 */
const EDGE_WEIGHT = 0.6;

export interface Line {
  readonly positions: Float64Array;
  /** By level: how many rows it has among those that are split, and their roughness. */
  readonly sizes: Float64Array;
  readonly roughness: Float64Array;
}

/** The ends stay, since a model is for values between them. */
export function drawLevels({ positions, sizes, roughness }: Line, { turns, each }: Quota, random: Random): Draw {
  const present = range(sizes.length).filter((level) => sizes[level] > 0);
  const inner = present.subarray(1, -1);
  const at = (k: number) => positions[present[Math.min(Math.max(k, 0), present.length - 1)]] / 2;
  const volumes = new Float64Array(sizes.length);
  for (const [k, level] of present.entries()) volumes[level] = at(k + 1) - at(k - 1);

  const of = (values: Float64Array) => Float64Array.from(inner, (level) => values[level]);
  const [rough, lengths] = [of(roughness), of(volumes)];
  const typical = rough.toSorted()[(rough.length - 1) >> 1];
  const features = rough.map((value) => (value > OUTSTANDING * typical ? value : 0));
  const edges = [0, inner.length - 1].sort((a, b) => rough[b] - rough[a]);
  const smoothEdges = edges.filter((k) => !features[k]).map((k) => inner[k]);

  // A quadrature along the line: each level counts for the held-out one that is nearest to it.
  function weigh(heldOut: readonly number[]) {
    const [byRow, byVolume] = [new Float64Array(sizes.length), new Float64Array(sizes.length)];
    const sorted = Int32Array.from(heldOut.filter((level) => !smoothEdges.includes(level))).sort();
    let k = 0;
    for (const level of sorted.length > 0 ? present : []) {
      if (sorted[k + 1] - level < level - sorted[k]) k++;
      byRow[sorted[k]] += sizes[level] / sizes[sorted[k]];
      byVolume[sorted[k]] += volumes[level] / volumes[sorted[k]];
    }
    for (const level of smoothEdges) byRow[level] = byVolume[level] = EDGE_WEIGHT;
    return { byRow, byVolume };
  }

  if (turns * each >= inner.length) {
    const roughest = argmax(rough);
    const dealt = Array.from(range(turns), (turn) => [
      ...inner.filter((_, k) => k % turns === (roughest + turn) % turns),
    ]);
    return { turns: dealt.filter(({ length }) => length > 0), volumes, weigh };
  }

  const wideFeatures = features.map((value, k) => (value * lengths[k]) / sizes[inner[k]]);
  const worst = features.some(Boolean) ? [argmax(features), argmax(wideFeatures)] : [];
  // One level of a draw is left to stand for the ordinary ones.
  const certain = [...new Set([...worst, ...edges])].slice(0, Math.max(1, turns * each - 1));
  const importances = mixture(of(sizes), lengths, features.map(Math.sqrt), wideFeatures.map(Math.sqrt));
  const cap = Math.max(turns / APART, (turns * each) / inner.length);
  const drawn = systematic(
    inclusionProbabilities(importances, turns * each - certain.length, Math.min(1, cap)),
    random,
  );

  const apart = Math.min(APART, Math.floor(inner.length / each));
  const turnOf = new Int32Array(inner.length).fill(-1);
  const dealt = Array.from(range(turns), (): number[] => []);
  const place = (k: number) => {
    if (turnOf[k] !== -1) return false;
    const around = turnOf.subarray(Math.max(0, k - apart + 1), k + apart);
    const free = dealt.filter((_, turn) => !around.includes(turn));
    if (free.length === 0) return false;
    const emptiest = free.reduce((a, b) => (b.length < a.length ? b : a));
    turnOf[k] = dealt.indexOf(emptiest);
    return emptiest.push(inner[k]) > 0;
  };
  certain.forEach(place);
  for (const k of drawn) for (let step = 0; step <= apart && !place(k + step) && !place(k - step); step++);
  return { turns: dealt.filter(({ length }) => length > 0), volumes, weigh };
}
