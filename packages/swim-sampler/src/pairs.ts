import { type Matrix, matrix, type Random, row, squaredDistance, tabulate } from "@swimlab/core-tensor";
import type { Pair } from "@swimlab/plugin-api";

/** In standardised units. Closer points are the same point, and would give a neuron without bounds. */
const SAME_POINT = 1e-9;
/** Draws of an end that differs from the start. All fail only where nearly every row is one point. */
const RANDOM_TRIES = 16;

export const distance = (x: Matrix, a: number, b: number): number => Math.sqrt(squaredDistance(x, a, row(x, b)));

/** Random pairs of rows that are different points (eq. 3). None, if all rows are one point. */
export function samplePairs(x: Matrix, count: number, random: Random): { starts: Int32Array; ends: Int32Array } {
  // Where nearly all rows are one point, a pair falls back on a row that is known to differ from the first.
  let other = 1;
  while (other < x.rows && distance(x, 0, other) <= 2 * SAME_POINT) other++;
  const starts = new Int32Array(other < x.rows ? count : 0);
  const ends = new Int32Array(starts.length);
  for (let i = 0; i < starts.length; i++) {
    const start = random.integer(x.rows);
    let end = start;
    for (let tries = 0; distance(x, start, end) <= SAME_POINT; tries++) {
      end = tries < RANDOM_TRIES ? random.integer(x.rows) : tries === RANDOM_TRIES ? other : 0;
    }
    starts[i] = start;
    ends[i] = end;
  }
  return { starts, ends };
}

export type Segment = Pick<Pair, "start" | "end" | "length">;

/** Eq. 10: the weights and biases that send each pair's start to `low` and its end to `high`. */
export function neuronsThrough(pairs: readonly Segment[], inputs: number, [low, high]: readonly [number, number]) {
  const weights = matrix(inputs, pairs.length);
  const bias = tabulate(1, pairs.length, () => low);
  for (const [n, { start, end, length }] of pairs.entries()) {
    // A pair of one point is a constant neuron.
    const slope = length > SAME_POINT ? (high - low) / length ** 2 : 0;
    for (let j = 0; j < inputs; j++) {
      const weight = slope * (end[j] - start[j]);
      weights.data[j * pairs.length + n] = weight;
      bias.data[n] -= weight * start[j];
    }
  }
  return { weights, bias };
}

/** Points with their values, and how to fill in a segment between two of them. */
export interface Field {
  readonly x: Matrix;
  readonly u: Matrix;
  /** K of eq. 4. */
  readonly between: number;
  nearest(query: Float64Array, guess: number): number;
}

/** A segment in a field. Pools are large and most pairs are dropped, so it computes only what is read. */
export class FieldPair implements Pair {
  readonly #field: Field;
  readonly #from: number;
  readonly #to: number;
  readonly #ends?: Pick<Pair, "start" | "end">;
  #values?: Float64Array[];

  /** From one row to another, or between any two `ends` that are nearest to those rows. */
  constructor(field: Field, from: number, to: number, ends?: Pick<Pair, "start" | "end">) {
    this.#ends = ends;
    this.#field = field;
    this.#from = from;
    this.#to = to;
  }

  get start(): Float64Array {
    return this.#ends?.start ?? row(this.#field.x, this.#from);
  }

  get end(): Float64Array {
    return this.#ends?.end ?? row(this.#field.x, this.#to);
  }

  get length(): number {
    const ends = this.#ends;
    if (!ends) return distance(this.#field.x, this.#from, this.#to);
    return Math.hypot(...ends.end.map((value, j) => value - ends.start[j]));
  }

  get change(): Float64Array {
    const { cols, data } = this.#field.u;
    const change = new Float64Array(cols);
    for (let j = 0; j < cols; j++) change[j] = data[this.#to * cols + j] - data[this.#from * cols + j];
    return change;
  }

  /** Eq. 6: a point inside the segment takes the value of its nearest neighbour. */
  get values(): Float64Array[] {
    if (this.#values) return this.#values;
    const { u, between, nearest } = this.#field;
    const { start, end } = this;
    const query = new Float64Array(start.length);
    const values = Array.from({ length: u.cols }, () => new Float64Array(between + 2));
    for (let k = 0; k < between + 2; k++) {
      const share = k / (between + 1);
      for (let j = 0; j < query.length; j++) query[j] = start[j] + share * (end[j] - start[j]);
      const closerEnd = share < 0.5 ? this.#from : this.#to;
      const found = k === 0 || k === between + 1 ? closerEnd : nearest(query, closerEnd);
      for (let j = 0; j < u.cols; j++) values[j][k] = u.data[found * u.cols + j];
    }
    this.#values = values;
    return values;
  }
}
