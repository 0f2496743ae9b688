import {
  boundsOf,
  labelRows,
  type Matrix,
  membersOf,
  range,
  row,
  sum,
  takeColumns,
  takeRows,
} from "@swimlab/core-tensor";

/** The rows of the snapshot whose parameters, the last `params` inputs, are nearest to a share of their ranges. */
export function referenceRows(x: Matrix, params: number, share: number): Int32Array {
  const first = x.cols - params;
  const { low, high } = boundsOf(x, range(x.rows));
  const wanted = low.map((end, j) => end + share * (high[j] - end));
  const snapshots = labelRows(x, first);
  const distances = Float64Array.from(membersOf(snapshots), (i) =>
    sum(row(x, i).map((value, j) => (j < first ? 0 : (value - wanted[j]) ** 2))),
  );
  const nearest = distances.reduce((best, distance, k) => (distance < distances[best] ? k : best), 0);
  return range(x.rows).filter((i) => snapshots.labels[i] === nearest);
}

/** Enough nodes to judge a mesh by. */
const PROBES = 100;
/** In deviations. Scattered points in many dimensions are all far apart, and are no mesh. */
const COARSEST = 0.06;

/** The median distance from a node of a snapshot to the nearest other one. The data says nothing of steeper slopes. */
export function meshSpacing(x: Matrix, params: number): number {
  const { rows, cols, data } = takeColumns(takeRows(x, referenceRows(x, params, 0.5)), range(x.cols - params));
  const nearest = Float64Array.from(range(PROBES), (k) => {
    // The golden ratio spreads the probes without falling into step with a grid.
    const probe = Math.floor(((k * 0.618034) % 1) * rows);
    let least = Infinity;
    for (let i = 0; i < rows; i++) {
      let square = 0;
      for (let j = 0; j < cols; j++) square += (data[i * cols + j] - data[probe * cols + j]) ** 2;
      if (square > 0 && square < least) least = square;
    }
    return Math.sqrt(least);
  });
  return Math.min(COARSEST, nearest.sort()[PROBES / 2]);
}
