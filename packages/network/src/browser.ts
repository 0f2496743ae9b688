// The library in a browser: saved models, and no fitting.
import { InputError } from "@swimlab/core-tensor";
import { Model } from "./model/model.ts";

export type { Matrix } from "@swimlab/core-tensor";
export type { PredictOptions } from "./model/model.ts";
export { InputError, Model };

/** Fetches a model file, or opens its bytes. */
export async function loadModel(source: string | URL | Uint8Array | ArrayBuffer): Promise<Model> {
  if (typeof source !== "string" && !(source instanceof URL)) return Model.fromBytes(source);
  const response = await fetch(source);
  if (!response.ok) throw new InputError(`cannot read ${source}: the server answered ${response.status}`);
  return Model.fromBytes(await response.arrayBuffer());
}
