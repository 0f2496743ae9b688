import { type Matrix, range } from "./matrix.ts";

const LEAF = 8;
const MAX_WANTED = 16;
/**
 * The most points that one search compares. Searches in up to about six dimensions end before it and are exact.
 * Beyond that, a k-d tree would visit everything for a neighbour that is hardly nearer than any other.
 */
const MAX_COMPARED = 256;

/** A k-d tree. A node is a run of `order`; its middle entry splits it along `axes[middle]`. */
export class NearestPoints {
  readonly #data: Float64Array;
  readonly #cols: number;
  readonly #order: Int32Array;
  readonly #axes: Int32Array;
  /** The nearest rows so far, ascending by their squared distances, and the last of those. */
  readonly #best = new Int32Array(MAX_WANTED);
  readonly #distances = new Float64Array(MAX_WANTED);
  #wanted = 1;
  #bestDistance = 0;
  #budget = 0;

  constructor({ rows, cols, data }: Matrix) {
    this.#data = data;
    this.#cols = cols;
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
    this.#budget = MAX_COMPARED;
  }

  #compare(query: Float64Array, row: number): void {
    const cols = this.#cols;
    let distance = 0;
    for (let j = 0; j < cols; j++) distance += (this.#data[row * cols + j] - query[j]) ** 2;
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
    const gap = query[axis] - this.#data[this.#order[middle] * this.#cols + axis];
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

  /** Judged on a few points. */
  #widestAxis(low: number, high: number): number {
    const step = 1 + ((high - low) >> 3);
    let widest = 0;
    for (let axis = 0, most = 0; axis < this.#cols; axis++) {
      let least = Infinity;
      let greatest = -Infinity;
      for (let i = low; i < high; i += step) {
        const value = this.#data[this.#order[i] * this.#cols + axis];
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
    const data = this.#data;
    const cols = this.#cols;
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
