// NetCDF 4 is HDF5 whose attributes say which stored values are missing and how the others are packed.
// See "Attribute Conventions" in the NetCDF User's Guide.
import type { Dataset } from "h5wasm/node";
import { bytesIn, type NumberType } from "./binary-numbers.ts";

type Attributes = Dataset["attrs"];

/** NC_FILL_DOUBLE of netcdf.h, 9.97e36, which float32 holds exactly too. */
const FLOAT_FILL = 15 * 2 ** 119;

/**
 * What the library stores in a cell that was masked or never written, where a variable has no `_FillValue`.
 * Bytes have too few values to spare one. Those of 64 bits are rounded, as the data is.
 */
const DEFAULT_FILL: Partial<Record<NumberType, number>> = {
  int16: -(2 ** 15) + 1,
  uint16: 2 ** 16 - 1,
  int32: -(2 ** 31) + 1,
  uint32: 2 ** 32 - 1,
  int64: -(2 ** 63) + 2,
  uint64: 2 ** 64 - 2,
  float32: FLOAT_FILL,
  float64: FLOAT_FILL,
};

/** Whether these attributes, of a file's root or of one of its datasets, show that NetCDF wrote the file. */
export const showsNetcdf = (attrs: Attributes): boolean =>
  ["_NCProperties", "_nc3_strict", "_Netcdf4Dimid", "_Netcdf4Coordinates"].some((name) => name in attrs) ||
  isBareDimension(attrs);

/** NetCDF keeps a dimension that has no coordinates as a dataset of zeros. */
export const isBareDimension = (attrs: Attributes): boolean =>
  String(attrs.NAME?.value).startsWith("This is a netCDF dimension but not");

/** A number from an attribute. */
interface Stated {
  readonly value: number;
  /** The attribute is float32. */
  readonly single: boolean;
}

function stated(attrs: Attributes, name: string): Stated[] {
  if (!(name in attrs)) return [];
  const { json_value, dtype } = attrs[name];
  return [json_value ?? []].flat().map((value) => ({ value: Number(value), single: /^[<>]f$/.test(String(dtype)) }));
}

/**
 * From a stored value to the one that it stands for, or to NaN. Nothing, where each stands for itself.
 * @param defaultFill Whether the default fill values count. Outside NetCDF, 65535 or -32767 is data.
 */
export function netcdfDecoding(attrs: Attributes, type: NumberType, defaultFill: boolean) {
  const [scale = 1, offset = 0] = ["scale_factor", "add_offset"].map((name) => stated(attrs, name)[0]?.value);
  const range = stated(attrs, "valid_range");
  const bounds = range.length === 2 ? range : ["valid_min", "valid_max"].map((name) => stated(attrs, name).at(0));
  const fill = defaultFill && !("_FillValue" in attrs) ? DEFAULT_FILL[type] : undefined;
  const markers = [...stated(attrs, "_FillValue"), ...stated(attrs, "missing_value")];
  if (fill !== undefined) markers.push({ value: fill, single: false });
  const unsigned = isUnsigned(attrs, type, bounds);
  if (!unsigned && markers.length === 0 && !bounds.some(Boolean) && scale === 1 && offset === 0) return undefined;

  const wrap = 2 ** (8 * bytesIn(type));
  const meant = (value: number) => (unsigned && value < 0 ? value + wrap : value);
  // A float32 and a float64 are compared as float32, in which -999.9 is the same number in both.
  const limitOf = ({ value, single }: Stated): Stated => {
    const coarse = type === "float32" || (type === "float64" && single);
    return { value: coarse ? Math.fround(value) : meant(value), single: coarse };
  };
  const missing = markers.map(limitOf);
  const packed = !type.startsWith("float") && (scale !== 1 || offset !== 0);
  // Bounds refer to the packed integers. Fractions cannot, so their writer meant the unpacked values.
  const fractional = packed && bounds.some((bound) => bound && bound.value % 1);
  const [low, high] = fractional ? packBounds(bounds, scale, offset) : bounds.map((bound) => bound && limitOf(bound));
  return (raw: number): number => {
    const stored = meant(raw);
    if ((low && roundedLike(low, stored) < low.value) || (high && roundedLike(high, stored) > high.value)) return NaN;
    for (const marker of missing) if (roundedLike(marker, stored) === marker.value) return NaN;
    return stored * scale + offset;
  };
}

const roundedLike = ({ single }: Stated, value: number) => (single ? Math.fround(value) : value);

/** The least and the greatest valid value, where they are given. */
type Bounds = readonly (Stated | undefined)[];

/** Classic NetCDF has only signed integers. `_Unsigned` marks others, and so does a byte's range such as 0 to 255. */
function isUnsigned(attrs: Attributes, type: NumberType, [low, high]: Bounds): boolean {
  if (!type.startsWith("int")) return false;
  if ("_Unsigned" in attrs) return /^true$/i.test(String(attrs._Unsigned.value));
  return type === "int8" && low !== undefined && high !== undefined && low.value >= 0 && high.value >= 2 ** 7;
}

function packBounds(bounds: Bounds, scale: number, offset: number): Bounds {
  const packed = bounds.map((bound) => bound && { value: Math.round((bound.value - offset) / scale), single: false });
  return scale < 0 ? packed.toReversed() : packed;
}
