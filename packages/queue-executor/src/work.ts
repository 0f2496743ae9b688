import { addAbortListener } from "node:events";
import type { Engagement, Task } from "@swimlab/plugin-api";
import { type Job, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { pause } from "./connection.ts";
import { KEEP, keysOf, PREFIX } from "./keys.ts";

const POLL = 250;
/** A task that was under way on more workers than this when they vanished is taken for the cause. */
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
      await redis.expire(keys.results, KEEP);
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
    runRetryDelay: POLL,
  });
  // Lost connections and locks: the connection reports the first, and the second costs at most a repeat.
  worker.on("error", () => {});
  // Ending the trials hands them back. Without Redis nothing below would move, and the process could not end.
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
    await pause(POLL, signal);
  }
  await worker.close();
  fault.signal.throwIfAborted();
}
