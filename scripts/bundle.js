// Bundles the workspace into `dist`, which is what both the checkout and an install run.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { rolldown } from "rolldown";
import { builtInPlugins, manifestOf, root, workspacePackages } from "./workspace.js";

/** What is started or imported by its path, beside the plugins. */
const ENTRIES = {
  cli: "apps/orchestrator/src/cli.ts",
  index: "packages/library/src/index.ts",
  "trial-process": "packages/sweeps/src/trial-process.ts",
  thread: "packages/cpu-backends/src/thread.ts",
  "read-code": "packages/project/src/plugins/read-code.ts",
};

const { dependencies, peerDependencies } = manifestOf(root);
export const INSTALLED = Object.keys({ ...dependencies, ...peerDependencies }).map((name) => RegExp(`^${name}(/|$)`));

/** The names of the files in `dist` that this process has written. */
export const written = new Set();
/** What they were made from. */
const sources = new Set(["scripts/bundle.js", "scripts/workspace.js", "pnpm-lock.yaml", "package.json", "packages"]);

/**
 * Renames the file into place, since a running sweep may be starting a process from it.
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function write(name, contents) {
  const file = join(root, "dist", name);
  mkdirSync(join(root, "dist"), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, contents, { mode: name === "cli.js" ? 0o755 : 0o644 });
  renameSync(`${file}.${process.pid}`, file);
  written.add(name);
}

/**
 * @param {import("rolldown").InputOptions} input
 * @param {import("rolldown").OutputOptions} [output]
 */
export async function emit(input, output) {
  const build = await rolldown({
    cwd: root,
    checks: { bundlerTimings: false },
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    ...input,
  });
  const files = (await build.generate(output)).output.filter((file) => file.type === "chunk");
  // Entries last, so that none is there before the chunks that it imports.
  for (const { fileName, code } of files.toSorted((a, b) => +a.isEntry - +b.isEntry)) write(fileName, code);
  for (const file of await build.watchFiles) sources.add(relative(root, file));
  await build.close();
}

/**
 * The two files share nothing, so that a page loads each as it is: the first imports the second when it fits.
 * @param {string} name
 */
const emitForBrowsers = (name) =>
  emit(
    { input: `packages/library/src/${name}.ts`, external: ["./browser-fit.ts"], transform: { target: "es2023" } },
    {
      paths: () => "./browser-fit.js",
      minify: { mangle: false },
      // For browsers that lack it: the symbol that the compiled `using` then looks for.
      banner: 'Symbol.dispose ??= Symbol.for("Symbol.dispose");',
    },
  );

/**
 * Chunks are named by their contents and the old ones stay, so a running sweep can still load its own.
 * @param {Record<string, string>} [more] Further entries, by name.
 */
export async function bundle(more) {
  const began = Date.now();
  const plugins = builtInPlugins();
  const input = { ...ENTRIES, ...Object.fromEntries(plugins.map(({ entry, source }) => [entry, source])), ...more };
  await Promise.all([
    emit({ input, external: INSTALLED, platform: "node", transform: { target: "node20.19" } }),
    ...["browser", "browser-fit"].map(emitForBrowsers),
  ]);

  // Hashed from the sources: in the bundle, a change of one plugin can move code between the chunks of another.
  const { readCode } = await import(pathToFileURL(join(root, "dist/read-code.js")).href);
  const [trial, thread, ...code] = await readCode([
    ...[ENTRIES["trial-process"], ENTRIES.thread].map((file) => join(root, file)),
    ...plugins.map(({ source }) => source),
  ]);
  const core = { ...trial, hash: trial.hash + thread.hash };
  const listed = plugins.map(({ name, entry, commands }, i) => ({
    name,
    file: `${entry}.js`,
    commands,
    code: code[i],
  }));
  write("built-in.json", JSON.stringify({ core, plugins: listed }));

  for (const { folder } of workspacePackages()) sources.add(relative(root, join(folder, "package.json")));
  write(
    "sources.json",
    JSON.stringify({ began, sources: [...sources].filter((file) => !file.startsWith("node_modules")) }),
  );
}
