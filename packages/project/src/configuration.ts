import { dirname } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { validate, z } from "@swimlab/plugin-api";
import { documentLoaders } from "./document.ts";

export const settingsShape = {
  plugins: z.array(z.string()).optional().describe("Local plugin files, relative to this file"),
  backend: z.string().optional().meta({ names: "backends", description: "The backend. Default: auto" }),
  workers: z.int().positive().optional().describe("How many trials run at once"),
  timeout: z.number().positive().max(2e6).optional().describe("Seconds that one trial may take. Default: 3600"),
};

const configurationSchema = z.strictObject(settingsShape);

export type Configuration = z.output<typeof configurationSchema> & { readonly folder: string; readonly file?: string };

/** The nearest `swimlab.config.*`, looking from `cwd` up to the project's root. */
export async function loadConfiguration(cwd: string): Promise<Configuration> {
  const { cosmiconfig } = await import("cosmiconfig");
  const found = await cosmiconfig("swimlab", {
    searchPlaces: Object.keys(documentLoaders).map((extension) => `swimlab.config${extension}`),
    searchStrategy: "project",
    loaders: documentLoaders,
  })
    .search(cwd)
    .catch((error: Error) => Promise.reject(new InputError(error.message)));
  if (!found) return { folder: cwd };
  const { config, filepath: file } = found;
  return { ...validate(configurationSchema, config, `${file}: `), folder: dirname(file), file };
}
