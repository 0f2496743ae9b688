import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "@swimlab/core-tensor";
import { afterAll } from "vitest";
import { entryFiles } from "../../../../packages/project/src/installation.ts";

/** An empty folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "swimlab-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without what pnpm tells its scripts, which would steer the npm and pnpm that tests start. */
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(registry|cache|cafile|userconfig)$)|INIT_CWD$)/.test(name),
);

/** Resolves when the program ends, however it does. Its process is the promise's `child`. */
export function run(program, args, cwd?, env = {}) {
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  const result = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (result[name] += text));
  const ended = new Promise((resolve) => {
    child.on("error", (error) => resolve({ ...result, status: error.code }));
    child.on("close", (status, signal) => resolve({ ...result, status: status ?? signal }));
  });
  return Object.assign(ended, { child });
}

/** Standard output. */
export async function succeed(program, args, cwd?, env?) {
  const { status, stdout, stderr } = await run(program, args, cwd, env);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/** The command, run in a folder. */
export const swimlabIn =
  (folder) =>
  (...args) =>
    run(process.execPath, [entryFiles.cli, ...args], folder);

export const csv = (names, rows) => `${[names, ...rows].map((row) => row.join(",")).join("\n")}\n`;

export const wave = (x, t) => 300 + 20 * Math.sin(x / 100) * Math.exp(-t);

/** Scattered points of `wave`, whose columns have units of their own. */
export function waveTable(count = 1500, seed = 0) {
  const random = new Random(seed);
  const points = Array.from({ length: count }, () => [random.uniform(0, 300), random.uniform(0, 1)]);
  return csv(
    ["x", "t", "u"],
    points.map(([x, t]) => [x, t, wave(x, t)]),
  );
}
