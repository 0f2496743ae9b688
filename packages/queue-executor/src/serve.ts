import { hostname } from "node:os";
import type { Accept, ExecutorContext } from "@swimlab/plugin-api";
import type { Redis } from "ioredis";
import { messageOf, pause, withRedis } from "./connection.ts";
import { download } from "./files.ts";
import { KEEP, keysOf, OFFERS, type Posting } from "./keys.ts";
import { workFor } from "./work.ts";

const POLL = 250;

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
        const posting: Posting = JSON.parse(text);
        if (!(await consider(redis, id, posting, accept, context))) postponed.set(id, Date.now() + posting.lock);
      }
      await pause(POLL, signal);
    }
  });

/** False if this worker refused the sweep, at once or on the way. */
async function consider(redis: Redis, id: string, posting: Posting, accept: Accept, context: ExecutorContext) {
  const keys = keysOf(id);
  const tell = (news: string) =>
    redis.multi().rpush(keys.news, `worker ${hostname()}:${process.pid} ${news}`).expire(keys.news, KEEP).exec();
  try {
    const engagement = await accept({ id, terms: posting.terms }, (key, path) =>
      download(redis, keys.files, key, path),
    );
    try {
      await tell(`joins, for ${engagement.concurrency} at a time`);
      await workFor(redis, id, posting.lock, engagement, context.signal);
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
