import type { Plugin, Registry } from "@swimlab/plugin-api";
import { codeFingerprint, coreFingerprint } from "@swimlab/project";

/** The key, in a fingerprint, of what runs every trial: the split, the scoring and the libraries under them. */
export const CORE = "swimlab";

export const keyOf = ({ name }: Plugin): string => `plugin ${name}`;

/** The hash of the core and of each plugin. */
export async function codeOf({ plugins }: Registry): Promise<Record<string, string>> {
  const hashes = await Promise.all(plugins.map(async (plugin) => [keyOf(plugin), await codeFingerprint(plugin)]));
  return { [CORE]: coreFingerprint(), ...Object.fromEntries(hashes) };
}

/** The part of `code` that a trial depends on, if it uses these plugins. */
export const codeUsed = (code: Readonly<Record<string, string>>, plugins: Iterable<Plugin>): Record<string, string> =>
  Object.fromEntries([CORE, ...Array.from(plugins, keyOf)].map((key) => [key, code[key]]));
