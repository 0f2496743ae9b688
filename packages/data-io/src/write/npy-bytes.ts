/** A multiple of 64, as the format asks, and fixed so that a streamed file's header can be written last. */
export const NPY_HEADER_BYTES = 128;

export function npyHeader(dtype: string, shape: readonly number[]): Buffer {
  const dictionary = `{'descr': '${dtype}', 'fortran_order': False, 'shape': (${shape.map((n) => `${n},`).join(" ")}), }`;
  const header = Buffer.from(`${`\x93NUMPY\x01\0\0\0${dictionary}`.padEnd(NPY_HEADER_BYTES - 1)}\n`, "latin1");
  header.writeUInt16LE(NPY_HEADER_BYTES - 10, 8);
  return header;
}

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

export function* npyNumbers(values: Float64Array | Int32Array, shape = [values.length]): Generator<Buffer> {
  yield npyHeader(values instanceof Int32Array ? "<i4" : "<f8", shape);
  for (let start = 0; start < values.length; start += 1 << 17) yield bytesOf(values.subarray(start, start + (1 << 17)));
}

/** NumPy's strings are UTF-32, padded with zeros to one width. */
export function npyTexts(texts: readonly string[]): Buffer[] {
  const width = Math.max(1, ...texts.map(({ length }) => length));
  const codes = new Uint32Array(texts.length * width);
  for (const [i, text] of texts.entries())
    codes.set(
      Array.from(text, (letter) => letter.codePointAt(0) ?? 0),
      i * width,
    );
  return [npyHeader(`<U${width}`, [texts.length]), bytesOf(codes)];
}
