import { access, constants, stat } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { writeFailure } from "../file-errors.ts";

const statusOf = (file: string) => stat(file, { bigint: true }).catch(() => undefined);

/**
 * Refuses, before the work that would fill it, a file that cannot be written or that is one of the `sources`.
 * @param endings What its name may end in. Default: anything.
 */
export async function checkDestination(file: string, sources: readonly string[] = [], endings?: readonly string[]) {
  const refusal = (reason: string) => new InputError(`cannot write ${file}: ${reason}`);
  if (file === "") throw new InputError("the name of an output file is empty");
  if (endings && !endings.includes(extname(file).toLowerCase())) {
    throw refusal(`its name must end in ${endings.join(" or ")}`);
  }
  const existing = await statusOf(file);
  if (existing?.isDirectory()) throw refusal("it is a folder");
  for (const source of existing?.isFile() ? sources : []) {
    const status = await statusOf(source);
    if (status?.ino === existing?.ino && status?.dev === existing?.dev) throw refusal(`it is the input ${source}`);
  }
  // A rename would get past a file's own write protection.
  const needed = [...(existing ? [file] : []), ...(existing?.isFile() === false ? [] : [join(dirname(file), "/")])];
  for (const path of needed)
    await access(path, constants.W_OK).catch((error) => Promise.reject(writeFailure(file, error)));
}
