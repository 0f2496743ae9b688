import { stat } from "node:fs/promises";
import { parse } from "node:path";
import { InputError } from "@swimlab/core-tensor";
import { readFailure } from "../file-errors.ts";
import { checkLimit } from "../limits.ts";
import type { Contents, ReadRequest, StoredArray } from "../stored-array.ts";
import { openText } from "../text/text-table.ts";
import { fileBytes, firstBytes } from "./bytes.ts";
import { mat5Arrays } from "./mat5.ts";
import { npyArrays } from "./npy.ts";
import { asSavedDataset } from "./saved-dataset.ts";

/** Points are streamed, so their file may have any size, and a row of empty cells keeps its place. */
export type Purpose = "dataset" | "points";

const HDF5_SIGNATURE = "\x89HDF\r\n\x1a\n";
const BINARY_EXTENSION = /^\.(npy|npz|h5|hdf5|parquet)$/i;

/** Lists what a file holds. Its first bytes tell its format, whatever its name. */
export async function openFile(file: string, purpose: Purpose = "dataset"): Promise<Contents> {
  try {
    const status = await stat(file);
    if (!status.isFile()) {
      throw new InputError(`cannot read ${file}: it is ${status.isDirectory() ? "a folder" : "a pipe or device"}`);
    }
    if (status.size === 0) throw new InputError(`${file} is empty`);
    if (purpose === "dataset") checkLimit(file, status.size, "fileBytes", "bytes");
    const contents = await listContents(file, status.size, purpose);
    return { ...contents, arrays: contents.arrays.map(withFailuresNamed) };
  } catch (error) {
    throw readFailure(file, error);
  }
}

async function listContents(file: string, length: number, purpose: Purpose): Promise<Contents> {
  const head = await firstBytes(file, 4096);
  const has = (signature: string, at = 0) => head.toString("latin1", at, at + signature.length) === signature;
  const { name, ext } = parse(file);

  if (has("\x93NUMPY")) {
    const arrays = await npyArrays({ file, name, anonymous: true, length, bytes: () => fileBytes(file) });
    return { file, format: "NumPy array", arrays, tabular: arrays.length > 1 };
  }
  if (has("PK\x03\x04") || has("PK\x05\x06")) {
    const { npzArrays } = await import("./npz.ts");
    return asSavedDataset({ file, format: "NumPy archive", arrays: await npzArrays(file) });
  }
  // HDF5 may follow a block of the user's own, which is where MATLAB puts its header.
  if ([0, 512, 1024, 2048].some((at) => has(HDF5_SIGNATURE, at))) {
    const { hdf5Arrays } = await import("./hdf5.ts");
    return { file, format: has("MATLAB") ? "MAT 7.3" : "HDF5", arrays: await hdf5Arrays(file, has("MATLAB")) };
  }
  if (has("\0\x01IM", 124) || has("\x01\0MI", 124)) {
    return { file, format: "MAT 5", arrays: await mat5Arrays(file, length, head) };
  }
  if (has("PAR1") && head.includes(0)) {
    const { parquetArrays } = await import("./parquet.ts");
    return { file, format: "Parquet", arrays: await parquetArrays(file), tabular: true };
  }
  if (BINARY_EXTENSION.test(ext) || (has("MATLAB") && /^\.mat$/i.test(ext))) {
    throw new Error(`it does not start as a ${ext} file does`);
  }
  if (head.includes(0)) {
    throw new InputError(
      `cannot read ${file}: it is not UTF-8 text, .npy, .npz, MAT 5 or 7.3, HDF5 or Parquet; ` +
        "unpack it if it is compressed, or save it as one of these",
    );
  }
  return openText(file, name, purpose === "points");
}

function withFailuresNamed(array: StoredArray): StoredArray {
  async function* read(request: ReadRequest) {
    try {
      yield* array.read(request);
    } catch (error) {
      throw readFailure(array.file, error);
    }
  }
  return { ...array, read };
}
