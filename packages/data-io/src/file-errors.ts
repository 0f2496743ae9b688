import { InputError, isInputError } from "@swimlab/core-tensor";

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the folder is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links form a loop",
  EEXIST: "it exists already",
};

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? "";

/** Whatever a decoder or the system throws while reading is the file's fault. */
export function readFailure(file: string, error: unknown): InputError {
  if (isInputError(error)) return error;
  const cause = errorCode(error) === "ENOENT" ? "there is no such file" : CAUSES[errorCode(error)];
  const detail = String(error instanceof Error ? error.message : error).split("\n")[0];
  return new InputError(`cannot read ${file}: ${cause ?? `it is damaged or cut short (${detail})`}`, { cause: error });
}

/** Faults that the user can mend become an `InputError`; others pass unchanged. */
export function writeFailure(file: string, error: unknown): unknown {
  const cause = errorCode(error) === "ENOENT" ? "its folder does not exist" : CAUSES[errorCode(error)];
  return cause === undefined ? error : new InputError(`cannot write ${file}: ${cause}`, { cause: error });
}
