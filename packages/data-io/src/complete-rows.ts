import { InputError, sliceRows } from "@swimlab/core-tensor";
import type { Table } from "@swimlab/plugin-api";
import type { Column } from "./layout/arrangement.ts";
import { indexAt, placeOf } from "./layout/location.ts";

/**
 * Leaves out, in place, the rows that lack an output. Any other value that is not finite is an error.
 * @param columns The inputs, then the outputs.
 */
export async function keepCompleteRows(
  rows: Table,
  columns: readonly Column[],
  dimensions: readonly number[],
): Promise<Table> {
  const { x, u, groups, trainRows } = rows;
  const places = trainRows && new Int32Array(x.rows).fill(-1);
  const { kept, fault } = compact(rows, places);
  if (fault) {
    const { row, col, value } = fault;
    const index = indexAt(dimensions, row);
    const place = await placeOf(
      columns[col],
      columns[col].along.map((d) => index[d ?? -1] ?? 0),
    );
    throw new InputError(`${place}: ${Number.isNaN(value) ? "an input is missing" : "the value is infinite"}`);
  }
  return {
    ...rows,
    x: sliceRows(x, 0, kept),
    u: sliceRows(u, 0, kept),
    groups: groups?.subarray(0, kept),
    trainRows: places && trainRows.map((i) => places[i]).filter((i) => i >= 0),
  };
}

function compact({ x, u, groups }: Table, places?: Int32Array) {
  let kept = 0;
  for (let row = 0; row < x.rows; row++) {
    let missing = false;
    for (let j = 0; j < u.cols; j++) missing ||= Number.isNaN(u.data[row * u.cols + j]);
    if (missing) continue;
    for (let col = 0; col < x.cols + u.cols; col++) {
      const value = col < x.cols ? x.data[row * x.cols + col] : u.data[row * u.cols + col - x.cols];
      if (!Number.isFinite(value)) return { kept, fault: { row, col, value } };
      if (col < x.cols) x.data[kept * x.cols + col] = value;
      else u.data[kept * u.cols + col - x.cols] = value;
    }
    if (groups) groups[kept] = groups[row];
    if (places) places[row] = kept;
    kept++;
  }
  return { kept };
}
