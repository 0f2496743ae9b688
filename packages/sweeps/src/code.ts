import type { Plugin, Registry } from "@swimlab/plugin-api";
import { codeFingerprint, sourceFingerprint } from "@swimlab/project";
import { entryFiles } from "@swimlab/project/installation";

/** The key, in a fingerprint, of what runs every trial: the split, the scoring and the libraries under them. */
export const CORE = "swimlab";

export const keyOf = ({ name }: Plugin): string => `plugin ${name}`;

/** The hash of the core and of each plugin, as they are on disk now. */
export function codeOf({ plugins }: Registry): Record<string, string> {
  const sources = new Map();
  return {
    [CORE]: sourceFingerprint(entryFiles.trialProcess, sources),
    ...Object.fromEntries(plugins.map((plugin) => [keyOf(plugin), codeFingerprint(plugin, sources)])),
  };
}

/** The part of `code` that a trial depends on, if it uses these plugins. */
export const codeUsed = (code: Readonly<Record<string, string>>, plugins: Iterable<Plugin>): Record<string, string> =>
  Object.fromEntries([CORE, ...Array.from(plugins, keyOf)].map((key) => [key, code[key]]));
