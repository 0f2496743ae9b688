import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@swimlab/core-tensor";
import { type Plugin, Registry } from "@swimlab/plugin-api";
import { builtIn, findDependency, pluginFileOf, projectPackages } from "../installation.ts";
import { importDefault } from "./typescript.ts";

export interface PluginSources {
  /** Local plugin files or names of packages, beside those that the configuration lists. */
  readonly plugins?: readonly string[];
  /** Where relative paths start, and where the configuration and the project's dependencies are looked for. */
  readonly cwd?: string;
}

const files = new WeakMap<Plugin, string>();

/** The file that a plugin was loaded from. */
export const fileOf = (plugin: Plugin): string | undefined => files.get(plugin);

export function locatePlugin(name: string, folder: string): string {
  const path = resolve(folder, name);
  if (existsSync(path)) return realpathSync(path);
  const pack = findDependency(name, folder);
  if (pack?.swimlab?.plugin) return pluginFileOf(pack);
  throw new InputError(`cannot find the plugin ${JSON.stringify(name)}: there is no ${path}, and no such package`);
}

/** The files of all plugins that are not built in: the project's dependencies, the configuration's, and those given. */
export async function findPlugins({ plugins = [], cwd = process.cwd() }: PluginSources = {}): Promise<string[]> {
  const { loadConfiguration } = await import("../configuration.ts");
  const configuration = await loadConfiguration(cwd);
  return [
    ...projectPackages(resolve(cwd)).map(pluginFileOf),
    ...(configuration.plugins ?? []).map((name) => locatePlugin(name, configuration.folder)),
    ...plugins.map((name) => locatePlugin(name, resolve(cwd))),
  ];
}

async function importPlugin(file: string, isBuiltIn: boolean): Promise<Plugin> {
  const plugin = isBuiltIn ? (await import(pathToFileURL(file).href)).default : await importDefault(file);
  if (typeof plugin?.name !== "string" || typeof plugin === "function") {
    throw new InputError(`${file} is no plugin: it needs \`export default definePlugin({ name, … })\``);
  }
  // A copy, since the loader may wrap a module's exports.
  const copy: Plugin = { ...plugin };
  files.set(copy, file);
  return copy;
}

/** The built-in plugins and those in the given files. */
export async function registryOf(pluginFiles: readonly string[]): Promise<Registry> {
  const own = builtIn().plugins.map(({ file }) => file);
  const all = [...new Set([...own, ...pluginFiles])];
  const plugins = await Promise.all(all.map((file) => importPlugin(file, own.includes(file))));
  plugins.forEach(({ name }, i) => {
    const first = plugins.findIndex((other) => other.name === name);
    if (first < i) throw new InputError(`${all[first]} and ${all[i]} are both plugins named "${name}"`);
  });
  return new Registry(plugins);
}

/** Everything that can be chosen by name: built in, from the project's dependencies, configured, or given here. */
export const loadRegistry = async (sources?: PluginSources): Promise<Registry> =>
  registryOf(await findPlugins(sources));
