// The rule for every output: it replaces only an earlier output of its kind, and never an input.
import { access, constants, stat } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { readFailure, writeFailure } from "../file-errors.ts";
import { firstBytes } from "../formats/bytes.ts";
import { type FileContents, writeAtomically } from "./atomic.ts";
import { kindByEnding, OUTPUT_KINDS, type OutputKindName } from "./output-kinds.ts";

/** How much of a file is read to recognise it. A model that another library saved again may name its format late. */
const HEAD_BYTES = 1 << 20;

const statusOf = (file: string) => stat(file, { bigint: true }).catch(() => undefined);

const refusal = (file: string, reason: string) => new InputError(`cannot write ${file}: ${reason}`);

/** Whether nothing is lost by writing there: the file is absent, blank or a device, or an earlier output of this kind. */
export async function isReplaceable(file: string, kind: OutputKindName): Promise<boolean> {
  if (!(await statusOf(file))?.isFile()) return true;
  const bytes = await firstBytes(file, HEAD_BYTES).catch((error) => Promise.reject(readFailure(file, error)));
  const head = bytes.toString("latin1");
  return (bytes.length < HEAD_BYTES && head.trim() === "") || OUTPUT_KINDS[kind].recognises(head, file);
}

/**
 * Refuses, before the work that would fill it, a file that cannot be written, that is one of the `sources` under any
 * name, or that holds something other than an earlier output of this kind.
 * @param kind Without one, what the file holds is not looked at.
 */
export async function checkOutput(file: string, kind: OutputKindName | undefined, sources: readonly string[] = []) {
  if (file === "") throw new InputError("the name of an output file is empty");
  const existing = await statusOf(file);
  if (existing?.isDirectory()) throw refusal(file, "it is a folder");
  for (const source of existing?.isFile() ? sources : []) {
    const status = await statusOf(source);
    if (status?.ino === existing?.ino && status?.dev === existing?.dev) {
      throw refusal(file, `it is the input ${source}`);
    }
  }
  if (kind && !(await isReplaceable(file, kind))) {
    throw refusal(file, `it exists and is no ${OUTPUT_KINDS[kind].noun}; choose another name, or remove it`);
  }
  // A rename would get past a file's own write protection.
  const needed = [...(existing ? [file] : []), ...(existing?.isFile() === false ? [] : [join(dirname(file), "/")])];
  for (const path of needed)
    await access(path, constants.W_OK).catch((error) => Promise.reject(writeFailure(file, error)));
}

/**
 * `checkOutput` for a file whose ending tells its kind.
 * @param endings What its name may end in. Default: anything.
 */
export async function checkDestination(file: string, sources: readonly string[] = [], endings?: readonly string[]) {
  if (file !== "" && endings && !endings.includes(extname(file).toLowerCase())) {
    throw refusal(file, `its name must end in ${endings.join(" or ")}`);
  }
  await checkOutput(file, kindByEnding(file), sources);
}

/** `checkDestination` for a plot. */
export const checkPlotFile = (file: string, sources?: readonly string[]): Promise<void> =>
  checkDestination(file, sources, [".png", ".svg"]);

/** Checks as it writes, since a file may have taken the name while the work ran. */
export async function saveOutput(file: string, kind: OutputKindName, contents: FileContents): Promise<void> {
  await checkOutput(file, kind);
  await writeAtomically(file, contents);
}
