// What a module is made of, as a bundler finds it. The build reads the built-in code, and a sweep the user's.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, resolve, sep } from "node:path";
import type { Plugin } from "rolldown";
import { hashOf } from "../hash.ts";
import { type Code, findDependency, type Release } from "../installation.ts";

const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*/;
const SCRIPT = /\.[cm]?[jt]sx?$/;

/** A file to follow, or an installed package, whose version stands for its code. */
type Import = { readonly file: string } | Release;

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile();

/** Calls `found` for each import, and keeps the bundler to scripts that are not installed packages. */
const importFinder = (found: (importer: string, specifier: string, target: Import) => void): Plugin => ({
  name: "find-imports",
  // The bundler follows only the global `require`, so one from `createRequire` is made to look like that.
  transform: {
    filter: { code: "createRequire" },
    handler: (code) =>
      code
        .replace(/\b(const|let|var)\s+require\b/g, "$1 _require")
        .replace(/\bcreateRequire\([^()]*\)(?=\()/g, "require"),
  },
  async resolveId(specifier, importer, options) {
    if (importer === undefined) return null;
    if (isBuiltin(specifier) || specifier === "swimlab") return false;
    const isUrl = options.kind === "new-url";
    const name = isUrl ? undefined : PACKAGE_NAME.exec(specifier)?.[0];
    const pack = name ? findDependency(name, dirname(importer)) : undefined;
    if (name && (!pack || pack.folder.split(sep).includes("node_modules"))) {
      found(importer, specifier, { name, version: pack?.version });
      return false;
    }
    const file = isUrl ? resolve(dirname(importer), specifier) : (await this.resolve(specifier, importer, options))?.id;
    if (!file || !isFile(file)) return false;
    found(importer, specifier, { file });
    if (!SCRIPT.test(file)) return false;
    if (!isUrl) return file;
    // A worker's script, which has imports of its own.
    this.emitFile({ type: "chunk", id: file });
    return false;
  },
});

/** For each entry, what it imports at any depth or names by `new URL(…, import.meta.url)`. No path enters the hash. */
export async function readCode(entries: readonly string[]): Promise<Code[]> {
  const imports = new Map<string, Record<string, Import>>();
  const finder = importFinder((importer, specifier, target) => {
    imports.set(importer, { ...imports.get(importer), [specifier]: target });
  });
  const { scan } = await import("rolldown/experimental");
  await scan({
    input: [...entries],
    plugins: [finder],
    experimental: { resolveNewUrlToAsset: true },
    platform: "node",
    tsconfig: false,
    logLevel: "silent",
  }).catch((error: { errors?: { code?: string }[] }) => {
    // A file that does not parse still counts by its bytes. Its fault is reported if it is ever loaded.
    if (!error.errors?.length) throw error;
  });

  return entries.map((entry) => {
    const reached = new Set([entry]);
    const packages = new Map<string, Release>();
    for (const file of reached) {
      // In the order of their names: the bundler finds them in parallel.
      for (const [, target] of Object.entries(imports.get(file) ?? {}).sort(([a], [b]) => (a < b ? -1 : 1))) {
        if ("file" in target) reached.add(target.file);
        else packages.set(`${target.name}@${target.version}`, target);
      }
    }
    const hashes = Array.from(reached, (file) => createHash("sha256").update(readFileSync(file)).digest("hex"));
    return { hash: hashOf(hashes), packages: [...packages.values()] };
  });
}
