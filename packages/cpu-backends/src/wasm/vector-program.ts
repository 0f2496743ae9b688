import type { Assembler, Code } from "./assembler.ts";
import type { Simd, VectorOp } from "./simd.ts";

/** A vector that has been computed into a local. */
export interface Vector {
  readonly id: number;
  readonly get: Code;
}

/** A vector, or a constant for every lane. */
export type Lanes = Vector | number;

/** Straight-line vector code that computes each distinct value once. */
export class VectorProgram {
  readonly code: Code[] = [];
  readonly simd: Simd;
  readonly #assembler: Assembler;
  readonly #known = new Map<string, Vector>();

  constructor(assembler: Assembler, simd: Simd) {
    this.#assembler = assembler;
    this.simd = simd;
  }

  /** Emits `code` unless a value with this key exists. */
  define(key: string, code: () => Code): Vector {
    let vector = this.#known.get(key);
    if (!vector) {
      const local = this.#assembler.local("v128");
      this.code.push(local.set(code()));
      vector = { id: this.#known.size, get: local.get };
      this.#known.set(key, vector);
    }
    return vector;
  }

  vector(value: Lanes): Vector {
    if (typeof value !== "number") return value;
    return this.define(Object.is(value, -0) ? "-0" : String(value), () => this.simd.constant(value));
  }

  op(name: VectorOp, ...args: Lanes[]): Vector {
    const vectors = args.map((arg) => this.vector(arg));
    return this.define(`${name} ${vectors.map(({ id }) => id)}`, () =>
      this.simd.op(name, ...vectors.map(({ get }) => get)),
    );
  }

  shift(direction: "shiftLeft" | "shiftRight", a: Vector, bits: number): Vector {
    return this.define(`${direction} ${a.id} ${bits}`, () => this.simd[direction](a.get, bits));
  }

  add = (a: Lanes, b: Lanes) => this.op("add", a, b);
  sub = (a: Lanes, b: Lanes) => this.op("sub", a, b);
  mul = (a: Lanes, b: Lanes) => this.op("mul", a, b);
  div = (a: Lanes, b: Lanes) => this.op("div", a, b);
  /** `a` where the mask is set, else `b`. */
  where = (mask: Vector, a: Lanes, b: Lanes) => this.op("blend", a, b, mask);
  /** c₀ + x (c₁ + x (c₂ + …)) */
  polynomial = (x: Vector, coefficients: readonly number[]): Lanes =>
    (coefficients as readonly Lanes[]).reduceRight((inner, c) => this.add(this.mul(x, inner), c));
}
