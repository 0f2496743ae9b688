import {
  boundsOf,
  labelRows,
  type Matrix,
  membersOf,
  nearestRow,
  range,
  row,
  squaredDistance,
  takeColumns,
  takeRows,
} from "@swimlab/core-tensor";

/** The rows of the snapshot whose parameters, the last `params` inputs, are nearest to a share of their ranges. */
export function referenceRows(x: Matrix, params: number, share: number): Int32Array {
  const snapshots = labelRows(x, x.cols - params);
  const settings = takeColumns(takeRows(x, membersOf(snapshots)), range(x.cols).subarray(x.cols - params));
  const { low, high } = boundsOf(settings, range(settings.rows));
  const wanted = low.map((end, j) => end + share * (high[j] - end));
  const nearest = nearestRow(settings, wanted);
  return range(x.rows).filter((i) => snapshots.labels[i] === nearest);
}

/** Enough nodes for a stable median. */
const PROBES = 100;
/** Steps by this share of the rows spread the probes without falling into step with a grid. */
const GOLDEN_SECTION = 0.618034;
/** In standard deviations. Scattered points in many dimensions are all far apart, and are no mesh. */
const COARSEST = 0.06;

/** The median distance from a node of a snapshot to the nearest other one. The data says nothing of steeper slopes. */
export function meshSpacing(x: Matrix, params: number): number {
  const nodes = takeColumns(takeRows(x, referenceRows(x, params, 0.5)), range(x.cols - params));
  const gaps = Float64Array.from(range(PROBES), (k) => {
    const probe = row(nodes, Math.floor(((k * GOLDEN_SECTION) % 1) * nodes.rows));
    const other = nearestRow(nodes, probe, (_, squared) => squared > 0);
    return other === undefined ? Infinity : Math.sqrt(squaredDistance(nodes, other, probe));
  });
  return Math.min(COARSEST, gaps.sort()[PROBES / 2]);
}
