import type { Plugin } from "@swimlab/plugin-api";
import { hashOf } from "../hash.ts";
import { builtIn, type Code, findDependency, installationRoot } from "../installation.ts";
import { fileOf } from "./load.ts";

const versions = new Map<string, string | undefined>();

function installedVersion(name: string): string | undefined {
  if (!versions.has(name)) versions.set(name, findDependency(name, installationRoot)?.version);
  return versions.get(name);
}

/** The build has hashed the files, but an install chooses the versions of packages. */
const asInstalled = ({ hash, packages }: Code): string =>
  hashOf({ hash, packages: packages.map(({ name }) => ({ name, version: installedVersion(name) })) });

export const coreFingerprint = (): string => asInstalled(builtIn().core);

/** A hash of a plugin's code, the same on every machine. For one from no file, the text of its functions has to do. */
export async function codeFingerprint(plugin: Plugin): Promise<string> {
  const file = fileOf(plugin);
  if (file === undefined) {
    return hashOf(JSON.stringify(plugin, (_, value) => (typeof value === "function" ? String(value) : value)));
  }
  const own = builtIn().plugins.find((candidate) => candidate.file === file);
  if (own) return asInstalled(own.code);
  const { readCode } = await import("./read-code.ts");
  return hashOf(await readCode([file]));
}
