import type { LoadedDataset, Roles } from "./loaded-dataset.ts";

export async function readDataset(files: string | readonly string[], roles: Roles = {}): Promise<LoadedDataset> {
  throw new Error(`readDataset(${files}, ${roles}) is being written`);
}
