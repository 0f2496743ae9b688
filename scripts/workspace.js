import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {string | { default: string }} Target
 * @typedef {object} Manifest
 * @property {string} name
 * @property {Record<string, Target>} [exports]
 * @property {Record<string, Target>} [imports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {{ optional?: boolean }} [swimlab]
 * @typedef {{ folder: string, manifest: Manifest }} Package
 */

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @returns {Package[]} */
export function workspacePackages() {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) }));
}

/** @param {Target} target An entry of `exports` or `imports`. */
const builtFile = (target) => (typeof target === "string" ? target : target.default);

/** @param {Target} target */
export const sourceFile = (target) => builtFile(target).replace(/^\.\/dist\/(.*)\.js$/, "./src/$1.ts");

/** All that one package can import from another, such as `@swimlab/cpu-backends/node`. */
export const entryPoints = () =>
  workspacePackages().flatMap(({ folder, manifest }) =>
    Object.entries(manifest.exports ?? {}).map(([subpath, target]) => ({
      specifier: manifest.name + subpath.slice(1),
      source: join(folder, sourceFile(target)),
      built: join(folder, builtFile(target)),
    })),
  );

/**
 * @param {string} folder
 * @param {string} file
 */
export const importPath = (folder, file) =>
  relative(folder, file)
    .replaceAll("\\", "/")
    .replace(/^(?!\.\.\/)/, "./");

/** @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
