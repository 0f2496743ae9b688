import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { beforeAll, describe, expect, test } from "vitest";
import { builtInPlugins, root } from "../../../../scripts/workspace.js";
import { run, scratchFolder, succeed, waveTable } from "../fit/commands.fixture.ts";

const QUIET = ["--prefer-offline", "--no-audit", "--no-fund"];
const SLOW = 600_000;
const scratch = scratchFolder();
const online =
  (await run("npm", ["view", "zod@4.0.0", "name", "--fetch-retries=0", "--fetch-timeout=20000"])).status === 0;

/** The working tree as a repository of its own, so that uncommitted work is tested too. */
async function snapshot() {
  const folder = join(scratch, "repository");
  const made = ["node_modules", "dist", ".git", ".turbo", "coverage"];
  cpSync(root, folder, {
    recursive: true,
    filter: (path) => !made.includes(basename(path)) && path !== join(root, "results"),
  });
  const git = (...args) =>
    succeed("git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args], folder);
  await git("init", "-q");
  await git("add", ".");
  await git("commit", "-q", "--no-gpg-sign", "-m", "Snapshot");
  return `git+${pathToFileURL(folder)}`;
}

async function tarball() {
  const [{ filename }] = JSON.parse(await succeed("npm", ["pack", "--json", "--pack-destination", scratch], root));
  return join(scratch, filename);
}

const TYPED = `
import { definePlugin, fit, type Grid, loadModel, type SelectionStrategy, saveModel, sweep } from "swimlab";
import { loadModel as fetchModel } from "swimlab/browser";

const model = await fit({ x: [[0, 1]], u: [2] }, { options: { width: 10 } });
const error: number | null = model.report.mse;
await saveModel("model.safetensors", model);
const [u]: number[] = (await loadModel("model.safetensors")).predict([0, 1], { derivative: "x1" });
const columns: Record<string, Float64Array> = (await fetchModel("model.safetensors")).predict({ x1: [0], x2: 1 });
const grid: Grid = { datasets: ["burgers"], methods: [{ method: "swim", width: [10, 20] }] };
const seed: number = (await sweep(grid)).records[0].seed;
const longest: SelectionStrategy = { name: "longest", choose: (pool, width) => pool.draw(width, (pair) => pair.length) };
export default definePlugin({ name: "mine", selections: [longest] });
console.log(error, u, columns, seed);
// @ts-expect-error
await fit("run.csv", { holdout: "a tenth" });
// @ts-expect-error
const text: string = model.predict([0, 1])[0];
// @ts-expect-error
definePlugin({ name: "mine", selections: [{ name: "none" }] });
`;

describe.skipIf(!online).each([
  ["a tarball", tarball],
  ["a git URL", snapshot],
])("npm install of %s", (kind, source) => {
  const project = join(scratch, kind);
  const swimlab = (...args) => run(join(project, "node_modules/.bin/swimlab"), args, project);

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    writeFileSync(join(project, "wave.csv"), waveTable());
    const grid = { name: "wave", datasets: [{ file: "wave.csv" }], methods: [{ method: "a-swim", width: 30 }] };
    writeFileSync(join(project, "grid.json"), JSON.stringify(grid));
    await succeed("npm", ["install", ...QUIET, await source()], project);
  }, SLOW);

  test("sweeps", async () => {
    expect(await swimlab("sweep", "grid.json")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/a-swim +\d/),
    });
  });

  test("fits and plots", async () => {
    const { stdout, stderr } = await swimlab("fit", "wave.csv", "--plot", "wave.png", "--json");
    expect(stderr).not.toContain("error");
    expect(JSON.parse(stdout).relativeL2).toBeLessThan(1e-2);
    expect(readFileSync(join(project, "wave.png"), "latin1").slice(1, 4)).toBe("PNG");
  });

  test("sweeps a local TypeScript plugin, and again only once it has changed", async () => {
    const plugin = `import { definePlugin } from "swimlab";
      import { formula } from "./formula.ts";
      export default definePlugin({ name: "mine", activations: [{ name: "bump", formula, interval: [-1, 1] }] });`;
    writeFileSync(join(project, "mine.ts"), plugin);
    const methods = [{ method: "swim", width: 10, activation: "bump" }];
    writeFileSync(join(project, "mine.json"), JSON.stringify({ plugins: ["mine.ts"], datasets: ["burgers"], methods }));
    async function trialsAfter(formula) {
      writeFileSync(join(project, "formula.ts"), `export const formula: string = "${formula}";`);
      expect(await swimlab("sweep", "mine.json", "--out", "mine")).toMatchObject({ status: 0 });
      return readdirSync(join(project, "mine/trials")).length;
    }
    const first = await trialsAfter("exp(-z^2)");
    expect([await trialsAfter("exp(-z^2)"), await trialsAfter("1 / (1 + z^2)")]).toEqual([first, 2 * first]);
  });

  test("holds each built-in plugin, and nothing for GPUs, TensorFlow or queues", async () => {
    const script = 'console.log((await (await import("swimlab")).loadRegistry()).plugins.length)';
    expect(Number(await succeed(process.execPath, ["--input-type=module", "-e", script], project))).toBe(
      builtInPlugins().length,
    );
    const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
    expect(Object.keys(packages).filter((name) => /gpu|tensorflow|tfjs|onnx|bullmq|redis/i.test(name))).toEqual([]);
    // Only an install script could download from elsewhere. That of koffi checks the binary that came as a package.
    expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript && !name.endsWith("/koffi"))).toEqual(
      [],
    );
  });

  test("has the checkout's hashes of code, so that the two can share results and queues", () => {
    const hashesIn = (folder) => readFileSync(join(folder, "dist/built-in.json"), "utf8").match(/"hash":"\w+"/g);
    expect(hashesIn(join(project, "node_modules/swimlab"))).toHaveLength(builtInPlugins().length + 1);
    expect(hashesIn(join(project, "node_modules/swimlab"))).toEqual(hashesIn(root));
  });

  test("has types", async () => {
    writeFileSync(join(project, "typed.ts"), TYPED);
    const options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    expect(await run(process.execPath, [tsc, ...options, "typed.ts"], project)).toMatchObject({
      status: 0,
      stdout: "",
    });
  });

  test("gives a bundler for browsers the part that needs no Node", async () => {
    writeFileSync(join(project, "page.js"), 'export { fit, loadModel } from "swimlab"');
    const { output } = await build({ input: "page.js", cwd: project, platform: "browser", write: false });
    const chunks = output.map(({ moduleIds, imports }) => [moduleIds.map((file) => basename(file)), imports]);
    expect(chunks).toEqual([
      [["browser.js", "page.js"], []],
      [["browser-fit.js"], []],
    ]);
  });

  if (source !== tarball) return;
  test("says what an optional plugin needs, and loads it once that is installed", { timeout: SLOW }, async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(server, "listening");
    const words = ["sweep", "grid.json", "--out", "queued", "--queue", `redis://127.0.0.1:${server.address().port}`];

    const { status, stderr } = await swimlab(...words);
    expect(status).toBe(2);
    const needs = [...stderr.matchAll(/"([^"]+@[^"]+)"/g)].map(([, need]) => need);
    expect(needs.map((need) => need.split("@")[0])).toEqual(["bullmq", "ioredis"]);
    await succeed("npm", ["install", ...QUIET, ...needs], project);
    const second = swimlab(...words);
    expect(await Promise.race([once(server, "connection").then(() => "connected"), second])).toBe("connected");
    second.child.kill("SIGKILL");
    server.close();
  });
});

describe.skipIf((await run("pnpm", ["--version"], root)).status !== 0)("pnpm exp", () => {
  test.each([".", "docs", "packages/network/src"])("in %s adds nothing to standard output", async (folder) => {
    const out = relative(join(root, folder), join(scratch, `${basename(folder)}-model.safetensors`));
    const words = ["exp", "fit", "burgers", "--method", "swim", "--set", "width=5", "--out", out, "--json"];
    expect(JSON.parse(await succeed("pnpm", words, join(root, folder))).neurons).toBe(5);
    expect(existsSync(join(root, folder, out))).toBe(true);
  });

  test("passes on the exit status", async () => {
    expect(await run("pnpm", ["exp", "inspect", "none.csv"], root)).toMatchObject({ status: 2, stdout: "" });
  });
});
