import { formula } from "@swimlab/formula";
import type { Backend, Tensor } from "../backend.ts";
import { matrix, tabulate } from "../matrix.ts";
import type { Random } from "../random.ts";

/** A row's probes fill a 16-bit word, and give its leverage to within about a third. */
const COUNT = 16;
const PLACES = tabulate(1, COUNT, (_, bit) => 2 ** -bit);

/** Random right-hand sides of ±1, kept as one bit each. Their fitted values estimate each row's leverage. */
export class Probes {
  readonly count = COUNT;
  readonly #random: Random;
  readonly #bits: Uint16Array;

  constructor(rows: number, random: Random) {
    this.#random = random;
    this.#bits = this.#draw(rows);
  }

  /** Writes the probes of these rows. */
  write(backend: Backend, rows: Int32Array, into: Tensor): void {
    const all = this.#bits;
    const bits = new Uint16Array(rows.length);
    for (let i = 0; i < rows.length; i++) bits[i] = all[rows[i]];
    writeSigns(backend, bits, into);
  }

  /** Probes for further rows. */
  extra(backend: Backend, rows: number): Tensor {
    const signs = backend.empty(rows, COUNT);
    writeSigns(backend, this.#draw(rows), signs);
    return signs;
  }

  #draw(rows: number): Uint16Array {
    return new Uint16Array(this.#random.words(Math.ceil(rows / 2)).buffer, 0, rows);
  }
}

function writeSigns(backend: Backend, words: Uint16Array, into: Tensor): void {
  using bits = backend.upload(matrix(words.length, 1, new Float64Array(words)));
  using place = backend.upload(PLACES);
  backend.map({ bits, place }, [into, formula`2 * mod(floor(bits * place), 2) - 1`]);
}
