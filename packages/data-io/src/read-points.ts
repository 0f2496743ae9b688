import type { Matrix } from "@swimlab/core-tensor";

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
  throw new Error(`readPoints(${file}, ${names}, ${optional}) is being written`);
}
