import { fileURLToPath } from "node:url";
import { predictionBackend } from "@swimlab/cpu-backends/node";
import { readModel } from "@swimlab/data-io";
import { Model } from "@swimlab/network";

/** Opens a model file, or its bytes. It needs no plugin, and its large predictions use all cores. */
export async function loadModel(source: string | URL | Uint8Array | ArrayBuffer): Promise<Model> {
  if (source instanceof URL) return loadModel(fileURLToPath(source));
  return typeof source === "string" ? readModel(source, predictionBackend) : Model.fromBytes(source, predictionBackend);
}
