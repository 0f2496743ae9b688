import { randomUUID } from "node:crypto";
import {
  constants,
  copyFile,
  type FileHandle,
  link,
  open,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorCode, writeFailure } from "../file-errors.ts";

export type FileContents = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/**
 * Readers see the old file or the whole new one, even after a crash.
 * @param options With `overwrite: false`, an existing file is an `InputError` whose `cause.code` is "EEXIST".
 */
export const writeAtomically = (file: string, contents: FileContents, options?: { overwrite: boolean }) =>
  fillAtomically(file, (handle) => writeFile(handle, contents), options);

/** Fills a temporary file, and renames it into place. */
export async function fillAtomically(
  file: string,
  fill: (handle: FileHandle) => Promise<void>,
  { overwrite = true } = {},
): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const existing = await stat(target).catch(() => undefined);
  const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    if (existing && !existing.isFile()) {
      // A rename would replace a device or pipe instead of writing to it.
      const handle = await open(target, "w");
      return await fill(handle).finally(() => handle.close());
    }
    const handle = await open(temporary, "wx", existing?.mode);
    await fill(handle)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await (overwrite ? rename : publishIfAbsent)(temporary, target);
  } catch (error) {
    throw writeFailure(file, error);
  } finally {
    await rm(temporary, { force: true }).catch(() => {});
  }
}

/** Unlike a rename, a hard link fails if its name is taken. FAT and some network drives have none. */
const publishIfAbsent = (temporary: string, file: string): Promise<void> =>
  link(temporary, file).catch((error) =>
    errorCode(error) === "EEXIST" ? Promise.reject(error) : copyFile(temporary, file, constants.COPYFILE_EXCL),
  );
