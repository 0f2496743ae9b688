import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { hasRedis, startRedis } from "../../../../packages/queue-executor/src/redis.fixture.ts";
import { isAlive, moody, numbersOf, project, until, wave } from "../../../../packages/sweeps/src/project.fixture.ts";

const LOCK = 2;
const table = ["x,u", ...Array.from({ length: 40 }, (_, x) => `${x},${Math.sin(x / 10)}`)].join("\n");

const sweeper = (keys) =>
  project({
    "moods.ts": moody,
    "run.csv": table,
    "grid.json": { plugins: ["moods.ts"], datasets: [{ file: "run.csv", inputs: ["x"], outputs: ["u"] }], ...keys },
  });

/** In a folder of its own, without the data. */
function startWorker(url, plugin = moody) {
  const machine = project({ "own-copy.ts": plugin });
  return { ...machine, run: machine.start("worker", "--queue", url, "--workers", "1", "--plugin", "own-copy.ts") };
}

describe.skipIf(!hasRedis)("a queue on redis-server", () => {
  test("outlives a killed worker, a restart of Redis and a long trial, and gives the local table", async () => {
    const redis = await startRedis();
    const here = sweeper({
      seeds: [0, 1, 2],
      methods: [{ method: "swim", width: [4, 8] }],
      include: [{ method: "moody", act: "wait", seed: 0 }],
    });
    const workers = [startWorker(redis.url), startWorker(redis.url)];
    const run = here.start("sweep", "grid.json", "--queue", `${redis.url}?lock=${LOCK}`);

    const first = await until(() => workers.find(({ started }) => started().length > 0));
    const second = workers.find((worker) => worker !== first);
    first.run.child.kill("SIGKILL");
    await until(() => !first.started().some(isAlive) && second.started().length > 0 && here.stored().length === 6);

    await redis.kill();
    await until(() => run.stderr.includes("lost Redis"));
    await redis.start();
    await until(() => run.stderr.includes("is back"));
    second.write("go");
    const remote = await run.ended;
    expect(remote.status).toBe(0);

    here.write("go");
    const local = await here.exp("sweep", "grid.json", "--out", "local");
    expect(remote.stdout).toBe(local.stdout);
    expect(numbersOf(await here.records())).toEqual(numbersOf(await here.records("local")));

    second.run.child.kill("SIGINT");
    expect(await second.run.ended).toMatchObject({ status: 130 });
    expect(second.names(".").filter((name) => name.startsWith("swimlab-worker"))).toEqual([]);
    const files = ["sweep.json", ...here.stored().map((name) => `trials/${name}`)];
    const logs = [remote, first.run, second.run].map(({ stderr }) => stderr);
    expect([...logs, ...files.map((name) => here.read(`results/grid/${name}`))].join()).not.toContain("hunter2");
  });

  test("a trial keeps its lock while it runs, and its result waits for an interrupted sweep", async () => {
    const redis = await startRedis();
    const here = sweeper({ datasets: [wave], methods: [{ method: "moody", act: "wait" }] });
    const workers = [startWorker(redis.url), startWorker(redis.url)];
    const words = ["sweep", "grid.json", "--queue", `${redis.url}?lock=${LOCK}`];
    const run = here.start(...words);
    const busy = await until(() => workers.find(({ started }) => started().length > 0));
    // A lock that was not renewed would by now have passed the trial on.
    await setTimeout(2500 * LOCK);
    expect(workers.flatMap(({ started }) => started())).toHaveLength(1);

    run.child.kill("SIGINT");
    expect(await run.ended).toMatchObject({ status: 130 });
    busy.write("go");
    await until(() => busy.run.stderr.includes("ok: "));
    for (const worker of workers) worker.run.child.kill("SIGINT");
    await Promise.all(workers.map((worker) => worker.run.ended));
    expect(await here.exp(...words)).toMatchObject({ status: 0 });
  });

  test("a worker refuses other code, hands its trial back when stopped, and reports failures", async () => {
    const redis = await startRedis();
    const here = sweeper({ methods: [{ method: "moody", act: ["wait", "nan"] }] });
    const stranger = startWorker(redis.url, `${moody}// edited`);
    // A lock so long that only handing back can move the trial.
    const run = here.start("sweep", "grid.json", "--queue", `${redis.url}?lock=3600`);
    await until(() => run.stderr.includes("refuses: its plugin moods differs from the sweep's"));

    const leaver = startWorker(redis.url);
    await until(() => leaver.started().length > 0);
    leaver.run.child.kill("SIGTERM");
    expect(await leaver.run.ended).toMatchObject({ status: 143 });
    startWorker(redis.url).write("go");
    expect(await run.ended).toMatchObject({ status: 1 });
    expect(await here.records()).toMatchObject([{ status: "ok" }, { status: "nan" }]);
    expect(stranger.started()).toEqual([]);
  });

  test("a wrong password or an absent server is an error, and Ctrl-C works while Redis is away", async () => {
    const redis = await startRedis();
    const here = sweeper({ methods: [{ method: "moody", act: "wait" }] });
    const refused = await here.exp("worker", "--queue", `redis://:hunter3@${redis.host}`);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("WRONGPASS") });
    expect(refused.stderr).not.toContain("hunter3");

    const worker = startWorker(redis.url);
    const runs = [worker.run, here.start("sweep", "grid.json", "--queue", redis.url)];
    await until(() => worker.started().length > 0);
    await redis.kill();
    await until(() => runs.every(({ stderr }) => stderr.includes("lost Redis")));
    for (const { child } of runs) child.kill("SIGINT");
    for (const { ended } of runs) expect(await ended).toMatchObject({ status: 130 });
    const absent = await here.exp("sweep", "grid.json", "--queue", redis.url);
    expect(absent).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`cannot connect to Redis at ${redis.host}`),
    });
  });
});
