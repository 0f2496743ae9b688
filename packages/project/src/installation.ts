// Where swimlab and the packages of its plugins lie on disk.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout, or the installed package. Tests run this file from its source, and all else from `dist`. */
export const installationRoot = fileURLToPath(
  new URL(import.meta.url.endsWith(".ts") ? "../../.." : "..", import.meta.url),
);

const built = (name: string) => join(installationRoot, "dist", name);

/** The bundles that are started or loaded by their paths. */
export const entryFiles = { cli: built("cli.js"), library: built("index.js"), trialProcess: built("trial-process.js") };

/** What the user types to run us. */
export const program = process.argv[1] === join(installationRoot, "scripts", "exp.js") ? "pnpm exp" : "swimlab";

/** Describes a plugin's commands for `--help`, which loads no plugin. */
type Commands = Readonly<Record<string, string>>;
type Ranges = Readonly<Record<string, string>>;

export interface Release {
  readonly name: string;
  readonly version?: string;
}

export interface Package extends Release {
  readonly folder: string;
  readonly dependencies?: Ranges;
  readonly devDependencies?: Ranges;
  readonly optionalDependencies?: Ranges;
  readonly peerDependencies?: Ranges;
  readonly swimlab?: { readonly plugin?: string; readonly commands?: Commands };
}

/** A module with all that it imports: the hash of their files, and the installed packages among them. */
export interface Code {
  readonly hash: string;
  readonly packages: readonly Release[];
}

interface BuiltInPlugin {
  readonly name: string;
  readonly file: string;
  readonly commands?: Commands;
  readonly code: Code;
}

interface BuiltIn {
  /** What runs every trial. */
  readonly core: Code;
  readonly plugins: readonly BuiltInPlugin[];
}

let listed: BuiltIn | undefined;

/** What the build has listed. It is read once, so that a rebuild does not change it under a running sweep. */
export function builtIn(): BuiltIn {
  const placed = (key: string, value: string) => (key === "file" ? built(value) : value);
  listed ??= JSON.parse(readFileSync(built("built-in.json"), "utf8"), placed) as BuiltIn;
  return listed;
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

/** The plugin packages that the project around `cwd` depends on. */
export function projectPackages(cwd: string): Package[] {
  const project = nearestPackage(cwd);
  if (!project) return [];
  const names = Object.keys({ ...project.dependencies, ...project.devDependencies, ...project.optionalDependencies });
  // Inside the checkout, the project may be one of our own packages.
  const others = names.filter((name) => !builtIn().plugins.some((plugin) => plugin.name === name));
  return others.map((name) => findDependency(name, project.folder)).filter(registered);
}

export const pluginFileOf = ({ folder, swimlab }: Package): string => join(folder, swimlab?.plugin ?? "");
