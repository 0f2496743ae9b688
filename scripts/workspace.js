import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {string | { default: string }} Target
 * @typedef {{ name: string, exports?: Record<string, Target>, imports?: Record<string, Target> }} Manifest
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
export const builtFile = (target) => (typeof target === "string" ? target : target.default);
