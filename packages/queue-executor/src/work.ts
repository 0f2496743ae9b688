import { addAbortListener } from "node:events";
import type { Engagement, Task } from "@swimlab/plugin-api";
import { type Job, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { pause } from "./connection.ts";
import { keysOf, POLL_MS, PREFIX, RETENTION_SECONDS } from "./keys.ts";

/** A task that was under way on more workers than this when they died is taken to be what kills them. */
const MAX_STALLS = 2;

/** Does a sweep's tasks until the sweep is gone. Rejects if a task does, after handing that task back. */
export async function workFor(redis: Redis, id: string, lock: number, engagement: Engagement, signal: AbortSignal) {
  const keys = keysOf(id);
  const fault = new AbortController();
  let running = 0;

  async function perform(job: Job<Task>, token?: string): Promise<void> {
    running++;
    try {
      if (await redis.hexists(keys.results, job.data.id)) return;
      const result = await engagement.run(job.data);
      await redis.hset(keys.results, job.data.id, JSON.stringify(result));
      await redis.expire(keys.results, RETENTION_SECONDS);
    } catch (error) {
      fault.abort(error);
      await worker.pause(true);
      await job.moveToWait(token).catch(() => {});
      throw new WaitingError();
    } finally {
      running--;
    }
  }

  const worker: Worker<Task> = new Worker(id, perform, {
    connection: redis,
    prefix: PREFIX,
    concurrency: engagement.concurrency,
    lockDuration: lock,
    stalledInterval: lock,
    maxStalledCount: MAX_STALLS,
    runRetryDelay: POLL_MS,
  });
  // `withRedis` reports a lost connection, and a lost lock at worst makes a task run twice.
  worker.on("error", () => {});
  // Closing the engagement fails its tasks, which hands them back. While Redis is away, only a forced close returns.
  using _ = addAbortListener(signal, () => {
    engagement.close();
    if (redis.status !== "ready") worker.close(true).catch(() => {});
  });

  // After a restart of Redis the offer is missing for a moment, which is no reason to leave in mid-trial.
  let seen = Date.now();
  while (!signal.aborted && !fault.signal.aborted) {
    const asked = Date.now();
    if (await redis.exists(keys.offer)) seen = Date.now();
    else if (running === 0 || asked - seen > lock) break;
    await pause(POLL_MS, signal);
  }
  await worker.close();
  fault.signal.throwIfAborted();
}
