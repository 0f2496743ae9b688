// What lives where in Redis.
import type { Json } from "@swimlab/plugin-api";

export const PREFIX = "swimlab";

/** A sorted set of sweeps' ids, oldest first. */
export const OFFERS = `${PREFIX}:offers`;

/** How long an interrupted sweep's results and files wait for it to resume. */
export const RETENTION_SECONDS = 7 * 24 * 3600;

/** How often a worker looks for changes: prompt beside a trial, and no load on Redis. */
export const POLL_MS = 250;

/** Beside these, BullMQ keeps the sweep's tasks in a queue named by its id. */
export const keysOf = (id: string) => ({
  /** A `StoredOffer`. It expires unless the sweep keeps renewing it. */
  offer: `${PREFIX}:offer:${id}`,
  /** A hash by task. Unlike a job's return value, an entry needs no lock, so a result outlives a restart of Redis. */
  results: `${PREFIX}:results:${id}`,
  /** A list of what workers have to tell the sweep. */
  messages: `${PREFIX}:news:${id}`,
  files: `${PREFIX}:files:${id}`,
});

export interface StoredOffer {
  readonly terms: Json;
  /** Milliseconds of silence after which a worker, or the sweep, counts as gone. */
  readonly lock: number;
}
