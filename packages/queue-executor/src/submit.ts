import { blocks, InputError } from "@swimlab/core-tensor";
import type { ExecutorContext, Submission, Task } from "@swimlab/plugin-api";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { pause, withRedis } from "./connection.ts";
import { upload } from "./files.ts";
import { keysOf, OFFERS, PREFIX, type StoredOffer } from "./keys.ts";

/** Shorter than the workers', since the user waits for these results. */
const POLL_MS = 100;
/** Tasks or results in one command, which blocks Redis while it runs. */
const BATCH = 500;
const DEFAULT_LOCK_SECONDS = 30;

/** The URL's `?lock=SECONDS`, in milliseconds. */
function lockOf({ searchParams }: URL): number {
  const unknown = [...searchParams.keys()].some((key) => key !== "lock");
  const seconds = Number(searchParams.get("lock") ?? DEFAULT_LOCK_SECONDS);
  if (unknown || !(seconds >= 1 && seconds <= 86_400)) {
    throw new InputError("the only setting in a queue's URL is ?lock=SECONDS, from 1 to 86400");
  }
  return Math.round(1000 * seconds);
}

export function submit(submission: Submission, context: ExecutorContext): Promise<void> {
  const offer: StoredOffer = { terms: submission.terms, lock: lockOf(context.url) };
  return withRedis(context, async (redis) => {
    await using sweep = openSweep(redis, submission, offer);
    context.note(`waiting for workers at ${context.url.host}`);
    // Results that came in while the sweep was interrupted, before their tasks could be queued again.
    await sweep.collect();
    while (sweep.outstanding.size > 0 && !context.signal.aborted) {
      await sweep.keepPosted();
      for (const message of await sweep.takeMessages()) context.note(message);
      if ((await sweep.collect()) === 0) await pause(POLL_MS, context.signal);
    }
  });
}

/** The sweep's side. It alone knows what is outstanding, so it can restore whatever Redis forgets. */
function openSweep(redis: Redis, { id, tasks, files, onResult, onLost }: Submission, offer: StoredOffer) {
  const keys = keysOf(id);
  const queue = new Queue(id, { connection: redis, prefix: PREFIX }).on("error", () => {});
  const outstanding = new Map(tasks.map((task) => [task.id, task]));
  let posted = false;
  redis.on("ready", () => {
    posted = false;
  });

  /** Adding a task that the queue still holds changes nothing. */
  async function post(): Promise<void> {
    posted = true;
    for (const [key, path] of Object.entries(files)) await upload(redis, keys.files, key, path);
    const jobs = [...outstanding.values()].map((task) => ({
      name: "task",
      data: task,
      opts: { jobId: task.id, removeOnComplete: true },
    }));
    for (const [start, count] of blocks(jobs.length, BATCH)) await queue.addBulk(jobs.slice(start, start + count));
    await redis.set(keys.offer, JSON.stringify(offer), "PX", offer.lock);
    await redis.zadd(OFFERS, "NX", Date.now(), id);
  }

  async function keepPosted(): Promise<void> {
    const renewed = await redis.pexpire(keys.offer, offer.lock);
    // In this order, a task that ends between the two questions is not taken for a lost one.
    const inFlight = (await queue.getJobCountByTypes("waiting", "active", "failed")) + (await redis.hlen(keys.results));
    if (!posted || !renewed || inFlight === 0) await post();
  }

  async function end(taskId: string, report: (task: Task) => Promise<void>): Promise<void> {
    const task = outstanding.get(taskId);
    if (task) await report(task);
    outstanding.delete(taskId);
  }

  async function collect(): Promise<number> {
    const ended = (await redis.hkeys(keys.results)).slice(0, BATCH);
    const results = ended.length > 0 ? await redis.hmget(keys.results, ...ended) : [];
    await Promise.all(results.map((text, i) => text && end(ended[i], (task) => onResult(task, JSON.parse(text)))));
    if (ended.length > 0) await redis.hdel(keys.results, ...ended);
    for (const job of await queue.getFailed(0, BATCH)) {
      await end(String(job.id), (task) => onLost(task, `the queue gave up on it: ${job.failedReason}`));
      await job.remove();
    }
    return ended.length;
  }

  async function takeMessages(): Promise<string[]> {
    const messages = await redis.lrange(keys.messages, 0, -1);
    if (messages.length > 0) await redis.ltrim(keys.messages, messages.length, -1);
    return messages;
  }

  /** An unfinished sweep leaves its files, and the results still to come, for when it resumes. */
  async function withdraw(): Promise<void> {
    await redis.del(keys.offer);
    await redis.zrem(OFFERS, id);
    if (outstanding.size > 0) await queue.drain();
    else await Promise.all([queue.obliterate({ force: true }), redis.del(...Object.values(keys))]);
    await queue.close();
  }

  return { outstanding, keepPosted, collect, takeMessages, [Symbol.asyncDispose]: withdraw };
}
