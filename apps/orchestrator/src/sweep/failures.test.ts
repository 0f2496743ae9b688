import { expect, test } from "vitest";
import { entryFiles } from "../../../../packages/project/src/installation.ts";
import { isAlive, moody, numbersOf, project, until, wave } from "../../../../packages/sweeps/src/project.fixture.ts";

const moodyProject = (act, keys = {}) =>
  project({
    "moods.ts": moody,
    "grid.json": { plugins: ["moods.ts"], datasets: [wave], methods: [{ method: "moody", act }], ...keys },
  });

test("each kind of failure is recorded and shown, and the other trials go on", async () => {
  const { exp, records, write } = moodyProject(["throw", "crash", "exit", "nan", "print"]);
  const { status, stdout, stderr } = await exp("sweep", "grid.json");
  expect(status).toBe(1);
  expect(await records()).toMatchObject([
    { status: "error", error: expect.stringMatching(/out of sorts\n.*moods.ts/), measures: {} },
    { status: "crash", error: expect.stringMatching(/SIGKILL.*\nlast words/) },
    { status: "crash", error: "the process ended with status 0" },
    { status: "nan" },
    { status: "ok" },
  ]);
  expect(stderr).toMatch(/error: wave {2}moody {2}act=throw {2}seed=0\n {2}Error: out of sorts\n {2}repeat: /);
  expect(stderr).toContain("chatter");
  expect(stdout).not.toContain("chatter");

  write("mended");
  const again = await exp("sweep", "grid.json");
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining("1 done, 4 failed before\n") });
  expect(again.stderr.match(/repeat: /g)).toHaveLength(4);
  expect(await exp("sweep", "grid.json", "--retry-failed", "--set", "act=throw")).toMatchObject({ status: 0 });
});

test("a trial that hangs is ended, and is due again once it may take longer", async () => {
  const { exp, records } = moodyProject("hang");
  expect(await exp("sweep", "grid.json", "--timeout", "0.2")).toMatchObject({ status: 1 });
  expect(await records()).toMatchObject([{ status: "timeout", error: "no result after 0.2 s" }]);
  expect((await exp("sweep", "grid.json", "--dry-run")).stdout).toMatch(/^again .*\(timeout\)\n/);
});

test("the command that is shown repeats the trial through a shell, with its stack trace", async () => {
  const { exp, launch } = moodyProject("behave");
  const { stderr } = await exp("sweep", "grid.json", "--set", "act=[behave, throw]", "--out", "it's $(here)");
  const [, words] = /repeat: swimlab (.*)/.exec(stderr);
  const repeat = await launch("sh", ["-c", `"$0" "$1" ${words}`, process.execPath, entryFiles.cli]).ended;
  expect(repeat.stderr).toMatch(/1 of 2 trials, 1 to run[\s\S]*out of sorts\n.*moods.ts[\s\S]*in it's \$\(here\)/);
});

test.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
])("%s loses no finished trial and leaves no process", async (signal, status) => {
  const { start, exp, started, stored, write, records } = moodyProject(["behave", "spawn"], { seeds: [0, 1, 2] });
  const run = start("sweep", "grid.json");
  await until(() => stored().length === 3 && started().length >= 2);
  run.child.kill(signal);
  expect(await run.ended).toMatchObject({ status });
  await until(() => !started().some(isAlive));
  expect((await records()).map((record) => record.status)).toEqual(["ok", "ok", "ok"]);

  write("go");
  const resumed = await exp("sweep", "grid.json");
  expect(resumed).toMatchObject({ status: 0, stderr: expect.stringContaining("3 done, 3 to run") });
  await until(() => !started().some(isAlive));
});

test("two sweeps on one folder both end with the whole table", async () => {
  const { start, started, write, stored, records } = moodyProject("wait", { seeds: [0, 1, 2, 3, 4, 5], workers: 1 });
  const runs = [start("sweep", "grid.json"), start("sweep", "grid.json")];
  await until(() => started().length === 2);
  write("go");
  const [a, b] = await Promise.all(runs.map(({ ended }) => ended));
  expect([a.status, b.status]).toEqual([0, 0]);
  expect(a.stdout).toBe(b.stdout);
  expect(stored()).toHaveLength(6);
  expect(numbersOf(await records())).toHaveLength(6);
});
