import { sum } from "@swimlab/core-tensor";
import { asyncBufferFromFile, parquetMetadataAsync, parquetScan, parquetSchema, type SchemaTree } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { checkLimit, checkRoom } from "../limits.ts";
import { asNumbers, type Kind, type ReadRequest, type StoredArray } from "../stored-array.ts";

/** One array for each column, decoded a row group at a time. */
export async function parquetArrays(file: string): Promise<StoredArray[]> {
  const source = await asyncBufferFromFile(file);
  const metadata = await parquetMetadataAsync(source);
  const rows = Number(metadata.num_rows);
  const columns = parquetSchema(metadata).children;
  checkLimit(file, columns.length, "arrays", "columns");
  if (rows !== sum(metadata.row_groups.map((group) => Number(group.num_rows)))) {
    throw new Error("its row groups do not add up");
  }
  for (const group of metadata.row_groups) {
    // hyparquet fetches these ranges in the background, where nobody could catch a failure.
    for (const { meta_data: chunk } of group.columns) {
      const start = Number(chunk?.dictionary_page_offset || chunk?.data_page_offset);
      const length = Number(chunk?.total_compressed_size);
      if (!(start >= 0 && length >= 0 && start + length <= source.byteLength))
        throw new Error("a column lies outside it");
    }
    const values = Math.max(Number(group.num_rows), Number(group.total_byte_size) / 8);
    checkRoom(`${file}: a row group, once decompressed,`, Math.ceil(values));
  }

  async function* read(column: string, request: ReadRequest) {
    const scan = await parquetScan({ file: source, metadata, compressors, columns: [column] });
    for (const range of scan.ranges) {
      const values = await scan.readColumn({ column, ...range });
      if (values.length !== range.rowEnd - range.rowStart) throw new Error(`rows of ${column} are missing`);
      yield asNumbers(values, range.rowStart, request);
    }
  }
  return columns.map((column) => {
    const { name } = column.element;
    if (typeof name !== "string") throw new Error("a column has no name");
    return { file, name, shape: [rows], ...typeOf(column), read: (request) => read(name, request) };
  });
}

function typeOf({ element, children }: SchemaTree): { type: string; kind: Kind } {
  if (children.length > 0 || element.repetition_type === "REPEATED") return { type: "nested", kind: "unreadable" };
  const type = (element.logical_type?.type ?? element.converted_type ?? element.type ?? "").toLowerCase();
  return { type, kind: /^(u?int(?!96|erval)|float|double|decimal|boolean)/.test(type) ? "real" : "text" };
}
