import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { isSafetensors, Model } from "@swimlab/network";
import { at } from "@swimlab/plugin-api";
import { errorCode, readFailure } from "./file-errors.ts";
import { firstBytes } from "./formats/bytes.ts";
import { writeAtomically } from "./write/atomic.ts";
import { checkDestination, checkOutput, checkPlotFile, saveOutput } from "./write/destination.ts";

/** Judged by its first bytes. */
export async function isModelFile(file: string): Promise<boolean> {
  try {
    return (await stat(file)).isFile() && isSafetensors(await firstBytes(file, 16));
  } catch (error) {
    throw readFailure(file, error);
  }
}

/** Writes a model file atomically. It may replace an earlier model, and nothing else. */
export async function saveModel(file: string, model: Model): Promise<void> {
  await saveOutput(file, "model", model.toBytes());
}

/**
 * Checks a command's `--out` and `--plot` before its work, and gives what saves its model and returns the file's name.
 * @param stem Names the file if there is no `out`.
 */
export async function modelSaver(
  stem: string,
  { out, plot }: { out?: string; plot?: string },
  inputs: readonly string[],
) {
  await (out === undefined ? checkDestination(`${stem}.new`) : checkOutput(out, "model", inputs));
  if (plot !== undefined) await checkPlotFile(plot, inputs);
  if (plot && out && resolve(plot) === resolve(out)) throw new InputError("--plot and --out name the same file");
  return (model: Model) => (out === undefined ? saveUnderNewName(stem, model) : saveModel(out, model).then(() => out));
}

/** Saves as the first of `STEM.safetensors`, `STEM-2.safetensors` … that is free, and returns that name. */
async function saveUnderNewName(stem: string, model: Model): Promise<string> {
  const bytes = model.toBytes();
  for (let count = 1; ; count++) {
    const file = `${stem}${count === 1 ? "" : `-${count}`}.safetensors`;
    if (await stat(file).catch(() => false)) continue;
    try {
      await writeAtomically(file, bytes, { overwrite: false });
      return file;
    } catch (error) {
      if (errorCode((error as Error).cause) !== "EEXIST") throw error;
    }
  }
}

/** @param threads As for the constructor of `Model`. */
export async function readModel(file: string, threads?: () => CpuBackend): Promise<Model> {
  // A data file in the model's place may be huge, and is not read to find that out.
  if (!(await isModelFile(file)))
    throw new InputError(`${file}: not a model file: it is not in the safetensors format`);
  const bytes = await readFile(file).catch((error) => Promise.reject(readFailure(file, error)));
  return at(file, () => Model.fromBytes(bytes, threads));
}
