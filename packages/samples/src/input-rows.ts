import {
  type Bounds,
  blocks,
  boundsOf,
  entry,
  type Labels,
  labelRows,
  type Matrix,
  matrix,
  range,
  type Scaling,
  type Shape,
  stackColumns,
  standardScaling,
  takeColumns,
  takeRows,
} from "@swimlab/core-tensor";
import type { Dataset } from "./dataset.ts";

/** A block of rows holds about this many values: 8 MB. */
const BLOCK_VALUES = 1 << 20;

const joined = (a: Float64Array, b: Float64Array) => Float64Array.from([...a, ...b]);

/** The matrix of rows × inputs, never formed: every node of a mesh, with each row of the parameters in turn. */
export class InputRows implements Shape {
  readonly rows: number;
  readonly cols: number;
  readonly #mesh: Matrix;
  readonly #parameters: Matrix;

  /** A plain list of points is a mesh without parameters. */
  constructor(mesh: Matrix, parameters = matrix(1, 0)) {
    this.rows = mesh.rows * parameters.rows;
    this.cols = mesh.cols + parameters.cols;
    this.#mesh = mesh;
    this.#parameters = parameters;
  }

  entry(row: number, col: number): number {
    const mesh = this.#mesh;
    return col < mesh.cols
      ? entry(mesh, row % mesh.rows, col)
      : entry(this.#parameters, Math.floor(row / mesh.rows), col - mesh.cols);
  }

  /** A copy of one column. */
  column(col: number): Float64Array {
    const values = new Float64Array(this.rows);
    for (let i = 0; i < values.length; i++) values[i] = this.entry(i, col);
    return values;
  }

  /** A copy of some rows. */
  take(rows: Int32Array): Matrix {
    return this.#ofParts(rows, takeRows, (a, b) => stackColumns([a, b]));
  }

  /** Copies of some rows, by default of all, a few megabytes at a time. */
  *blocks(rows = range(this.rows)): Generator<Matrix> {
    for (const [start, count] of blocks(rows.length, Math.ceil(BLOCK_VALUES / this.cols)))
      yield this.take(rows.subarray(start, start + count));
  }

  bounds(rows: Int32Array): Bounds {
    return this.#ofParts(rows, boundsOf, (a, b) => ({ low: joined(a.low, b.low), high: joined(a.high, b.high) }));
  }

  /** What gives these rows mean 0 and deviation 1. */
  scaling(rows: Int32Array): Scaling {
    return this.#ofParts(rows, standardScaling, (a, b) => ({
      shift: joined(a.shift, b.shift),
      scale: joined(a.scale, b.scale),
    }));
  }

  /** Labels the rows by their values in some columns, by default in all. */
  labels(columns: readonly number[] = [...range(this.cols)]): Labels {
    const labelsIn = (part: Matrix, first: number) => {
      const own = columns.map((j) => j - first).filter((j) => j >= 0 && j < part.cols);
      return labelRows(own.length === part.cols ? part : takeColumns(part, own));
    };
    const [nodes, snapshots] = [labelsIn(this.#mesh, 0), labelsIn(this.#parameters, this.#mesh.cols)];
    const size = this.#mesh.rows;
    if (size === this.rows) return nodes;
    const labels = new Int32Array(this.rows);
    for (const [s, snapshot] of snapshots.labels.entries()) {
      for (let i = 0; i < size; i++) labels[s * size + i] = snapshot * nodes.count + nodes.labels[i];
    }
    return { labels, count: nodes.count * snapshots.count };
  }

  /** The matrices that are stored, from left to right, each with its own row for each of the given rows. */
  parts(rows: Int32Array): [values: Matrix, rows: Int32Array][] {
    if (this.#parameters.cols === 0) return [[this.#mesh, rows]];
    const [nodes, snapshots] = [new Int32Array(rows.length), new Int32Array(rows.length)];
    const size = this.#mesh.rows;
    for (let k = 0; k < rows.length; k++) {
      snapshots[k] = rows[k] / size;
      nodes[k] = rows[k] - size * snapshots[k];
    }
    return [
      [this.#mesh, nodes],
      [this.#parameters, snapshots],
    ];
  }

  /** Applies a function that treats each column alone to each part, and joins the results. */
  #ofParts<T>(rows: Int32Array, apply: (part: Matrix, rows: Int32Array) => T, join: (a: T, b: T) => T): T {
    return this.parts(rows)
      .map((part) => apply(...part))
      .reduce(join);
  }
}

/** A dataset's inputs, row by row. */
export const inputsOf = (dataset: Dataset): InputRows =>
  "x" in dataset ? new InputRows(dataset.x) : new InputRows(dataset.mesh, dataset.parameters);

/** The places of the parameters among the inputs. */
export function parameterColumns(dataset: Dataset): number[] {
  const first = inputsOf(dataset).cols - dataset.params.length;
  return dataset.params.map((_, k) => first + k);
}
