import type { Precision } from "@swimlab/core-tensor";
import { BYTES } from "@swimlab/core-tensor/regions";
import { type Code, int, times, unsigned } from "./assembler.ts";

export const VECTOR_BYTES = 16;

/** Opcodes after the prefix 0xfd, for two float64 and for four float32 lanes. */
const opcodes = {
  add: [0xf0, 0xe4],
  sub: [0xf1, 0xe5],
  mul: [0xf2, 0xe6],
  div: [0xf3, 0xe7],
  neg: [0xed, 0xe1],
  abs: [0xec, 0xe0],
  sqrt: [0xef, 0xe3],
  floor: [0x75, 0x68],
  // The "pseudo" forms: one instruction each, and a NaN in the first operand comes through.
  min: [0xf6, 0xea],
  max: [0xf7, 0xeb],
  isLess: [0x49, 0x43],
  isEqual: [0x47, 0x41],
  and: [0x4e, 0x4e],
  or: [0x50, 0x50],
  xor: [0x51, 0x51],
  /** (a, b, mask) */
  blend: [0x52, 0x52],
  splat: [0x14, 0x13],
} as const;

export type VectorOp = keyof typeof opcodes;

/** The 128-bit vector instructions of one precision. */
export function simd(precision: Precision) {
  const double = precision === "float64";
  const pick = (forDouble: number, forSingle: number): Code => [0xfd, unsigned(double ? forDouble : forSingle)];
  const at = (offset: number): Code => [0, unsigned(offset)];
  const bytes = BYTES[precision];
  const lanes = VECTOR_BYTES / bytes;
  const op = (name: VectorOp, ...args: Code[]): Code => [args, pick(opcodes[name][0], opcodes[name][1])];
  const shuffled = (vector: Code, by: number): Code => [
    [vector, vector, 0xfd, 0x0d],
    times(VECTOR_BYTES, (byte) => byte ^ by),
  ];
  return {
    bytes,
    lanes,
    scalarType: double ? ("f64" as const) : ("f32" as const),
    mantissaBits: double ? 52 : 23,
    exponentBias: double ? 1023 : 127,
    op,
    constant: (value: number): Code => {
      const filled = (double ? new Float64Array(lanes) : new Float32Array(lanes)).fill(value);
      return [0xfd, 0x0c, ...new Uint8Array(filled.buffer)];
    },
    shiftLeft: (a: Code, bits: number): Code => [a, int.of(bits), pick(0xcb, 0xab)],
    shiftRight: (a: Code, bits: number): Code => [a, int.of(bits), pick(0xcd, 0xad)],
    /** Code whose first lane is the sum of all lanes of a local. */
    total: (local: Code): Code =>
      (double ? [8] : [4, 8, 12]).reduce((sum, by) => op("add", sum, shuffled(local, by)), local),
    load: (address: Code, offset = 0): Code => [address, 0xfd, 0x00, at(offset)],
    store: (address: Code, value: Code, offset = 0): Code => [address, value, 0xfd, 0x0b, at(offset)],
    /** One number into every lane. */
    loadOne: (address: Code, offset = 0): Code => [address, pick(0x0a, 0x09), at(offset)],
    /** The first lane. */
    storeOne: (address: Code, value: Code, offset = 0): Code => [address, value, pick(0x5b, 0x5a), at(offset), 0],
  };
}

export type Simd = ReturnType<typeof simd>;
