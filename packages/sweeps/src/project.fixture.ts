import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { entryFiles } from "../../project/src/installation.ts";
import { readResults } from "./store/results.ts";

export const wave = { name: "wave", formula: "sin(3 * x)", domain: { x: [0, 1] }, points: 40 };

/**
 * The method `moody` is `swim` until it is told to misbehave. With `act: "wait"` it leaves its process's id in
 * `started/`, and then blocks its thread until the file `go` exists.
 */
export const moody = `
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { definePlugin, z } from "swimlab";

const acts = {
  behave() {},
  print: () => console.log("chatter"),
  throw() { if (!existsSync("mended")) throw new Error("out of sorts"); },
  crash() { console.error("last words"); process.kill(process.pid, "SIGKILL"); },
  exit: () => process.exit(0),
  hang() { for (;;); },
  nan() {},
  wait() {
    mkdirSync("started", { recursive: true });
    writeFileSync("started/" + process.pid, "");
    while (!existsSync("go")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  },
  spawn() {
    const { pid } = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    mkdirSync("started", { recursive: true });
    writeFileSync("started/" + pid, "");
    acts.wait();
  },
};

export default definePlugin({
  name: "moods",
  methods: [{
    name: "moody",
    options: z.object({ act: z.enum(Object.keys(acts)).default("behave") }),
    // So that a trial that blocks starts last.
    cost: (size, { act }) => ({ flops: act === "behave" ? 2 : 1, bytes: 1 }),
    async fit(data, { act }, context) {
      acts[act]();
      const swim = context.registry.get("methods", "swim");
      const fitted = await swim.fit(data, swim.options.parse({ width: 4 }), context);
      if (act === "nan") fitted.graph.layers.at(-1).bias.data[0] = NaN;
      return fitted;
    },
  }],
});
`;

export const until = (condition) => vi.waitUntil(condition, { timeout: 50_000, interval: 20 });

/** A zombie, which a container may never reap, is not alive. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** A user's folder, for one test. Files that are given as objects are written as JSON. */
export function project(files = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "swimlab-test-")));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }));
  const path = (name) => join(cwd, name);

  function write(name, contents = "") {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof contents === "string" ? contents : JSON.stringify(contents));
  }
  for (const [name, contents] of Object.entries(files)) write(name, contents);

  function launch(program, words, env = {}) {
    const child = spawn(program, words, { cwd, env: { ...process.env, TMPDIR: cwd, ...env } });
    const run = { child, stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        run[stream] += text;
      });
    }
    run.ended = new Promise((resolve) => child.on("close", (status) => resolve({ ...run, status })));
    onTestFinished(() => child.kill("SIGKILL") && run.ended);
    return run;
  }
  const start = (...words) => launch(process.execPath, [entryFiles.cli, ...words]);

  function names(folder) {
    try {
      return readdirSync(path(folder));
    } catch {
      return [];
    }
  }

  return {
    cwd,
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    names,
    launch,
    start,
    exp: (...words) => start(...words).ended,
    started: () => names("started").map(Number),
    stored: (folder = "results/grid") => names(`${folder}/trials`).filter((name) => name.endsWith(".json")),
    records: async (folder = "results/grid") => (await readResults(path(folder))).records,
  };
}

/** What must not depend on where or when the trials ran. */
export const numbersOf = (records) => records.map(({ id, status, measures }) => [id, status, measures.mse]);
