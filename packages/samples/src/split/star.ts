import { type Labels, range } from "@swimlab/core-tensor";

/** A baseline value has at least this many times the rows of any other. */
const DOMINANT = 3;

/** The label of an input's baseline value, if it has one and at least two others. */
function baselineOf({ labels, count }: Labels): number | undefined {
  const sizes = new Int32Array(count);
  for (let i = 0; i < labels.length; i++) sizes[labels[i]]++;
  const [second, first] = sizes.toSorted().subarray(-2);
  return count > 2 && first >= DOMINANT * second ? sizes.indexOf(first) : undefined;
}

/**
 * The inputs that were varied one at a time about a baseline, if the data is such a study. Every held-out point then lies
 * on a line of others, and nothing shows what two inputs do together.
 */
export function starOf(levels: readonly (Labels | undefined)[]): number[] | undefined {
  const arms = levels.flatMap((own, input) => {
    const baseline = own && baselineOf(own);
    return own && baseline !== undefined ? { input, labels: own.labels, baseline } : [];
  });
  if (arms.length < 2) return undefined;
  const varied = range(arms[0].labels.length).map(
    (i) => arms.filter(({ labels, baseline }) => labels[i] !== baseline).length,
  );
  const isStar = varied.every((count) => count < 2) && 2 * varied.filter(Boolean).length > varied.length;
  return isStar ? arms.map(({ input }) => input) : undefined;
}
