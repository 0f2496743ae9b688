import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@swimlab/core-tensor";
import { writeAtomically } from "@swimlab/data-io";
import { loadRegistry } from "@swimlab/project";
import { entryFiles, program } from "@swimlab/project/installation";
import { shellWord } from "../sweep/repeat-command.ts";
import { gridTemplate, pluginTemplates, type Scaffolded, testTemplate } from "./templates.ts";

/** Outside any project that has swimlab, as with a global install, the test names this copy by its path. */
function libraryFor(file: string): string {
  try {
    createRequire(resolve(file)).resolve("swimlab");
    return "swimlab";
  } catch {
    return pathToFileURL(entryFiles.library).href;
  }
}

async function checkName(name: string, kind: Scaffolded): Promise<void> {
  if (!/^[a-z][a-z\d-]*$/.test(name)) {
    throw new InputError(`a plugin's name is lower-case letters, digits and hyphens, not ${JSON.stringify(name)}`);
  }
  const registry = await loadRegistry();
  const taken = [...registry.plugins.map((plugin) => plugin.name), ...registry.names(`${kind}s`)];
  if (taken.includes(name)) throw new InputError(`the name "${name}" is taken`);
}

/** Writes a plugin, its test and a grid that tries it. Returns what to tell the user. */
export async function scaffold(name: string, kind: Scaffolded, folder: string): Promise<string> {
  await checkName(name, kind);
  const [source, test, grid] = [".ts", ".test.mjs", ".grid.json"].map((ending) => join(folder, name + ending));
  const files = new Map([
    [source, pluginTemplates[kind].source(name)],
    [test, testTemplate(name, libraryFor(test))],
    [grid, gridTemplate(name, kind)],
  ]);
  const existing = [...files.keys()].find(existsSync);
  if (existing) throw new InputError(`${existing} exists already`);
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new InputError(`cannot make the folder ${folder}: ${error.message}`);
  });
  for (const [file, text] of files) await writeAtomically(file, text, { overwrite: false });
  return [
    `Edit it:     ${source}`,
    `Test it:     node --test ${shellWord(test)}`,
    `Compare it:  ${program} sweep ${shellWord(grid)}`,
  ].join("\n");
}
