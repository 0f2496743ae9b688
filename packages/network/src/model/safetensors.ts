// https://github.com/huggingface/safetensors#format: a 64-bit length, that much JSON, then the values without gaps.
// The format is little-endian, and so are typed arrays on every platform that the kernels run on.
import { InputError } from "@swimlab/core-tensor";
import * as z from "zod/mini";

/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;
const BYTES = Float64Array.BYTES_PER_ELEMENT;

export interface StoredTensor {
  readonly shape: readonly number[];
  readonly data: Float64Array;
}

export function encodeSafetensors(metadata: Record<string, string>, tensors: Map<string, StoredTensor>): Uint8Array {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let size = 0;
  for (const [name, { shape, data }] of tensors) {
    header[name] = { dtype: "F64", shape, data_offsets: [size, size + data.byteLength] };
    size += data.byteLength;
  }
  const text = new TextEncoder().encode(JSON.stringify(header));
  const padded = Math.ceil(text.length / BYTES) * BYTES;
  const bytes = new Uint8Array(8 + padded + size).fill(0x20, 8, 8 + padded);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(padded), true);
  bytes.set(text, 8);
  const values = new Float64Array(bytes.buffer, 8 + padded);
  let at = 0;
  for (const { data } of tensors.values()) {
    values.set(data, at);
    at += data.length;
  }
  return bytes;
}

export const damaged = (problem: string) => new InputError(`the model file is damaged: ${problem}`);

/** Parses JSON from a model file. @param what Its name in a message. */
export function readJson<T>(text: string | undefined, schema: z.ZodMiniType<T>, what: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text ?? "");
  } catch {
    throw damaged(`${what} is missing or not JSON`);
  }
  return conforming(value, schema, what);
}

export function conforming<T>(value: unknown, schema: z.ZodMiniType<T>, what: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw damaged(`${[what, ...parsed.error.issues[0].path].join(".")} is not valid`);
}

const size = z.int().check(z.nonnegative());
const tensorEntry = z.object({ dtype: z.literal("F64"), shape: z.array(size), data_offsets: z.tuple([size, size]) });

/** True if a file that starts with these bytes can be safetensors. */
export const isSafetensors = (bytes: Uint8Array): boolean =>
  bytes.length > 8 && bytes[8] === 0x7b && bytes.subarray(4, 8).every((byte) => byte === 0);

/** The metadata, and a function for the tensors: the metadata says whether this release can read them. */
export function decodeSafetensors(bytes: Uint8Array) {
  if (!isSafetensors(bytes)) throw new InputError("not a model file: it is not in the safetensors format");
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  if (length > MAX_HEADER_BYTES) throw damaged(`its header is over ${MAX_HEADER_BYTES} bytes long`);
  if (8 + length > bytes.length) throw damaged("it ends inside its header");
  const text = new TextDecoder().decode(bytes.subarray(8, 8 + length));
  const { __metadata__ = {}, ...entries } = readJson(text, z.record(z.string(), z.unknown()), "the header");
  return {
    metadata: conforming(__metadata__, z.record(z.string(), z.string()), "the metadata"),
    readTensors: () => readTensors(entries, bytes.subarray(8 + length)),
  };
}

function readTensors(entries: Record<string, unknown>, body: Uint8Array): Map<string, StoredTensor> {
  const listed = Object.entries(entries)
    .map(([name, entry]) => ({ name, ...conforming(entry, tensorEntry, name) }))
    .sort(({ data_offsets: a }, { data_offsets: b }) => a[0] - b[0] || a[1] - b[1]);
  const tensors = new Map<string, StoredTensor>();
  let at = 0;
  for (const { name, shape, data_offsets } of listed) {
    const [start, end] = data_offsets;
    if (start !== at || end - start !== shape.reduce((a, b) => a * b, BYTES)) throw damaged(`${name} is out of place`);
    if (end > body.length) throw damaged(`it ends inside ${name}`);
    // A copy, since the bytes need not be aligned.
    tensors.set(name, { shape, data: new Float64Array(new Uint8Array(body.subarray(start, end)).buffer) });
    at = end;
  }
  if (at < body.length) throw damaged(`${body.length - at} bytes follow its last tensor`);
  return tensors;
}
