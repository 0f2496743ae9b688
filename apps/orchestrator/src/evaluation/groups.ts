import { type Matrix, range } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";

/** A label from 0 to `count` − 1 for each row, in order of first appearance. */
export interface Labels {
  readonly labels: Int32Array;
  readonly count: number;
}

/** What a dataset's rows are held out in. */
export interface Units {
  readonly kind: "rows" | "points" | "snapshots" | "groups";
  readonly count: number;
  /** Absent where each row is a unit. */
  readonly labels?: Int32Array;
}

/** Labels rows by their values in the columns `first` … `end` − 1. A hash table of row numbers: no keys are built. */
export function labelRows({ rows, cols, data }: Matrix, first = 0, end = cols): Labels {
  const mask = 2 ** Math.ceil(Math.log2(1.5 * rows + 1)) - 1;
  const table = new Int32Array(mask + 1).fill(-1);
  const words = new Int32Array(data.buffer, data.byteOffset, 2 * data.length);
  const labels = new Int32Array(rows);
  const same = (a: number, b: number) => {
    for (let j = first; j < end; j++) if (data[a * cols + j] !== data[b * cols + j]) return false;
    return true;
  };
  let count = 0;
  for (let i = 0; i < rows; i++) {
    let hash = 0;
    for (let at = i * cols + first; at < i * cols + end; at++) {
      // 0 and −0 are one value with two patterns of bits.
      const bits = data[at] === 0 ? 1 : Math.imul(words[2 * at], 0xcc9e2d51) ^ words[2 * at + 1];
      hash = Math.imul(hash ^ bits ^ (bits >>> 16), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    let slot = hash & mask;
    while (table[slot] >= 0 && !same(table[slot], i)) slot = (slot + 1) & mask;
    if (table[slot] < 0) table[slot] = i;
    labels[i] = table[slot] === i ? count++ : labels[table[slot]];
  }
  return { labels, count };
}

/** The finest labelling that keeps together whatever `a` or `b` does (union–find over the labels of `a`). */
function merge(a: Labels, b: Int32Array): Labels {
  const parent = range(a.count);
  const root = (label: number) => {
    let at = label;
    while (parent[at] !== at) at = parent[at] = parent[parent[at]];
    return at;
  };
  const met = new Map<number, number>();
  b.forEach((label, i) => {
    const other = met.get(label);
    if (other === undefined) met.set(label, a.labels[i]);
    else parent[root(a.labels[i])] = root(other);
  });
  const renamed = new Int32Array(a.count).fill(-1);
  let count = 0;
  const labels = a.labels.map((label) => {
    if (renamed[root(label)] < 0) renamed[root(label)] = count++;
    return renamed[root(label)];
  });
  return { labels, count };
}

function findUnits({ x, params, groups }: Dataset): Units {
  const snapshots = params.length > 0 ? labelRows(x, x.cols - params.length) : undefined;
  // Duplicates of a point share their parameters, so snapshots already keep them together.
  const parametric = snapshots && snapshots.count > 1;
  const found = parametric ? snapshots : labelRows(x);
  if (groups) return { kind: "groups", ...merge(found, groups) };
  if (found.count === x.rows) return { kind: "rows", count: x.rows };
  return { kind: parametric ? "snapshots" : "points", ...found };
}

const known = new WeakMap<Dataset, Units>();

/** Whole snapshots, the user's groups and the duplicates of a point, merged where they overlap. */
export function unitsOf(dataset: Dataset): Units {
  const units = known.get(dataset) ?? findUnits(dataset);
  known.set(dataset, units);
  return units;
}
