// Data files travel through Redis in chunks, which keeps each value far below its limit of 512 MB.
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { Redis } from "ioredis";
import { RETENTION_SECONDS } from "./keys.ts";

const CHUNK_BYTES = 4 * 2 ** 20;

/** A file's count of chunks goes last, so one that has it is whole. */
export async function upload(redis: Redis, hash: string, key: string, path: string): Promise<void> {
  if (await redis.hexists(hash, key)) return;
  let count = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    await redis.hset(hash, `${key}:${count++}`, chunk);
    await redis.expire(hash, RETENTION_SECONDS);
  }
  await redis.hset(hash, key, count);
}

export async function download(redis: Redis, hash: string, key: string, path: string): Promise<void> {
  async function field(name: string): Promise<Buffer> {
    const bytes = await redis.hgetBuffer(hash, name);
    if (!bytes) throw new Error("a data file is missing from the queue");
    return bytes;
  }
  async function* chunks() {
    const count = Number(await field(key));
    for (let i = 0; i < count; i++) yield await field(`${key}:${i}`);
  }
  await writeFile(path, chunks());
}
