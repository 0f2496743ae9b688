// Builds, unless no source has changed since the last build. Every `pnpm exp` pays for this check, which takes
// 15 ms. A hit in the cache of turbo takes 100 ms, and all of `--help` 140 ms.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.js";

function isCurrent() {
  const record = join(root, "dist/sources.json");
  if (!existsSync(record)) return false;
  /** @type {{ began: number, sources: string[] }} */
  const { began, sources } = JSON.parse(readFileSync(record, "utf8"));
  return sources.every((file) => (statSync(join(root, file), { throwIfNoEntry: false })?.ctimeMs ?? began) < began);
}

if (!isCurrent()) await (await import("./bundle.js")).bundle();

/** As vitest's global setup, importing this file is all there is to do. */
export const setup = () => {};
