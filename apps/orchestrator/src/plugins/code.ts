import type { Plugin, Registry } from "@swimlab/plugin-api";
import { entryFile } from "../installation.ts";
import { codeFingerprint, sourceFingerprint } from "./fingerprint.ts";

/** The key, in a fingerprint, of what runs every trial: the split, the scoring and the libraries under them. */
export const CORE = "swimlab";

export const keyOf = ({ name }: Plugin): string => `plugin ${name}`;

/** The hash of the core and of each plugin, as they are on disk now. */
export function codeOf({ plugins }: Registry): Record<string, string> {
  const sources = new Map();
  return {
    [CORE]: sourceFingerprint(entryFile("trial-process"), sources),
    ...Object.fromEntries(plugins.map((plugin) => [keyOf(plugin), codeFingerprint(plugin, sources)])),
  };
}

/** The part of `code` that a trial depends on, if it uses these plugins. */
export const codeUsed = (code: Readonly<Record<string, string>>, plugins: Iterable<Plugin>): Record<string, string> =>
  Object.fromEntries([CORE, ...Array.from(plugins, keyOf)].map((key) => [key, code[key]]));
