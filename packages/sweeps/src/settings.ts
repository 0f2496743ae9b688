import { basename, dirname, extname, join, resolve } from "node:path";
import { at, type Registry, validate, z } from "@swimlab/plugin-api";
import {
  findPlugins,
  loadConfiguration,
  locatePlugin,
  type PluginSources,
  readDocument,
  registryOf,
  settingsShape,
} from "@swimlab/project";
import { applyOverrides } from "./grid/overrides.ts";
import { type Grid, gridSchema } from "./grid/schema.ts";

/** Seconds. Longer than any built-in method's default fit, and short enough that a hang ends overnight. */
const DEFAULT_TIMEOUT = 3600;

/** Each takes precedence over the grid's key of the same name, as that does over the configuration's. */
export interface SweepSettings extends PluginSources {
  /** The results folder. Default: `results/NAME`, after the grid's name. */
  readonly out?: string;
  /** Default: `auto`. */
  readonly backend?: string;
  /** How many trials run at once. Default: as many as the cores and the memory allow. */
  readonly workers?: number;
  /** Seconds that one trial may take. Default: 3600. */
  readonly timeout?: number;
  /** Changes to the grid, such as `"width=100,400"`. */
  readonly set?: readonly string[];
}

export interface Request {
  readonly grid: Grid;
  readonly name: string;
  /** Where the grid's paths start. */
  readonly origin: string;
  readonly folder: string;
  readonly plugins: readonly string[];
  readonly registry: Registry;
  readonly backend?: string;
  readonly workers?: number;
  readonly timeout: number;
}

/** A grid's name may hold anything, but must stay one folder. */
const folderName = (name: string) => name.replace(/[^\p{L}\p{N}_.-]+|^\.+/gu, "-");

/** Reads a grid, loads its plugins, and settles what the caller, the grid and the configuration ask for. */
export async function readRequest(source: string | Grid, settings: SweepSettings): Promise<Request> {
  const cwd = resolve(settings.cwd ?? ".");
  const file = typeof source === "string" ? resolve(cwd, source) : undefined;
  const origin = file ? dirname(file) : cwd;
  const given = validate(z.object(settingsShape), settings);
  const written = validate(gridSchema, file ? await readDocument(file) : source, file && `${source}: `);

  const plugins = [
    ...(await findPlugins(settings)),
    ...(written.plugins ?? []).map((name, i) => at(`plugins[${i}]`, () => locatePlugin(name, origin))),
  ];
  const registry = await registryOf(plugins);
  const grid = await applyOverrides(written, settings.set ?? [], registry);
  const configuration = await loadConfiguration(cwd);
  const name = grid.name ?? (file ? basename(file, extname(file)) : "sweep");
  return {
    grid,
    name,
    origin,
    folder: resolve(cwd, settings.out ?? join("results", folderName(name))),
    plugins: [...new Set(plugins)],
    registry,
    backend: given.backend ?? grid.backend ?? configuration.backend,
    workers: given.workers ?? grid.workers ?? configuration.workers,
    timeout: given.timeout ?? grid.timeout ?? configuration.timeout ?? DEFAULT_TIMEOUT,
  };
}
