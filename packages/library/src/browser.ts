// The library in a browser: it predicts from one small file, and loads a second to fit.

import { InputError, isInputError } from "@swimlab/core-tensor";
import type { Arrays, FittedModel } from "@swimlab/fitting";
import { Model } from "@swimlab/network";
import type { BrowserFitSettings } from "./browser-fit.ts";

export type { Matrix } from "@swimlab/core-tensor";
export type { PredictOptions } from "@swimlab/network";
export { definePlugin } from "@swimlab/plugin-api/plugin";
export { InputError, Model };

/** Fetches a model file, or opens its bytes. */
export async function loadModel(source: string | URL | Uint8Array | ArrayBuffer): Promise<Model> {
  if (typeof source !== "string" && !(source instanceof URL)) return Model.fromBytes(source);
  const response = await fetch(source);
  if (!response.ok) throw new InputError(`cannot read ${source}: the server answered ${response.status}`);
  return Model.fromBytes(await response.arrayBuffer());
}

/** Fits a model to arrays on one thread, and estimates its error on data that it did not see. */
export async function fit(data: Arrays, settings: BrowserFitSettings = {}): Promise<FittedModel> {
  const { fitArrays } = await import("./browser-fit.ts");
  // That file has its own copies of the classes, which would fail a caller's `instanceof`.
  const fitted = await fitArrays(data, settings).catch((error) => {
    throw isInputError(error) ? new InputError(error.message) : error;
  });
  return Object.assign(new Model(fitted.graph, fitted), { report: fitted.report });
}
