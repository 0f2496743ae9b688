import type { Bounds } from "@swimlab/core-tensor";

/** A bounding volume hierarchy. A leaf has the index of its box. */
export type BoxTree = Bounds & ({ readonly index: number } | { readonly halves: readonly BoxTree[] });

/** @param arrange Puts neighbours side by side before the boxes are halved. By default they already are. */
export function boxTree(boxes: readonly BoxTree[], arrange = (some: readonly BoxTree[]) => some): BoxTree {
  if (boxes.length === 1) return boxes[0];
  const [arranged, middle] = [arrange(boxes), boxes.length >> 1];
  const [a, b] = [arranged.slice(0, middle), arranged.slice(middle)].map((half) => boxTree(half, arrange));
  const low = a.low.map((face, i) => Math.min(face, b.low[i]));
  return { low, high: a.high.map((face, i) => Math.max(face, b.high[i])), halves: [a, b] };
}
