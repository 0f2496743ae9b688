import crc32 from "crc-32";
import type { StoredTensor } from "./safetensors.ts";

const byName = <T>(entries: Iterable<[string, T]>) => [...entries].sort(([a], [b]) => (a < b ? -1 : 1));

/**
 * CRC-32, as zlib computes it, of the metadata's texts and then the tensors' bytes, each in the order of their names.
 * It does not depend on the file's layout, so it survives a program that only rewrites that.
 */
export function checksumOf(metadata: Record<string, string>, tensors: ReadonlyMap<string, StoredTensor>): string {
  const parts = [
    ...byName(Object.entries(metadata)).map(([, text]) => new TextEncoder().encode(text)),
    ...byName(tensors).map(([, { data }]) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength)),
  ];
  return String(parts.reduce((sum, bytes) => crc32.buf(bytes, sum), 0) >>> 0);
}
