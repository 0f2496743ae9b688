import { extname } from "node:path";
import { Readable } from "node:stream";
import { blocks, InputError, sliceRows, stackColumns } from "@swimlab/core-tensor";
import type { Table } from "@swimlab/plugin-api";
import { SAVED_DATASET_VERSION } from "../formats/saved-dataset.ts";
import { writeAtomically } from "./atomic.ts";
import { npyNumbers, npyTexts } from "./npy-bytes.ts";
import { writeTable } from "./table.ts";

/** Writes a .csv of inputs and outputs, or an .npz that reads back as the same dataset. */
export async function writeDataset(file: string, dataset: Table): Promise<void> {
  const extension = extname(file).toLowerCase();
  if (extension === ".csv") return writeTable(file, [...dataset.inputs, ...dataset.outputs], rowsOf(dataset));
  if (extension === ".npz") return writeAtomically(file, npzBytes(dataset));
  throw new InputError(`cannot write ${file}: its name must end in .npz or .csv`);
}

function* rowsOf({ x, u }: Table) {
  for (const [start, count] of blocks(x.rows, 4096)) {
    yield stackColumns([sliceRows(x, start, count), sliceRows(u, start, count)]);
  }
}

async function* npzBytes({ x, u, inputs, outputs, params, groups, trainRows }: Table): AsyncGenerator<Uint8Array> {
  const members = {
    x: npyNumbers(x.data, [x.rows, x.cols]),
    u: npyNumbers(u.data, u.cols === 1 ? [u.rows] : [u.rows, u.cols]),
    inputs: npyTexts(inputs),
    outputs: npyTexts(outputs),
    params: npyTexts(params),
    groups: groups && npyNumbers(groups),
    train_rows: trainRows && npyNumbers(trainRows),
    swimlab_version: npyNumbers(Int32Array.of(SAVED_DATASET_VERSION), []),
  };
  const { ZipFile } = await import("yazl");
  const zip = new ZipFile();
  // A fixed date, so that the same data gives the same bytes.
  const settings = { compress: false, mtime: new Date(2000, 0), forceDosTimestamp: true };
  for (const [name, bytes] of Object.entries(members)) {
    if (bytes) zip.addReadStream(Readable.from(bytes), `${name}.npy`, settings);
  }
  zip.end();
  yield* zip.outputStream as AsyncIterable<Buffer>;
}
