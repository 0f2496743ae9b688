import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { installationRoot } from "../installation.ts";

export interface Package {
  readonly folder: string;
  readonly name: string;
  readonly version?: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
  /** `commands` describes the plugin's commands for `--help`, which loads no plugin. */
  readonly swimlab?: {
    readonly plugin?: string;
    readonly optional?: boolean;
    readonly commands?: Readonly<Record<string, string>>;
  };
}

const isPackage = (folder: string) => existsSync(join(folder, "package.json"));

export const readPackage = (folder: string): Package => ({
  ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
  folder: realpathSync(folder),
});

/** The package that `name` means to code in `folder`. Unlike resolving it, this does not depend on its exports. */
export function findDependency(name: string, folder: string): Package | undefined {
  const places = createRequire(join(folder, "index.js")).resolve.paths(name) ?? [];
  const found = places.map((place) => join(place, name)).find(isPackage);
  return found === undefined ? undefined : readPackage(found);
}

function nearestPackage(folder: string): Package | undefined {
  if (isPackage(folder)) return readPackage(folder);
  return dirname(folder) === folder ? undefined : nearestPackage(dirname(folder));
}

const registered = (pack?: Package): pack is Package => pack?.swimlab?.plugin !== undefined;

export function builtInPackages(): Package[] {
  const packages = join(installationRoot, "packages");
  const folders = readdirSync(packages).map((name) => join(packages, name));
  return folders.sort().filter(isPackage).map(readPackage).filter(registered);
}

/** The plugin packages that the project around `cwd` depends on. */
export function projectPackages(cwd: string): Package[] {
  const project = nearestPackage(cwd);
  if (!project) return [];
  const names = Object.keys({ ...project.dependencies, ...project.devDependencies, ...project.optionalDependencies });
  return names.map((name) => findDependency(name, project.folder)).filter(registered);
}

export const pluginFileOf = ({ folder, swimlab }: Package): string => join(folder, swimlab?.plugin ?? "");
