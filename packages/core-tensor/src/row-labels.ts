import { type Matrix, range } from "./matrix.ts";

/** A label from 0 to `count` − 1 for each row, in order of first appearance. */
export interface Labels {
  readonly labels: Int32Array;
  readonly count: number;
}

const wordsOf = ({ data }: Matrix) => new Int32Array(data.buffer, data.byteOffset, 2 * data.length);

/** A hash table of a matrix's row numbers, keyed by their values in the columns from `first` on. No keys are built. */
function rowTable({ rows, cols, data: own }: Matrix, first: number) {
  // Open addressing, at most two thirds full so that probes stay short. The hash mixes as MurmurHash3 does.
  const mask = 2 ** Math.ceil(Math.log2(1.5 * rows + 1)) - 1;
  const slots = new Int32Array(mask + 1).fill(-1);

  /** The slot that holds a row equal to row `i` of `data`, or else the empty one where it belongs. */
  function slotOf(data: Float64Array, words: Int32Array, i: number): number {
    let hash = 0;
    for (let at = i * cols + first; at < (i + 1) * cols; at++) {
      // 0 and −0 are one value with two patterns of bits.
      const bits = data[at] === 0 ? 1 : Math.imul(words[2 * at], 0xcc9e2d51) ^ words[2 * at + 1];
      hash = Math.imul(hash ^ bits ^ (bits >>> 16), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] < 0) return slot;
      let j = first;
      while (j < cols && own[slots[slot] * cols + j] === data[i * cols + j]) j++;
      if (j === cols) return slot;
    }
  }
  return { slots, slotOf };
}

/** Labels rows by their values in the columns from `first` on. */
export function labelRows(x: Matrix, first = 0): Labels {
  const { slots, slotOf } = rowTable(x, first);
  const words = wordsOf(x);
  const labels = new Int32Array(x.rows);
  let count = 0;
  const { cols, data } = x;
  for (let i = 0; i < x.rows; i++) {
    // The rows of a run or a snapshot usually follow each other.
    let j = first;
    while (i > 0 && j < cols && data[i * cols + j] === data[(i - 1) * cols + j]) j++;
    if (i > 0 && j === cols) {
      labels[i] = labels[i - 1];
      continue;
    }
    const slot = slotOf(data, words, i);
    if (slots[slot] < 0) slots[slot] = i;
    labels[i] = slots[slot] === i ? count++ : labels[slots[slot]];
  }
  return { labels, count };
}

/** The rows of `x` that equal no row of any matrix in `seen`. */
export function unseenRows(x: Matrix, seen: Iterable<Matrix>): Int32Array {
  const { slots, slotOf } = rowTable(x, 0);
  const words = wordsOf(x);
  const slotOfRow = range(x.rows).map((i) => {
    const slot = slotOf(x.data, words, i);
    slots[slot] = i;
    return slot;
  });
  const met = new Uint8Array(slots.length);
  for (const block of seen) {
    const blockWords = wordsOf(block);
    for (let i = 0; i < block.rows; i++) met[slotOf(block.data, blockWords, i)] = 1;
  }
  return range(x.rows).filter((i) => !met[slotOfRow[i]]);
}

/** For each label, one row that has it. */
export function membersOf({ labels, count }: Labels): Int32Array {
  const members = new Int32Array(count);
  for (let i = 0; i < labels.length; i++) members[labels[i]] = i;
  return members;
}

/** For each label that occurs among the `rows`, those that have it, in their order. */
export function rowsByLabel({ labels, count }: Labels, rows: Int32Array): Int32Array[] {
  const ends = new Int32Array(count + 1);
  for (let k = 0; k < rows.length; k++) ends[labels[rows[k]] + 1]++;
  for (let label = 0; label < count; label++) ends[label + 1] += ends[label];
  const sorted = new Int32Array(rows.length);
  for (let k = 0; k < rows.length; k++) sorted[ends[labels[rows[k]]]++] = rows[k];
  const runs = Array.from({ length: count }, (_, label) => sorted.subarray(ends[label - 1] ?? 0, ends[label]));
  return runs.filter(({ length }) => length > 0);
}

/** Numbers each distinct key from 0, in order of appearance. */
export function numbering<Key>(): (key: Key) => number {
  const numbers = new Map<Key, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}
