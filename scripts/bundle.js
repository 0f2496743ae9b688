import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entryPoints, filesIn, importPath, sourceFile, workspacePackages } from "./workspace.js";

/** @import { Package } from "./workspace.js" */

/**
 * Points `@swimlab/*` imports at the sibling's `dist`, so that one tree works both in the checkout and installed.
 * @param {string} outdir
 * @returns {import("esbuild").Plugin}
 */
function siblings(outdir) {
  const files = new Map(entryPoints().map(({ specifier, built }) => [specifier, importPath(outdir, built)]));
  return {
    name: "siblings",
    setup: (build) =>
      build.onResolve({ filter: /^@swimlab\// }, ({ path }) => ({ path: files.get(path) ?? path, external: true })),
  };
}

/**
 * Builds `dist/NAME.js` from `src/NAME.ts` for each entry that the manifest exports or imports.
 * @param {Package} pack
 */
export async function bundle({ folder, manifest }) {
  const { build } = await import("esbuild");
  const outdir = join(folder, "dist");
  const { outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: Object.values({ ...manifest.exports, ...manifest.imports }).map(sourceFile),
    outdir,
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    platform: "node",
    target: "node20.19",
    plugins: [siblings(outdir)],
    write: false,
  });
  // Renamed into place: a sweep may be starting a process from these files.
  mkdirSync(outdir, { recursive: true });
  for (const { path, contents } of outputFiles) {
    writeFileSync(`${path}.${process.pid}`, contents);
    renameSync(`${path}.${process.pid}`, path);
  }
  const current = new Set(outputFiles.map(({ path }) => path));
  for (const file of filesIn(outdir)) if (file.endsWith(".js") && !current.has(file)) rmSync(file, { force: true });
}

/** @param {string} file */
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Builds the packages whose source is newer than their bundle. */
export async function bundleStale() {
  const stale = workspacePackages().filter(({ folder }) => {
    const built = Math.max(...["index.js", "cli.js"].map((name) => modified(join(folder, "dist", name))));
    return [join(folder, "package.json"), ...filesIn(join(folder, "src"))].some((file) => modified(file) > built);
  });
  await Promise.all(stale.map(bundle));
}
