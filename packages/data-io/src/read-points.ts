import { blocks, type Matrix, matrix, sliceRows } from "@swimlab/core-tensor";
import { openFile } from "./formats/open-file.ts";
import { type Column, realParts } from "./layout/arrangement.ts";
import { arrangePoints } from "./layout/points.ts";
import { chunksOf, passesOver, readColumns, type Target } from "./layout/read-columns.ts";
import type { Table } from "./layout/table-columns.ts";
import { checkRoom } from "./limits.ts";
import { sizeOf } from "./stored-array.ts";

/** 1 MB a block keeps a prediction's memory small, and still repays the threads. */
const BLOCK_VALUES = 1 << 17;

export interface Points {
  /** Those of the names asked for that the file has, in the order asked: the columns of each block. */
  readonly names: readonly string[];
  /** One row for each row or grid point of the file, NaN where a value is missing. Each iteration reads afresh. */
  readonly blocks: AsyncIterable<Matrix>;
  /** What the user should be told, such as columns taken by position. */
  readonly notes: readonly string[];
}

/** The points at which to predict. The file must have each of `names` that is not also in `optional`. */
export async function readPoints(
  file: string,
  names: readonly string[],
  optional: readonly string[] = [],
): Promise<Points> {
  const { dimensions, notes, ...found } = arrangePoints(await openFile(file, "points"), names, optional);
  const table = { dimensions, columns: found.columns.flatMap(realParts) };
  const streams = dimensions.length === 1 && table.columns.every(isStoredByRows);
  if (!streams) checkRoom(file, sizeOf(dimensions) * table.columns.length);
  return {
    names: table.columns.map(({ name }) => name),
    blocks: { [Symbol.asyncIterator]: () => (streams ? streamed(table) : loaded(table)) },
    notes,
  };
}

function isStoredByRows({ array: { shape, columnMajor }, along }: Column): boolean {
  const axes = [...shape.keys()].filter((axis) => shape[axis] > 1 || along[axis] === 0);
  return along[axes.at(columnMajor ? -1 : 0) ?? -1] === 0;
}

const blockRows = ({ columns }: Table) => Math.ceil(BLOCK_VALUES / Math.max(1, columns.length));

async function* loaded(table: Table): AsyncGenerator<Matrix> {
  const [all] = await readColumns(table.dimensions, [table.columns]);
  for (const [start, count] of blocks(all.rows, blockRows(table))) yield sliceRows(all, start, count);
}

/** Advances through all the arrays together, a block of rows at a time. */
async function* streamed(table: Table): AsyncGenerator<Matrix> {
  const [rows] = table.dimensions;
  const into = matrix(Math.min(rows, blockRows(table)), table.columns.length);
  const passes = passesOver(table.columns.map((column, place) => ({ column, into, place })));
  const cursors = passes.map((pass) => fillBlocks(pass, rows));
  try {
    for (const [, count] of blocks(rows, into.rows)) {
      for (const cursor of cursors) await cursor.next();
      yield matrix(count, into.cols, into.data.slice(0, count * into.cols));
    }
    // To the end, where a compressed stream has its checksum.
    for (const cursor of cursors) await cursor.next();
  } finally {
    for (const cursor of cursors) await cursor.return();
  }
}

/** Pauses whenever it has filled its columns of the block. */
async function* fillBlocks(pass: readonly Target[], rows: number): AsyncGenerator<void, void> {
  const [{ into, column }] = pass;
  const width = sizeOf(column.array.shape) / rows;
  let position = 0;
  for await (const chunk of chunksOf(pass)) {
    for (const origin = position; position < origin + chunk.length; ) {
      const first = into.rows * Math.floor(position / width / into.rows);
      const full = Math.min(first + into.rows, rows) * width;
      const end = Math.min(full, origin + chunk.length);
      for (const { column, place } of pass) {
        let row = Math.ceil((position - column.component) / width);
        for (let at = row * width + column.component; at < end; at += width) {
          into.data[(row++ - first) * into.cols + place] = chunk[at - origin];
        }
      }
      position = end;
      if (end === full) yield;
    }
  }
}
