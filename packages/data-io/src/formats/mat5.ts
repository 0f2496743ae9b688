import { createInflate } from "node:zlib";
import { checkLimit } from "../limits.ts";
import { type StoredArray, sizeOf, unreadableArray } from "../stored-array.ts";
import { bytesIn, type NumberType, unpacked } from "./binary-numbers.ts";
import { ByteReader, type Bytes, CHUNK_BYTES, fileBytes, inflated, withReader } from "./bytes.ts";

// The codes of MathWorks' "MAT-File Format", tables 1-1 (data types) and 1-3 (array classes).
const MATRIX = 14;
const COMPRESSED = 15;
const STORAGE: Record<number, NumberType> = {
  1: "int8",
  2: "uint8",
  3: "int16",
  4: "uint16",
  5: "int32",
  6: "uint32",
  7: "float32",
  9: "float64",
  12: "int64",
  13: "uint64",
};
const CLASSES =
  ", cell, struct, object, char, sparse, float64, float32, int8, uint8, int16, uint16, int32, uint32, int64, uint64".split(
    ", ",
  );
const STRUCT = 2;
const FIRST_NUMERIC = 6;
const COMPLEX_FLAG = 0x800;

const HEADER_BYTES = 128;
/** Deflate cannot compress by more. */
const BEST_RATIO = 1032;

/** One top-level variable, as a stream that starts at its tag. */
interface Element {
  readonly file: string;
  readonly littleEndian: boolean;
  readonly maxLength: number;
  bytes(): Bytes;
}

/** The numeric arrays of a MAT file up to version 7, with the fields of a struct as `name.field`. */
export async function mat5Arrays(file: string, fileLength: number, header: Buffer): Promise<StoredArray[]> {
  const littleEndian = header.toString("latin1", 126, 128) === "IM";
  const arrays: StoredArray[] = [];
  for (let at = HEADER_BYTES; at < fileLength; ) {
    const start = at;
    const { type, length } = await withReader(fileBytes(file, start, 8), (reader) => readTag(reader, littleEndian));
    at += 8 + length;
    if (at > fileLength) throw new Error("a variable runs past the end");
    const compressed = type === COMPRESSED;
    const bytes = () =>
      compressed
        ? inflated(fileBytes(file, start + 8, length), createInflate({ chunkSize: CHUNK_BYTES / 4 }))
        : fileBytes(file, start, 8 + length);
    const element = { file, littleEndian, bytes, maxLength: compressed ? BEST_RATIO * length : length };
    await withReader(bytes(), (reader) => listMatrix(reader, element, arrays));
  }
  // An unnamed variable holds the private data of MATLAB's objects.
  return arrays.filter(({ name }) => name !== "");
}

/** Adds the arrays of the matrix element at the reader's position, and returns where that element ends. */
async function listMatrix(reader: ByteReader, element: Element, arrays: StoredArray[], path?: string): Promise<number> {
  const { file, littleEndian } = element;
  const tag = await readTag(reader, littleEndian);
  if (tag.type !== MATRIX || tag.length > element.maxLength) throw new Error("a variable has a malformed tag");
  if (tag.length === 0) return tag.end;
  checkLimit(file, arrays.length + 1, "arrays");

  const [flags] = words(await readSmall(reader, littleEndian), littleEndian);
  const code = flags & 0xff;
  // Tables, strings and other modern objects have a name but no dimensions.
  const shape = code in CLASSES ? words(await readSmall(reader, littleEndian), littleEndian) : [];
  const ownName = (await readSmall(reader, littleEndian)).toString();
  const name = path ?? ownName;

  if (code === STRUCT && sizeOf(shape) === 1) {
    checkLimit(`${file}: a struct, once decompressed,`, tag.length / 8, "values");
    let next = 0;
    for (const field of await readFieldNames(reader, littleEndian)) {
      if (next > 0) await reader.skipTo(next);
      next = await listMatrix(reader, element, arrays, `${name}.${field}`);
    }
  } else if (code >= FIRST_NUMERIC && code in CLASSES) {
    if (sizeOf(shape) > tag.length) throw new Error(`${name} is shorter than its dimensions say`);
    const start = reader.position;
    const complex = (flags & COMPLEX_FLAG) !== 0;
    arrays.push({
      file,
      name,
      shape,
      type: complex ? `complex ${CLASSES[code]}` : CLASSES[code],
      kind: complex ? "complex" : "real",
      columnMajor: true,
      read: ({ imaginary = false }) => readPart(element, start, sizeOf(shape), imaginary),
    });
  } else {
    arrays.push(unreadableArray(file, name, shape, CLASSES[code] || "object"));
  }
  return tag.end;
}

/** The imaginary part follows the real one. Each may be stored in a narrower type than its class. */
async function* readPart({ bytes, littleEndian }: Element, start: number, count: number, imaginary: boolean) {
  await using reader = new ByteReader(bytes());
  await reader.skipTo(start);
  if (imaginary) await reader.skipTo((await readTag(reader, littleEndian)).end);
  const tag = await readTag(reader, littleEndian);
  const type = STORAGE[tag.type];
  if (!type || tag.length !== count * bytesIn(type)) throw new Error("an array's data does not match its dimensions");
  const stride = bytesIn(type);
  yield* unpacked(reader.items(count, stride), { type, littleEndian, offset: 0, stride });
  await reader.drain();
}

/** Data of up to four bytes shares eight with its tag; other data is padded to a multiple of eight. */
async function readTag(reader: ByteReader, littleEndian: boolean) {
  const [first] = words(await reader.take(4), littleEndian);
  if (first >>> 16) return { type: first & 0xffff, length: first >>> 16, end: reader.position + 4 };
  const [length] = words(await reader.take(4), littleEndian);
  return { type: first, length, end: reader.position + 8 * Math.ceil(length / 8) };
}

/** The data of an element that describes an array: its flags, dimensions or names. */
async function readSmall(reader: ByteReader, littleEndian: boolean): Promise<Buffer> {
  const { length, end } = await readTag(reader, littleEndian);
  if (length > 1 << 20) throw new Error("a variable's description is too long");
  const data = await reader.take(length);
  await reader.skipTo(end);
  return data;
}

async function readFieldNames(reader: ByteReader, littleEndian: boolean): Promise<string[]> {
  const [width] = words(await readSmall(reader, littleEndian), littleEndian);
  const names = await readSmall(reader, littleEndian);
  const length = width > 0 ? Math.floor(names.length / width) : 0;
  return Array.from({ length }, (_, i) => names.toString("utf8", i * width, (i + 1) * width).split("\0")[0]);
}

const words = (bytes: Buffer, littleEndian: boolean): number[] =>
  Array.from({ length: bytes.length >> 2 }, (_, i) =>
    littleEndian ? bytes.readUInt32LE(4 * i) : bytes.readUInt32BE(4 * i),
  );
