import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@swimlab/core-tensor";
import type { ExecutorContext } from "@swimlab/plugin-api";
import { Redis } from "ioredis";

/** Milliseconds between attempts to reconnect, and that tidying up may take after an interruption. */
const [RETRY_MS, GRACE_MS] = [500, 2000];

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || ((error as NodeJS.ErrnoException).code ?? error.name) : String(error);

/** Waits, unless the signal comes first. */
export const pause = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  setTimeout(milliseconds, undefined, { signal }).catch(() => {});

function decoded(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw new InputError("in the queue's URL, write % as %25");
  }
}

function optionsOf(url: URL) {
  const db = Number(url.pathname.slice(1));
  // Not quoted: with a bare / in a password, the path is the rest of that password.
  if (!Number.isInteger(db) || db < 0 || url.hash) {
    throw new InputError("the queue's URL must be redis://[user:password@]host[:port][/database], percent-encoded");
  }
  return {
    host: url.hostname.replace(/^\[(.*)\]$/, "$1") || "localhost",
    port: Number(url.port || 6379),
    username: decoded(url.username),
    password: decoded(url.password) ?? process.env.SWIMLAB_QUEUE_PASSWORD,
    tls: url.protocol === "rediss:" ? {} : undefined,
    db,
  };
}

/**
 * Does some work with a connection. The first attempt to connect must succeed; after that, commands wait for
 * as long as Redis is away. Errors pass as text alone, since the client's own carry the password among their fields.
 */
export async function withRedis({ url, signal, note }: ExecutorContext, work: (redis: Redis) => Promise<void>) {
  const options = optionsOf(url);
  const place = `Redis at ${url.host}`;
  const explain = (error: unknown) => {
    const message = messageOf(error);
    return options.password ? message.replaceAll(options.password, "***") : message;
  };
  const redis = new Redis({ ...options, maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  redis.on("error", () => {});
  try {
    await once(redis, "ready", { signal }).catch((error) => {
      if (!signal.aborted) throw new InputError(`cannot connect to ${place}: ${explain(error)}`);
    });
    if (signal.aborted) return;
    let connected = true;
    redis.on("reconnecting", () => {
      if (connected) note(`lost ${place}; waiting for it`);
      connected = false;
    });
    redis.on("ready", () => {
      note(`${place} is back`);
      connected = true;
    });
    const overdue = once(signal, "abort").then(() =>
      setTimeout(GRACE_MS, undefined, { ref: redis.status !== "ready" }),
    );
    await Promise.race([work(redis), overdue]).catch((error) => {
      if (!signal.aborted) throw new InputError(`${place}: ${explain(error)}`);
    });
  } finally {
    redis.disconnect();
  }
}
