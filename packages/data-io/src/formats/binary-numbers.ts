import type { Bytes } from "./bytes.ts";

type Getter = (view: DataView, at: number, littleEndian: boolean) => number;

const GETTERS = {
  int8: (view, at) => view.getInt8(at),
  uint8: (view, at) => view.getUint8(at),
  int16: (view, at, little) => view.getInt16(at, little),
  uint16: (view, at, little) => view.getUint16(at, little),
  int32: (view, at, little) => view.getInt32(at, little),
  uint32: (view, at, little) => view.getUint32(at, little),
  int64: (view, at, little) => Number(view.getBigInt64(at, little)),
  uint64: (view, at, little) => Number(view.getBigUint64(at, little)),
  float16: (view, at, little) => halfPrecision(view.getUint16(at, little)),
  float32: (view, at, little) => view.getFloat32(at, little),
  float64: (view, at, little) => view.getFloat64(at, little),
} satisfies Record<string, Getter>;

export type NumberType = keyof typeof GETTERS;

export const isNumberType = (name: string): name is NumberType => name in GETTERS;

export const bytesIn = (type: NumberType): number => Number(type.replace(/\D+/, "")) / 8;

/** Where one number lies in each item of `stride` bytes. */
export interface Packing {
  readonly type: NumberType;
  readonly littleEndian: boolean;
  readonly offset: number;
  readonly stride: number;
}

/** Each chunk holds whole items. */
export async function* unpacked(chunks: Bytes, packing: Packing): AsyncGenerator<Float64Array> {
  let values = new Float64Array(0);
  for await (const bytes of chunks) {
    const count = bytes.length / packing.stride;
    if (values.length < count) values = new Float64Array(count);
    yield unpack(bytes, packing, values.subarray(0, count));
  }
}

function unpack(bytes: Buffer, { type, littleEndian, offset, stride }: Packing, values: Float64Array): Float64Array {
  if (type === "float64" && littleEndian && stride === 8) {
    new Uint8Array(values.buffer).set(bytes);
    return values;
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const get: Getter = GETTERS[type];
  for (let i = 0; i < values.length; i++) values[i] = get(view, offset + i * stride, littleEndian);
  return values;
}

/** IEEE 754 binary16: a sign, five bits of exponent biased by 15, ten of fraction. */
function halfPrecision(bits: number): number {
  const sign = bits >> 15 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}
