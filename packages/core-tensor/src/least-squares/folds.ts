import { range } from "../matrix.ts";
import type { Random } from "../random.ts";

/** Deals whole groups of rows at random into `count` folds, or into one for each group if those are fewer. */
export function dealFolds(groups: Int32Array, count: number, random: Random): Int32Array[] {
  const foldOf = new Int32Array(groups.reduce((last, label) => Math.max(last, label), -1) + 1);
  for (const label of groups) foldOf[label] = 1;
  const labels = range(foldOf.length).filter((label) => foldOf[label] === 1);
  random.sample(labels.length).forEach((drawn, i) => {
    foldOf[labels[drawn]] = i % count;
  });
  const rows = range(groups.length);
  return Array.from({ length: Math.min(count, labels.length) }, (_, fold) =>
    rows.filter((i) => foldOf[groups[i]] === fold),
  );
}
