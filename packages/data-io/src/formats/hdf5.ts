import { resolve } from "node:path";
import { blocks, InputError } from "@swimlab/core-tensor";
import { Dataset, File, type Metadata, ready } from "h5wasm/node";
import { checkLimit, checkRoom } from "../limits.ts";
import { asNumbers, type ReadRequest, type StoredArray, sizeOf, unreadableArray } from "../stored-array.ts";
import { bytesIn, isNumberType, type NumberType, unpacked } from "./binary-numbers.ts";
import { CHUNK_BYTES } from "./bytes.ts";
import { isBareDimension, netcdfDecoding, showsNetcdf } from "./netcdf.ts";

const hdf5 = await ready;
hdf5.activate_throwing_error_handler();

// H5T_class_t.
const [INTEGER, FLOAT, STRING, ENUM] = [0, 1, 3, 8];
const MATLAB_NUMBERS = /^(double|single|u?int\d+|logical)$/;

const open = (file: string) => new File(resolve(file), "r");

/** Every dataset by its path, and each member of a compound one as `path.member`. Links to other files are not followed. */
export async function hdf5Arrays(file: string, matlab: boolean): Promise<StoredArray[]> {
  const root = open(file);
  try {
    const paths = root.paths().filter((path) => !(matlab && path.startsWith("#")));
    checkLimit(file, paths.length, "arrays");
    const datasets = paths
      .filter((path) => root.get_type(path) === hdf5.H5G_DATASET)
      .map((path) => new Dataset(root.file_id, path));
    if (matlab) return datasets.flatMap((dataset) => matlabArrays(file, dataset));
    const netcdf = [root, ...datasets].some(({ attrs }) => showsNetcdf(attrs));
    return datasets.flatMap((dataset) => arraysOf(file, dataset, netcdf));
  } finally {
    root.close();
  }
}

/** MATLAB writes its column-major arrays with their dimensions reversed, and a struct as a group. */
function matlabArrays(file: string, dataset: Dataset): StoredArray[] {
  const { MATLAB_class, MATLAB_empty } = dataset.attrs;
  const type = MATLAB_empty ? "empty" : String(MATLAB_class?.value ?? "sparse");
  const name = dataset.path.replaceAll("/", ".");
  const shape = (dataset.shape ?? []).toReversed();
  if (!MATLAB_NUMBERS.test(type)) return [unreadableArray(file, name, shape, type)];
  return arraysOf(file, dataset).map((array) => ({ ...array, name, shape, columnMajor: true }));
}

function arraysOf(file: string, dataset: Dataset, netcdf = false): StoredArray[] {
  const { path, metadata, attrs } = dataset;
  const shape = metadata.shape ?? [0];
  if (isBareDimension(attrs)) return [];
  if (metadata.virtual_sources) return [unreadableArray(file, path, shape, "virtual dataset")];
  const axisNames = attrs.DIMENSION_LIST && shape.map((_, axis) => dataset.get_attached_scales(axis)[0]?.slice(1));
  const array = { file, name: path, shape, axisNames };
  if (metadata.type === STRING) {
    return [{ ...array, type: "text", kind: "text", read: (request) => readTexts(file, path, request) }];
  }

  const members = metadata.compound_type?.members ?? [{ ...metadata, name: "", offset: 0 }];
  // h5wasm makes a type little-endian as it reads, unless its members differ in their order.
  const swapped = members.every(({ littleEndian }) => !littleEndian);
  // Enumerations and compound types have no default fill value.
  const defaultFill = netcdf && (metadata.type === INTEGER || metadata.type === FLOAT);
  // The attributes can be read only now, while the file is open.
  function readerOf({ littleEndian, offset }: Metadata & { offset: number }, type: NumberType) {
    const packing = { type, littleEndian: littleEndian || swapped, offset, stride: metadata.size };
    const decode = netcdfDecoding(attrs, type, defaultFill);
    return async function* () {
      for await (const values of unpacked(slabs(file, path), packing)) yield decode ? values.map(decode) : values;
    };
  }
  const complex = /^(r,i|re,im|real,imag)$/i.test(members.map(({ name }) => name).join());
  return members.slice(0, complex ? 1 : undefined).map((member): StoredArray => {
    const name = complex || !member.name ? path : `${path}.${member.name}`;
    const type = numberType(member);
    if (!type) return unreadableArray(file, name, shape, "not numbers");
    if (!complex) return { ...array, name, type, kind: "real", read: readerOf(member, type) };
    const readers = members.map((part) => readerOf(part, type));
    const parts = ({ imaginary }: ReadRequest) => readers[imaginary ? 1 : 0]();
    return { ...array, type: `complex${16 * bytesIn(type)}`, kind: "complex", read: parts };
  });
}

function numberType({ type, signed, size }: Metadata): NumberType | undefined {
  const family = type === FLOAT ? "float" : type === INTEGER || type === ENUM ? (signed ? "int" : "uint") : "";
  const name = `${family}${8 * size}`;
  return isNumberType(name) ? name : undefined;
}

/** The stored bytes, in runs along the first axis that hold whole chunks, so that each is decompressed once. */
async function* slabs(file: string, path: string): AsyncGenerator<Buffer> {
  const root = open(file);
  try {
    const { shape, chunks, size } = new Dataset(root.file_id, path).metadata;
    const [length = 1, ...rest] = shape ?? [];
    const rowBytes = size * sizeOf(rest);
    const chunkRows = chunks?.[0] ?? 1;
    checkRoom(`${file}: a chunk of ${path}, once decompressed,`, Math.ceil((size * sizeOf(chunks ?? [])) / 8));
    for (const [start, count] of blocks(length, chunkRows * Math.ceil(CHUNK_BYTES / (chunkRows * rowBytes)))) {
      const pointer = count * rowBytes < hdf5.MAXIMUM_MEMORY && hdf5._malloc(count * rowBytes);
      if (!pointer) throw new InputError(`${file}: ${path} is stored in pieces too large to read; use smaller chunks`);
      try {
        const [counts, offsets, steps] = [
          [count, ...rest],
          [start, ...rest.map(() => 0)],
          [1, ...rest.map(() => 1)],
        ].map((numbers) => (shape?.length ? numbers.map(BigInt) : null));
        hdf5.get_dataset_data(root.file_id, path, counts, offsets, steps, BigInt(pointer));
        yield Buffer.from(hdf5.HEAPU8.buffer, pointer, count * rowBytes);
      } finally {
        hdf5._free(pointer);
      }
    }
  } finally {
    root.close();
  }
}

function* readTexts(file: string, path: string, request: ReadRequest): Generator<Float64Array> {
  const root = open(file);
  try {
    yield asNumbers([new Dataset(root.file_id, path).value].flat(), 0, request);
  } finally {
    root.close();
  }
}
