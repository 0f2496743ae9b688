import { sum } from "@swimlab/core-tensor";
import { checkLimit } from "../limits.ts";
import { type ReadRequest, type StoredArray, sizeOf, unreadableArray } from "../stored-array.ts";
import { isNumberType, unpacked } from "./binary-numbers.ts";
import { type ByteReader, type Bytes, itemsAt, withReader } from "./bytes.ts";

/** One .npy stream: a file, or a member of an archive. */
export interface NpySource {
  readonly file: string;
  readonly name: string;
  readonly anonymous?: boolean;
  readonly length: number;
  bytes(): Bytes;
}

/** A dtype such as "<f8", named if it is a field of a record. */
interface Field {
  readonly name?: string;
  readonly littleEndian: boolean;
  readonly code: string;
  readonly size: number;
}

const FAMILIES: Record<string, string> = { f: "float", c: "float", i: "int", u: "uint", b: "uint" };

/** One array, or one for each field of a record array. */
export async function npyArrays(source: NpySource): Promise<StoredArray[]> {
  const { file } = source;
  const { shape, columnMajor, fields, start } = await withReader(source.bytes(), readHeader);
  if (fields === undefined) return [unreadableArray(file, source.name, shape, "pickled objects or nested records")];
  const stride = sum(fields.map(({ size }) => size));
  checkLimit(`${file}: each item of ${source.name}`, stride, "lineBytes", "bytes");
  if (start + sizeOf(shape) * stride > source.length) throw new Error(`${source.name} is shorter than its header says`);
  const items = () => itemsAt(source.bytes(), start, sizeOf(shape), stride);

  let end = 0;
  return fields.map(({ name = source.name, littleEndian, code, size }): StoredArray => {
    const offset = end;
    end += size;
    const array = { file, name, shape, columnMajor, anonymous: source.anonymous && fields[0].name === undefined };
    if ((code === "U" || code === "S") && size > 0) {
      const decode = code === "S" ? (bytes: Buffer) => bytes.toString() : (bytes: Buffer) => utf32(bytes, littleEndian);
      const read = (request: ReadRequest) =>
        texts(items(), stride, (item) => decode(item.subarray(offset, offset + size)), request);
      return { ...array, type: "text", kind: "text", read };
    }
    const complex = code === "c";
    const type = `${FAMILIES[code]}${complex ? 4 * size : 8 * size}`;
    if (!isNumberType(type)) return unreadableArray(file, name, shape, `dtype ${code}${size}`);
    return {
      ...array,
      type: complex ? `complex${8 * size}` : type,
      kind: complex ? "complex" : "real",
      read: ({ imaginary }) =>
        unpacked(items(), { type, littleEndian, stride, offset: offset + (imaginary ? size / 2 : 0) }),
    };
  });
}

/** After the magic string, the version and a length comes a Python dictionary of descr, fortran_order and shape. */
async function readHeader(reader: ByteReader) {
  const opening = await reader.take(8);
  if (opening.toString("latin1", 0, 6) !== "\x93NUMPY") throw new Error("an array has no .npy header");
  const lengthBytes = opening[6] === 1 ? 2 : 4;
  const length = (await reader.take(lengthBytes)).readUIntLE(0, lengthBytes);
  if (length > 1 << 20) throw new Error("an array's header is too long");
  const header = (await reader.take(length)).toString(opening[6] < 3 ? "latin1" : "utf8");
  const descr = /'descr':\s*('[^']*'|\[.*\])/.exec(header)?.[1];
  const order = /'fortran_order':\s*(True|False)/.exec(header)?.[1];
  const shape = /'shape':\s*\(([\d\sL,]*)\)/.exec(header)?.[1];
  if (!descr || !order || shape === undefined) throw new Error("an array's header is malformed");
  return {
    shape: (shape.match(/\d+/g) ?? []).map(Number),
    columnMajor: order === "True",
    fields: fieldsOf(descr),
    start: reader.position,
  };
}

/** `'<f8'` or `[('x', '<f8'), ('u', '<f4')]`; nothing for objects and nested records. */
function fieldsOf(descr: string): Field[] | undefined {
  const matches = [...descr.matchAll(/(?:^|\('([^']*)', )'([<>|=])([a-zA-NP-Z])(\d+)(?:\[\w+\])?'(?:\)|$)/g)];
  const rest = matches.reduce((text, [match]) => text.replace(match, ""), descr);
  if (matches.length === 0 || !/^[[\], ]*$/.test(rest)) return undefined;
  return matches.map(([, name, order, code, size]) => ({
    name,
    littleEndian: order !== ">",
    code,
    size: Number(size) * (code === "U" ? 4 : 1),
  }));
}

async function* texts(chunks: Bytes, stride: number, decode: (item: Buffer) => string, { onText }: ReadRequest) {
  let position = 0;
  for await (const bytes of chunks) {
    yield Float64Array.from({ length: bytes.length / stride }, (_, i) =>
      onText(decode(bytes.subarray(i * stride)).replaceAll("\0", ""), position++),
    );
  }
}

function utf32(bytes: Buffer, littleEndian: boolean): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 4) {
    text += String.fromCodePoint(littleEndian ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at));
  }
  return text;
}
