// Where swimlab and the packages of its plugins lie on disk.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout, or the installed package, which has the same tree. This file is as deep in source as bundled. */
export const installationRoot = fileURLToPath(new URL("../../..", import.meta.url));

/** The bundles that are started or loaded by their paths. */
export const entryFiles = {
  cli: join(installationRoot, "apps/orchestrator/dist/cli.js"),
  library: join(installationRoot, "packages/library/dist/index.js"),
  trialProcess: join(installationRoot, "packages/sweeps/dist/trial-process.js"),
};

/** What the user types to run us. */
export const program = process.argv[1] === join(installationRoot, "scripts", "exp.js") ? "pnpm exp" : "swimlab";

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
