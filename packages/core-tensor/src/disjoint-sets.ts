import { range, tabulate } from "./matrix.ts";
import { type Labels, labelRows } from "./row-labels.ts";

/** Union–find over the items 0 … count − 1. */
export class DisjointSets {
  readonly #parent: Int32Array;

  constructor(count: number) {
    this.#parent = range(count);
  }

  join(a: number, b: number): void {
    this.#parent[this.#root(a)] = this.#root(b);
  }

  /** Labels the items by their sets. */
  labels(): Labels {
    return labelRows(tabulate(this.#parent.length, 1, (item) => this.#root(item)));
  }

  #root(item: number): number {
    const parent = this.#parent;
    let at = item;
    while (parent[at] !== at) at = parent[at] = parent[parent[at]];
    return at;
  }
}
