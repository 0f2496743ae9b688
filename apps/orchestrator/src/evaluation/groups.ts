import { type Labels, labelRows, range } from "@swimlab/core-tensor";
import type { Dataset } from "@swimlab/plugin-api";

/** What a dataset's rows are held out in. */
export interface Units {
  readonly kind: "rows" | "points" | "snapshots" | "groups";
  readonly count: number;
  /** Absent where each row is a unit. */
  readonly labels?: Int32Array;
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
