/** Hands out ranges of an address space, each in the first gap that is large enough. */
export class FirstFit {
  readonly #alignment: number;
  /** Sorted by address. */
  readonly #used: { start: number; end: number }[] = [];

  constructor(alignment: number) {
    this.#alignment = alignment;
  }

  get bytesInUse(): number {
    return this.#used.reduce((total, { start, end }) => total + end - start, 0);
  }

  /** The range's address. The space has no end: the caller frees a range that lies beyond its own. */
  allocate(bytes: number): number {
    const size = Math.ceil(Math.max(bytes, 1) / this.#alignment) * this.#alignment;
    let [start, index] = [0, 0];
    while (index < this.#used.length && this.#used[index].start - start < size) start = this.#used[index++].end;
    this.#used.splice(index, 0, { start, end: start + size });
    return start;
  }

  free(address: number): void {
    const index = this.#used.findIndex(({ start }) => start === address);
    this.#used.splice(index, 1);
  }
}
