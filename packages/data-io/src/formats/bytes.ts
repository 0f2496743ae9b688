import { createReadStream } from "node:fs";
import { pipeline, type Transform } from "node:stream";
import { buffer } from "node:stream/consumers";

export type Bytes = AsyncIterable<Buffer>;

/** Large enough that the awaits between reads cost nothing. */
export const CHUNK_BYTES = 1 << 20;

export async function* fileBytes(file: string, start = 0, length = Infinity): Bytes {
  if (length > 0) yield* createReadStream(file, { start, end: start + length - 1, highWaterMark: CHUNK_BYTES });
}

/** Fewer, if the file is shorter. */
export const firstBytes = (file: string, length: number): Promise<Buffer> => buffer(fileBytes(file, 0, length));

/** Decompresses only as far as is read, so a false size in a header costs nothing. */
export async function* inflated(bytes: Bytes, inflater: Transform): Bytes {
  // A failure destroys the inflater, and so reaches whoever iterates over it.
  yield* pipeline(bytes, inflater, () => {});
}

/** Takes exact numbers of bytes from a stream. */
export class ByteReader implements AsyncDisposable {
  position = 0;
  private readonly chunks: AsyncIterator<Buffer>;
  private rest: Buffer = Buffer.alloc(0);

  constructor(bytes: Bytes) {
    this.chunks = bytes[Symbol.asyncIterator]();
  }

  async take(length: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    for (const end = this.position + length; this.position < end; ) parts.push(await this.upTo(end - this.position));
    return parts.length === 1 ? parts[0] : Buffer.concat(parts);
  }

  async skipTo(position: number): Promise<void> {
    if (position < this.position) throw new Error("its parts overlap");
    while (this.position < position) await this.upTo(position - this.position);
  }

  /** `count` items of `size` bytes, many at a time. */
  async *items(count: number, size: number): Bytes {
    for (let left = count; left > 0; ) {
      const taken = Math.min(left, Math.max(1, Math.floor(this.rest.length / size)));
      yield await this.take(taken * size);
      left -= taken;
    }
  }

  /** Reads on to the end, where a compressed stream has its checksum. */
  async drain(): Promise<void> {
    while (!(await this.chunks.next()).done);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.chunks.return?.();
  }

  private async upTo(length: number): Promise<Buffer> {
    if (this.rest.length === 0) {
      const { done, value } = await this.chunks.next();
      if (done) throw new Error("the data ends early");
      this.rest = value;
    }
    const part = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(part.length);
    this.position += part.length;
    return part;
  }
}

export async function withReader<Result>(bytes: Bytes, use: (reader: ByteReader) => Promise<Result>): Promise<Result> {
  await using reader = new ByteReader(bytes);
  return await use(reader);
}

/** The items that start at `position`, from a stream that is then checked to its end. */
export async function* itemsAt(bytes: Bytes, position: number, count: number, size: number): Bytes {
  await using reader = new ByteReader(bytes);
  await reader.skipTo(position);
  yield* reader.items(count, size);
  await reader.drain();
}
