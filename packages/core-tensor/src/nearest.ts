import { entry, type Matrix, range } from "./matrix.ts";

/** Up to this many points are scanned faster than they are split. */
const LEAF = 8;
/** The most neighbours of one query. They are kept sorted by insertion, which suits only a few. */
const MAX_WANTED = 16;
/**
 * The most points that one search compares, by default. Searches in up to about six dimensions end before it and are exact.
 * Beyond that, a k-d tree would visit everything for a neighbour that is hardly nearer than any other.
 */
const MAX_COMPARED = 256;

/** From a row of `points` to the query. */
export function squaredDistance({ cols, data }: Matrix, row: number, query: ArrayLike<number>): number {
  let total = 0;
  for (let j = 0; j < cols; j++) total += (data[row * cols + j] - query[j]) ** 2;
  return total;
}

/** The first nearest row among those that `accepts` takes, by a scan: for a few queries, or ones with a condition. */
export function nearestRow(
  points: Matrix,
  query: ArrayLike<number>,
  accepts: (row: number, squaredDistance: number) => boolean = () => true,
): number | undefined {
  let best: number | undefined;
  for (let i = 0, least = Infinity; i < points.rows; i++) {
    const distance = squaredDistance(points, i, query);
    if (distance < least && accepts(i, distance)) [best, least] = [i, distance];
  }
  return best;
}

/** A k-d tree, for many queries. A node is a run of `order`; its middle entry splits it along `axes[middle]`. */
export class NearestPoints {
  readonly #points: Matrix;
  readonly #maxCompared: number;
  readonly #order: Int32Array;
  readonly #axes: Int32Array;
  /** The nearest rows so far, ascending by their squared distances, and the last of those. */
  readonly #best = new Int32Array(MAX_WANTED);
  readonly #distances = new Float64Array(MAX_WANTED);
  #wanted = 1;
  #bestDistance = 0;
  #budget = 0;

  /** @param maxCompared With `Infinity`, searches are exact in any dimension. */
  constructor(points: Matrix, maxCompared = MAX_COMPARED) {
    const { rows } = points;
    this.#points = points;
    this.#maxCompared = maxCompared;
    this.#order = range(rows);
    this.#axes = new Int32Array(rows);
    this.#build(0, rows);
  }

  /** The row nearest to the query. The result is never farther than the row `guess`. */
  find(query: Float64Array, guess: number): number {
    this.#begin(1);
    this.#compare(query, guess);
    this.#search(query, 0, this.#order.length);
    return this.#best[0];
  }

  /** The `count` rows nearest to the query, the nearest first. Up to 16, and no more than there are. */
  nearest(query: Float64Array, count: number): Int32Array {
    this.#begin(count);
    this.#search(query, 0, this.#order.length);
    return this.#best.slice(0, count);
  }

  #begin(wanted: number): void {
    this.#wanted = wanted;
    for (let k = 0; k < wanted; k++) this.#distances[k] = Infinity;
    this.#bestDistance = Infinity;
    this.#budget = this.#maxCompared;
  }

  #compare(query: Float64Array, row: number): void {
    const distance = squaredDistance(this.#points, row, query);
    this.#budget--;
    if (!(distance < this.#bestDistance)) return;
    const [best, distances] = [this.#best, this.#distances];
    let k = this.#wanted - 1;
    for (; k > 0 && distances[k - 1] > distance; k--) {
      best[k] = best[k - 1];
      distances[k] = distances[k - 1];
    }
    best[k] = row;
    distances[k] = distance;
    this.#bestDistance = distances[this.#wanted - 1];
  }

  #search(query: Float64Array, low: number, high: number): void {
    if (high - low <= LEAF) {
      for (let i = low; i < high; i++) this.#compare(query, this.#order[i]);
      return;
    }
    const middle = (low + high) >> 1;
    const axis = this.#axes[middle];
    const gap = query[axis] - entry(this.#points, this.#order[middle], axis);
    if (gap < 0) this.#search(query, low, middle);
    else this.#search(query, middle + 1, high);
    if (gap * gap >= this.#bestDistance || this.#budget <= 0) return;
    this.#compare(query, this.#order[middle]);
    if (gap < 0) this.#search(query, middle + 1, high);
    else this.#search(query, low, middle);
  }

  #build(low: number, high: number): void {
    if (high - low <= LEAF) return;
    const middle = (low + high) >> 1;
    this.#axes[middle] = this.#widestAxis(low, high);
    this.#select(low, high - 1, middle, this.#axes[middle]);
    this.#build(low, middle);
    this.#build(middle + 1, high);
  }

  /** Judged on at most eight points: a poor split costs time, never accuracy. */
  #widestAxis(low: number, high: number): number {
    const step = 1 + ((high - low) >> 3);
    let widest = 0;
    for (let axis = 0, most = 0; axis < this.#points.cols; axis++) {
      let least = Infinity;
      let greatest = -Infinity;
      for (let i = low; i < high; i += step) {
        const value = entry(this.#points, this.#order[i], axis);
        if (value < least) least = value;
        if (value > greatest) greatest = value;
      }
      if (greatest - least > most) {
        most = greatest - least;
        widest = axis;
      }
    }
    return widest;
  }

  /** Hoare's selection: puts the entry of the given rank in its place, with none greater before it or less after it. */
  #select(first: number, last: number, rank: number, axis: number): void {
    const order = this.#order;
    const { cols, data } = this.#points;
    while (first < last) {
      const pivot = data[order[rank] * cols + axis];
      let i = first;
      let j = last;
      while (i <= j) {
        while (data[order[i] * cols + axis] < pivot) i++;
        while (data[order[j] * cols + axis] > pivot) j--;
        if (i > j) break;
        const moved = order[i];
        order[i++] = order[j];
        order[j--] = moved;
      }
      if (j < rank) first = i;
      if (rank < i) last = j;
    }
  }
}
