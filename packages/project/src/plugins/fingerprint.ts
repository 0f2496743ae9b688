import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, resolve, sep } from "node:path";
import type { Plugin } from "@swimlab/plugin-api";
import { hashOf } from "../hash.ts";
import { findDependency } from "../installation.ts";
import { fileOf } from "./load.ts";

// Imports, static or not, and files named by `new URL("./table.csv", import.meta.url)`. A false match, as in
// a comment, does no harm: it finds no file, or one more.
const SPECIFIER = /\b(?:from|import|require|resolve|URL)\s*(?:\(\s*)?["'`]([^"'`\s][^"'`\n]*)["'`]/g;
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?[\w.-]+/;
const CODE = /\.[cm]?[jt]sx?$/;
const ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", "/index.ts", "/index.js"];

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile();

/** A file to follow, or the name and version of an installed package, which stand for its code. */
function dependencyOf(specifier: string, importer: string): { file?: string; release?: string } {
  if (isBuiltin(specifier) || specifier === "swimlab") return {};
  try {
    const name = /^[./#]/.test(specifier) ? undefined : PACKAGE_NAME.exec(specifier)?.[0];
    const pack = name ? findDependency(name, dirname(importer)) : undefined;
    if (pack?.folder.split(sep).includes("node_modules")) return { release: `${pack.name}@${pack.version}` };
    if (pack || specifier.startsWith("#")) return { file: createRequire(importer).resolve(specifier) };
    const path = resolve(dirname(importer), specifier);
    const file = [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, "ts")].find(isFile);
    return { file: file && realpathSync(file) };
  } catch {
    return {};
  }
}

interface Source {
  readonly hash: string;
  readonly imports: readonly string[];
}

function readSource(file: string): Source {
  const bytes = readFileSync(file);
  const specifiers = CODE.test(file) ? [...bytes.toString().matchAll(SPECIFIER)].map(([, specifier]) => specifier) : [];
  const dependencies = [...new Set(specifiers)].map((specifier) => dependencyOf(specifier, file));
  const hash = createHash("sha256").update(bytes);
  for (const { release = "" } of dependencies) hash.update(release);
  return { hash: hash.digest("hex"), imports: dependencies.flatMap(({ file }) => file ?? []) };
}

/**
 * A hash of a file and all that it imports. No path enters it, so it is the same on every machine.
 * @param sources What has been read already, to share between calls.
 */
export function sourceFingerprint(entry: string, sources = new Map<string, Source>()): string {
  const hash = createHash("sha256");
  const reached = new Set([entry]);
  for (const file of reached) {
    const source = sources.get(file) ?? readSource(file);
    sources.set(file, source);
    hash.update(source.hash);
    for (const imported of source.imports) reached.add(imported);
  }
  return hash.digest("hex").slice(0, 16);
}

/** A hash of a plugin's code. For one that came from no file, the text of its functions has to do. */
export function codeFingerprint(plugin: Plugin, sources?: Map<string, Source>): string {
  const file = fileOf(plugin);
  if (file !== undefined) return sourceFingerprint(file, sources);
  return hashOf(JSON.stringify(plugin, (_, value) => (typeof value === "function" ? String(value) : value)));
}
