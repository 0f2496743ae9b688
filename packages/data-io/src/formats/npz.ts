import { crc32, createInflateRaw } from "node:zlib";
import { InputError } from "@swimlab/core-tensor";
import yauzl from "yauzl";
import { checkLimit } from "../limits.ts";
import type { StoredArray } from "../stored-array.ts";
import { type Bytes, CHUNK_BYTES, fileBytes, inflated } from "./bytes.ts";
import { npyArrays } from "./npy.ts";

const DEFLATE = 8;

export async function npzArrays(file: string): Promise<StoredArray[]> {
  const zip = await yauzl.openPromise(file, { autoClose: false });
  try {
    checkLimit(file, zip.entryCount, "arrays");
    const arrays: StoredArray[] = [];
    for await (const entry of zip.eachEntry()) {
      if (!entry.fileName.endsWith(".npy")) continue;
      if (!entry.canDecodeFileData()) throw new Error(`${entry.fileName} is encrypted or has an unknown compression`);
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const bytes = () => memberBytes(file, entry, fileDataStart);
      arrays.push(
        ...(await npyArrays({ file, name: entry.fileName.slice(0, -4), length: entry.uncompressedSize, bytes })),
      );
    }
    if (arrays.length === 0) {
      throw new InputError(`${file} is a zip archive with no NumPy arrays; if it is a spreadsheet, save it as CSV`);
    }
    return arrays;
  } finally {
    zip.close();
  }
}

async function* memberBytes(file: string, entry: yauzl.Entry, start: number): Bytes {
  const stored = fileBytes(file, start, entry.compressedSize);
  const bytes =
    entry.compressionMethod === DEFLATE ? inflated(stored, createInflateRaw({ chunkSize: CHUNK_BYTES / 4 })) : stored;
  let checksum = 0;
  let length = 0;
  for await (const chunk of bytes) {
    checksum = crc32(chunk, checksum);
    length += chunk.length;
    if (length > entry.uncompressedSize) throw new Error(`${entry.fileName} is longer than the archive says`);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
}
