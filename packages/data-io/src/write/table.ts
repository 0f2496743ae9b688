import { writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError, type Matrix } from "@swimlab/core-tensor";
import { errorCode, writeFailure } from "../file-errors.ts";
import { fillAtomically, writeAtomically } from "./atomic.ts";
import { csvCell } from "./csv-cell.ts";
import { bytesOf, npyHeader } from "./npy-bytes.ts";

type Blocks = AsyncIterable<Matrix> | Iterable<Matrix>;

/** Streams blocks of rows to a .csv or .npy file (rows × names), or without a file as CSV to standard output. */
export async function writeTable(
  destination: string | undefined,
  names: readonly string[],
  blocks: Blocks,
): Promise<void> {
  if (destination === undefined) return writeStream(process.stdout, csvText(names, blocks));
  const extension = extname(destination).toLowerCase();
  if (extension === ".csv") return writeAtomically(destination, csvText(names, blocks));
  if (extension === ".npy") return writeNpy(destination, names.length, blocks);
  throw new InputError(`cannot write ${destination}: its name must end in .csv or .npy`);
}

async function writeStream(stream: NodeJS.WritableStream, text: AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(text, stream, { end: false });
  } catch (error) {
    // A reader such as `head` has seen enough.
    if (errorCode(error) !== "EPIPE") throw writeFailure("the output", error);
  }
}

/** Each number has the fewest digits that read back to it. Nothing is written before the first block exists. */
async function* csvText(names: readonly string[], blocks: Blocks): AsyncGenerator<string> {
  let text = `${names.map(csvCell).join(",")}\n`;
  for await (const { rows, cols, data } of blocks) {
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) text += data[i * cols + j] + (j === cols - 1 ? "\n" : ",");
      if (text.length < 1 << 16) continue;
      yield text;
      text = "";
    }
  }
  yield text;
}

function writeNpy(file: string, cols: number, blocks: Blocks): Promise<void> {
  let rows = 0;
  async function* contents() {
    yield npyHeader("<f8", [0, cols]);
    for await (const block of blocks) {
      rows += block.rows;
      yield bytesOf(block.data);
    }
  }
  return fillAtomically(file, async (handle) => {
    await writeFile(handle, contents());
    const header = npyHeader("<f8", [rows, cols]);
    await handle.write(header, 0, header.length, 0);
  });
}
