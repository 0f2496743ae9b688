import { InputError } from "@swimlab/core-tensor";
import { entryFiles } from "../installation.ts";

/** The default export of a user's TypeScript or JavaScript file: a plugin, a grid or the configuration. */
export async function importDefault(file: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, { alias: { swimlab: entryFiles.library }, moduleCache: false });
  try {
    return await jiti.import(file, { default: true });
  } catch (error) {
    throw new InputError(`cannot load ${file}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}
