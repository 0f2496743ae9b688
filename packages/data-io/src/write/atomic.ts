import { writeFile } from "node:fs/promises";
import { fillAtomically } from "./fill.ts";

export type FileContents = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface WriteOptions {
  /** With `false`, an existing file is an `InputError` whose `cause.code` is "EEXIST". Default `true`. */
  readonly overwrite?: boolean;
}

/** Readers see the old file or the whole new one, even after a crash. */
export const writeAtomically = (file: string, contents: FileContents, options?: WriteOptions): Promise<void> =>
  fillAtomically(file, (handle) => writeFile(handle, contents), options);
