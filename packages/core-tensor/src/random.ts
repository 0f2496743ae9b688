import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { range } from "./matrix.ts";

/** One of four 32-bit hashes of a key: FNV-1a with MurmurHash3's finaliser, so that near keys give unrelated states. */
function hashWord(key: string, word: number): number {
  let hash = 0x811c9dc5 ^ Math.imul(word + 1, 0x9e3779b9);
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** A reproducible stream of random numbers, named by a seed and a path of labels. */
export class Random {
  readonly #key: string;
  readonly #generator;

  constructor(seed: number | string) {
    this.#key = String(seed);
    this.#generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => hashWord(this.#key, word)));
  }

  /** An independent stream. It depends on the seed and the label alone, not on what has been drawn so far. */
  stream(label: string | number): Random {
    return new Random(`${this.#key}/${label}`);
  }

  uniform(low = 0, high = 1): number {
    return low + (high - low) * uniformFloat64(this.#generator);
  }

  /** One of 0 … count − 1. */
  integer(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  /** Standard normal, by Box–Muller. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  /** `count` times 32 random bits. */
  words(count: number): Int32Array {
    const words = new Int32Array(count);
    for (let i = 0; i < count; i++) words[i] = this.#generator.next();
    return words;
  }

  /** `count` distinct indices below `total`, in random order. */
  sample(total: number, count = total): Int32Array {
    const indices = range(total);
    for (let i = 0; i < count; i++) {
      const j = i + this.integer(total - i);
      const drawn = indices[j];
      indices[j] = indices[i];
      indices[i] = drawn;
    }
    return count === total ? indices : indices.slice(0, count);
  }

  /**
   * `count` distinct indices, drawn one after another with probability proportional to their weights
   * (Efraimidis and Spirakis 2006). Indices without a positive weight come last, uniformly.
   */
  weighted(weights: ArrayLike<number>, count: number): Int32Array {
    const arrival = new Float64Array(weights.length);
    for (let i = 0; i < weights.length; i++) {
      const wait = -Math.log(1 - this.uniform());
      // Logarithms keep the order for weights of any magnitude; none of them exceeds 1e3.
      arrival[i] = weights[i] > 0 ? Math.log(wait) - Math.log(weights[i]) : 1e4 + wait;
    }
    const last = arrival.slice().sort()[count - 1];
    return range(weights.length)
      .filter((i) => arrival[i] <= last)
      .sort((a, b) => arrival[a] - arrival[b])
      .slice(0, count);
  }
}
