import { readFile } from "node:fs/promises";
import { extname, resolve } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { importDefault } from "./plugins/typescript.ts";

/** Also reads JSON, which is YAML: that way a key given twice is an error, and errors show their line. */
export async function parseYaml(source: string, text: string): Promise<unknown> {
  const { load } = await import("js-yaml");
  try {
    return load(text);
  } catch (error) {
    throw new InputError(`${source}: ${(error as Error).message}`);
  }
}

/** By extension, for grids and the configuration alike. */
export const documentLoaders: Record<string, (file: string, text: string) => Promise<unknown>> = {
  ".json": parseYaml,
  ".yaml": parseYaml,
  ".yml": parseYaml,
  ...Object.fromEntries(
    [".ts", ".mts", ".js", ".mjs", ".cjs"].map((extension) => [
      extension,
      (file: string) => importDefault(resolve(file)),
    ]),
  ),
};

export async function readDocument(file: string): Promise<unknown> {
  const text = await readFile(file, "utf8").catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`cannot read ${file}: ${error.code === "ENOENT" ? "no such file" : error.message}`);
  });
  const loader = documentLoaders[extname(file).toLowerCase()];
  if (!loader) throw new InputError(`${file}: the name must end in ${Object.keys(documentLoaders).join(", ")}`);
  const document = await loader(file, text);
  if (document === undefined || document === null) throw new InputError(`${file} is empty`);
  return document;
}

const COMMA_OUTSIDE_BRACKETS = /,(?![^()]*\))/;

/** YAML, in which `100,400` is a list and `rational(3,2)` is not. */
export async function parseValue(source: string, text: string): Promise<unknown> {
  if (/^\s*[[{"']/.test(text)) return parseYaml(source, text);
  const values = await Promise.all(text.split(COMMA_OUTSIDE_BRACKETS).map((part) => parseYaml(source, part)));
  if (values.includes(undefined)) throw new InputError(`${source}: a value is missing`);
  return values.length === 1 ? values[0] : values;
}

/** The two sides of `--set key=value`. */
export function splitAssignment(assignment: string): [key: string, text: string] {
  const [, key, text] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(assignment) ?? [];
  if (!key) throw new InputError(`--set ${assignment}: expected key=value`);
  return [key, text];
}
