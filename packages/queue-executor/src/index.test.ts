import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import plugin from "./index.ts";
import { hasRedis, PASSWORD, startRedis } from "./redis.fixture.ts";

const [executor] = plugin.executors;
const until = (condition) => vi.waitUntil(condition, { timeout: 50_000, interval: 20 });
const square = async ({ payload }) => payload ** 2;

/** Runs one side of the queue until it ends, is stopped, or the test is over. */
function start(url, run) {
  const [controller, notes] = [new AbortController(), []];
  const ended = (async () => run({ url: new URL(url), signal: controller.signal, note: (note) => notes.push(note) }))();
  const stop = () => {
    controller.abort();
    return ended;
  };
  onTestFinished(() => stop().catch(() => {}));
  return { ended, stop, notes, noted: (text) => until(() => notes.some((note) => note.includes(text))) };
}

/** A sweep whose tasks are the numbers from 0. */
function submit(url, count, more = {}) {
  const tasks = Array.from({ length: count }, (_, i) => ({ id: `task-${i}`, payload: i }));
  const [results, lost] = [[], []];
  const onResult = async ({ payload }, result) => results.push([payload, result]);
  const onLost = async ({ payload }, reason) => lost.push([payload, reason]);
  const submission = { id: "sweep", terms: { code: 1 }, tasks, files: {}, onResult, onLost, ...more };
  const side = start(url, (context) => executor.submit(submission, context));
  return { ...side, lost, results: () => results.toSorted(([a], [b]) => a - b) };
}

const session = (run, more) => ({ concurrency: 1, run, close: async () => {}, ...more });
const serve = (url, accept) => start(url, (context) => executor.serve(accept, context));
const work = (url, run, more) => serve(url, async () => session(run, more));
const squares = (count) => Array.from({ length: count }, (_, i) => [i, i * i]);

/** A task that lasts until the test settles it. */
function pending() {
  const task = { started: false };
  task.run = () =>
    new Promise((resolve, reject) => {
      Object.assign(task, { started: true, resolve, reject });
    });
  return task;
}

/** A worker in a process of its own, which is killed in its first task. */
function doomedWorker(url) {
  const program = `
    import plugin from ${JSON.stringify(new URL("../../../dist/queue-executor.js", import.meta.url))};
    const accept = async () => ({ concurrency: 1, run: () => process.kill(process.pid, "SIGKILL") });
    const context = { url: new URL(process.argv[1]), signal: new AbortController().signal, note() {} };
    await plugin.executors[0].serve(accept, context);`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program, url]);
  onTestFinished(() => child.kill("SIGKILL"));
  return once(child, "close").then(([, signal]) => expect(signal).toBe("SIGKILL"));
}

describe.skipIf(!hasRedis)("on redis-server", () => {
  test("each task is done once and its result delivered once, and nothing stays behind", async () => {
    const { url } = await startRedis();
    const run = vi.fn(square);
    const accept = vi.fn(async () => session(run, { concurrency: 4 }));
    const workers = [serve(url, accept), serve(url, accept)];
    // More than one batch.
    const sweep = submit(url, 600);
    await sweep.ended;
    expect([sweep.results(), sweep.lost]).toEqual([squares(600), []]);
    expect(run).toHaveBeenCalledTimes(600);
    expect(accept.mock.calls[0][0]).toEqual({ id: "sweep", terms: { code: 1 } });
    await Promise.all(workers.map(({ stop }) => stop()));
    const client = new Redis(url);
    onTestFinished(() => client.disconnect());
    const keys = await client.keys("*");
    const lasting = await Promise.all(keys.map(async (key) => ((await client.ttl(key)) === -1 ? key : [])));
    expect(lasting.flat()).toEqual([]);
  });

  test("tasks start in the order given", async () => {
    const { url } = await startRedis();
    const run = vi.fn(square);
    work(url, run);
    await submit(url, 12).ended;
    expect(run.mock.calls.map(([{ payload }]) => payload)).toEqual(squares(12).map(([i]) => i));
  });

  test("the task of a killed worker goes to another", async () => {
    const { url } = await startRedis();
    const sweep = submit(`${url}?lock=1`, 3);
    await doomedWorker(url);
    work(url, square);
    await sweep.ended;
    expect([sweep.results(), sweep.lost]).toEqual([squares(3), []]);
  });

  test("a task that kills one worker after another is given up", async () => {
    const { url } = await startRedis();
    const sweep = submit(`${url}?lock=1`, 1);
    await Promise.all([url, url, url].map(doomedWorker));
    work(url, square);
    await sweep.ended;
    expect([sweep.results(), sweep.lost]).toEqual([[], [[0, expect.stringContaining("the queue gave up on it")]]]);
  });

  test("a refusal reaches the sweep, and a worker that fails hands its task back", async () => {
    const { url } = await startRedis();
    // A lock so long that only handing back can move the task.
    const sweep = submit(`${url}?lock=3600`, 2);
    const refuse = vi.fn(() => Promise.reject(new Error("other code")));
    serve(url, refuse);
    await sweep.noted("refuses: other code");
    const close = vi.fn(async () => {});
    work(url, () => Promise.reject(new Error("no disk left")), { close });
    await sweep.noted("refuses: no disk left");
    expect(close).toHaveBeenCalled();
    work(url, square);
    await sweep.ended;
    expect(sweep.results()).toEqual(squares(2));
    expect(refuse).toHaveBeenCalledTimes(1);
  });

  test("files arrive whole, whether empty or in several pieces, and an unknown one is an error", async () => {
    const { url, folder } = await startRedis();
    const contents = { empty: Buffer.alloc(0), large: randomBytes(9 * 2 ** 20) };
    const files = Object.fromEntries(Object.keys(contents).map((key) => [key, join(folder, key)]));
    for (const key in files) writeFileSync(files[key], contents[key]);
    let unknown = "";
    serve(url, async (_, download) => {
      for (const key in files) await download(key, `${files[key]}.copy`);
      unknown = await download("unknown", join(folder, "unknown")).catch(String);
      return session(square);
    });
    await submit(url, 1, { files }).ended;
    for (const key in files) expect(readFileSync(`${files[key]}.copy`).equals(contents[key]), key).toBe(true);
    expect(unknown).toContain("a data file is missing");
  });

  test("an aborted sweep ends at once, and finds the result of a running task when it resumes", async () => {
    const { url } = await startRedis();
    const [task, first] = [pending(), submit(url, 3)];
    const worker = work(url, task.run);
    await until(() => task.started);
    await first.stop();
    task.resolve("from before");
    await worker.stop();

    const run = vi.fn(square);
    work(url, run);
    const second = submit(url, 3);
    await second.ended;
    expect([first.results(), second.results()]).toEqual([[], [[0, "from before"], ...squares(3).slice(1)]]);
    expect(run).toHaveBeenCalledTimes(2);
  });

  test("an aborted worker closes its session and hands its task back", async () => {
    const { url } = await startRedis();
    const [task, sweep] = [pending(), submit(`${url}?lock=3600`, 1)];
    const worker = work(url, task.run, { close: async () => task.reject(new Error("closed")) });
    await until(() => task.started);
    await worker.stop();
    work(url, square);
    await sweep.ended;
    expect(sweep.results()).toEqual(squares(1));
    expect(sweep.notes.join()).not.toContain("refuses");
  });

  test("a restart that forgets everything loses no result, repeats none, and shows no password", async () => {
    const redis = await startRedis();
    const [task, sweep] = [pending(), submit(`${redis.url}?lock=2`, 3)];
    const worker = work(redis.url, (job) => (job.payload === 1 && !task.started ? task.run() : square(job)));
    await until(() => task.started && sweep.results().length === 1);
    await redis.kill();
    await sweep.noted("lost Redis");
    await redis.start();
    await sweep.noted("is back");
    task.resolve(1);
    await sweep.ended;
    expect(sweep.results()).toEqual(squares(3));
    expect([sweep.notes, worker.notes].join()).not.toContain("hunter2");
  });

  test("no error holds the password, in its message or in any field", async () => {
    const redis = await startRedis();
    const failure = (side) => side.ended.then(expect.unreachable, (error) => inspect(error, { depth: null }));
    const failures = {
      WRONGPASS: await failure(work(`redis://:hunter2-wrong@${redis.host}`, square)),
      NOAUTH: await failure(work(`redis://${redis.host}`, square)),
      "write % as %25": await failure(work(`redis://:hunter2%@${redis.host}`, square)),
      "percent-encoded": await failure(work(`redis://${redis.host}/hunter2`, square)),
      "?lock=SECONDS": await failure(submit(`${redis.url}?password=hunter2`, 1)),
      "no such file": await failure(submit(redis.url, 1, { files: { data: join(redis.folder, PASSWORD) } })),
    };
    await redis.kill();
    failures[`cannot connect to Redis at ${redis.host}`] = await failure(submit(redis.url, 1));
    for (const [expected, text] of Object.entries(failures)) {
      expect(text).toContain(expected);
      expect(text).not.toContain("hunter2");
    }
  });

  test("the password may come from the environment", async () => {
    const { host } = await startRedis();
    vi.stubEnv("SWIMLAB_QUEUE_PASSWORD", PASSWORD);
    onTestFinished(() => vi.unstubAllEnvs());
    work(`redis://${host}/3`, square);
    const sweep = submit(`redis://${host}/3`, 1);
    await sweep.ended;
    expect(sweep.results()).toEqual(squares(1));
  });
});
