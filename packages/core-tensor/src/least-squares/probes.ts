import { type Matrix, matrix } from "../matrix.ts";
import type { Random } from "../random.ts";

const COUNT = 16;

/** Random right-hand sides of ±1, kept as one bit each. How well a row's own are fitted shows its leverage. */
export class Probes {
  readonly count = COUNT;
  readonly #random: Random;
  readonly #bits: Uint16Array;

  constructor(rows: number, random: Random) {
    this.#random = random;
    this.#bits = this.#draw(rows);
  }

  /** Rows × count. */
  at(rows: Int32Array): Matrix {
    return signs(Uint16Array.from(rows, (i) => this.#bits[i]));
  }

  /** Probes for further rows. */
  extra(rows: number): Matrix {
    return signs(this.#draw(rows));
  }

  #draw(rows: number): Uint16Array {
    return new Uint16Array(this.#random.words(Math.ceil(rows / 2)).buffer, 0, rows);
  }
}

function signs(bits: Uint16Array): Matrix {
  const data = new Float64Array(bits.length * COUNT);
  for (let i = 0; i < bits.length; i++) {
    for (let j = 0; j < COUNT; j++) data[i * COUNT + j] = 2 * ((bits[i] >> j) & 1) - 1;
  }
  return matrix(bits.length, COUNT, data);
}
