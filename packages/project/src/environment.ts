import type { Environment } from "@swimlab/fitting";
import { type Plugin, Registry } from "@swimlab/plugin-api";
import { environmentOf, openBackend } from "./backends.ts";
import { loadConfiguration } from "./configuration.ts";
import { loadRegistry } from "./plugins/load.ts";

export interface Choices {
  /** Plugins, or their files or packages, beside those that the project has. */
  readonly plugins?: readonly (Plugin | string)[];
  /** Default: the configuration's, or `auto`. */
  readonly backend?: string;
}

/** The project's plugins with the given ones, and the backend that was asked for or configured. */
export async function openEnvironment({ plugins = [], backend }: Choices): Promise<Environment> {
  const found = await loadRegistry({ plugins: plugins.filter((plugin) => typeof plugin === "string") });
  const registry = new Registry([...found.plugins, ...plugins.filter((plugin) => typeof plugin !== "string")]);
  const name = backend ?? (await loadConfiguration(process.cwd())).backend;
  return environmentOf(registry, await openBackend(registry, name));
}
