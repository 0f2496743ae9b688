import { hostname } from "node:os";
import type { Accept, ExecutorContext } from "@swimlab/plugin-api";
import type { Redis } from "ioredis";
import { messageOf, pause, withRedis } from "./connection.ts";
import { download } from "./files.ts";
import { keysOf, OFFERS, POLL_MS, RETENTION_SECONDS, type StoredOffer } from "./keys.ts";
import { workFor } from "./work.ts";

/** Takes the oldest sweep that it accepts, stays until that ends, and looks for the next. */
export const serve = (accept: Accept, context: ExecutorContext): Promise<void> =>
  withRedis(context, async (redis) => {
    const { signal, note, url } = context;
    /** When to consider a sweep again that was refused: its files may be back, or the code brought up to date. */
    const postponed = new Map<string, number>();
    note(`waiting for sweeps at ${url.host}`);
    while (!signal.aborted) {
      for (const id of await redis.zrange(OFFERS, "0", "-1")) {
        const text = await redis.get(keysOf(id).offer);
        if (text === null) postponed.delete(id);
        if (text === null || signal.aborted || Date.now() < (postponed.get(id) ?? 0)) continue;
        const offer: StoredOffer = JSON.parse(text);
        if (!(await consider(redis, id, offer, accept, context))) postponed.set(id, Date.now() + offer.lock);
      }
      await pause(POLL_MS, signal);
    }
  });

/** False if this worker refused the sweep, at once or on the way. */
async function consider(redis: Redis, id: string, offer: StoredOffer, accept: Accept, context: ExecutorContext) {
  const keys = keysOf(id);
  const name = `worker ${hostname()}:${process.pid}`;
  const tell = (message: string) =>
    redis.multi().rpush(keys.messages, `${name} ${message}`).expire(keys.messages, RETENTION_SECONDS).exec();
  try {
    const engagement = await accept({ id, terms: offer.terms }, (key, path) => download(redis, keys.files, key, path));
    try {
      await tell(`joins, for ${engagement.concurrency} at a time`);
      await workFor(redis, id, offer.lock, engagement, context.signal);
    } finally {
      await engagement.close();
    }
    return true;
  } catch (error) {
    if (context.signal.aborted) return true;
    context.note(`refusing a sweep: ${messageOf(error)}`);
    await tell(`refuses: ${messageOf(error)}`);
    return false;
  }
}
