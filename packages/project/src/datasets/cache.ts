import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeAtomically } from "@swimlab/data-io";
import type { Dataset } from "@swimlab/plugin-api";
import envPaths from "env-paths";

const DIGEST_BYTES = 32;
const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest();

const cacheFolder = () => join(process.env.SWIMLAB_CACHE || envPaths("swimlab", { suffix: "" }).cache, "datasets");

/**
 * Keeps a dataset on disk behind its checksum. Processes that race each rename a whole file into place, and a
 * cache that cannot be read or written only costs time.
 */
export async function cached(key: string, generate: () => Dataset | Promise<Dataset>): Promise<Dataset> {
  const file = join(cacheFolder(), `${key}.bin`);
  const stored = await read(file).catch(() => undefined);
  if (stored) return stored;
  const dataset = await generate();
  await write(file, dataset).catch(() => {});
  return dataset;
}

async function read(file: string): Promise<Dataset | undefined> {
  const bytes = await readFile(file);
  const body = bytes.subarray(DIGEST_BYTES);
  return digest(body).equals(bytes.subarray(0, DIGEST_BYTES)) ? deserialize(body) : undefined;
}

async function write(file: string, dataset: Dataset): Promise<void> {
  const body = serialize(dataset);
  await mkdir(cacheFolder(), { recursive: true });
  await writeAtomically(file, Buffer.concat([digest(body), body]));
}
