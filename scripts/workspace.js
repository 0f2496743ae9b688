import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} folder */
export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

export const workspacePackages = () =>
  ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .sort()
    .map((folder) => ({ folder, manifest: manifestOf(folder) }));

/** The packages that register a plugin. Each is built as `dist/ENTRY.js`. */
export const builtInPlugins = () =>
  workspacePackages()
    .filter(({ manifest }) => manifest.swimlab?.plugin)
    .map(({ folder, manifest: { name, swimlab } }) => ({
      name,
      entry: basename(folder),
      source: join(folder, swimlab.plugin),
      commands: swimlab.commands,
    }));
