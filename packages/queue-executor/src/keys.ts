// What lives where in Redis.
import type { Json } from "@swimlab/plugin-api";

export const PREFIX = "swimlab";

/** A sorted set of sweeps' ids, oldest first. */
export const OFFERS = `${PREFIX}:offers`;

/** How long an interrupted sweep's results and files wait for it to resume, in seconds. */
export const KEEP = 7 * 24 * 3600;

/** Beside these, BullMQ keeps the sweep's tasks in a queue named by its id. */
export const keysOf = (id: string) => ({
  /** A `Posting`. It expires unless the sweep keeps renewing it. */
  offer: `${PREFIX}:offer:${id}`,
  /** A hash by task. Unlike a job's return value, an entry needs no lock, so a result outlives a restart of Redis. */
  results: `${PREFIX}:results:${id}`,
  /** A list of what workers have to tell the sweep. */
  news: `${PREFIX}:news:${id}`,
  files: `${PREFIX}:files:${id}`,
});

export interface Posting {
  readonly terms: Json;
  /** Milliseconds of silence after which a worker, or the sweep, counts as gone. */
  readonly lock: number;
}
