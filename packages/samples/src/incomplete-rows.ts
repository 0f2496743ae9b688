import { sliceRows } from "@swimlab/core-tensor";
import type { Table } from "./dataset.ts";

/** Where a value is not finite. The columns are the inputs, then the outputs. */
export interface Fault {
  readonly row: number;
  readonly col: number;
  readonly value: number;
}

/** Leaves out, in place, the rows with a NaN among their outputs. It stops at any other value that is not finite. */
export function dropIncomplete<Data extends Table>(table: Data): { kept: Data; fault?: Fault } {
  const { x, u, groups, trainRows } = table;
  const places = trainRows && new Int32Array(x.rows).fill(-1);
  let kept = 0;
  for (let row = 0; row < x.rows; row++) {
    let missing = false;
    for (let j = 0; j < u.cols; j++) missing ||= Number.isNaN(u.data[row * u.cols + j]);
    if (missing) continue;
    for (let col = 0; col < x.cols + u.cols; col++) {
      const value = col < x.cols ? x.data[row * x.cols + col] : u.data[row * u.cols + col - x.cols];
      if (!Number.isFinite(value)) return { kept: table, fault: { row, col, value } };
      if (col < x.cols) x.data[kept * x.cols + col] = value;
      else u.data[kept * u.cols + col - x.cols] = value;
    }
    if (groups) groups[kept] = groups[row];
    if (places) places[row] = kept;
    kept++;
  }
  const rows = { x: sliceRows(x, 0, kept), u: sliceRows(u, 0, kept), groups: groups?.subarray(0, kept) };
  return { kept: { ...table, ...rows, trainRows: places && trainRows.map((i) => places[i]).filter((i) => i >= 0) } };
}
