import { expect, test } from "vitest";
import { fixture } from "../files.fixture.ts";
import { readDataset } from "../read-dataset.ts";
import { allValues } from "../stored-array.ts";
import { openFile } from "./open-file.ts";

async function valuesOf(file, name) {
  const { arrays } = await openFile(fixture(file));
  return [...(await allValues(arrays.find((array) => array.name === name)))];
}

const _ = NaN;

// fixtures/make.py says what each variable stores.
test.each([
  ...["f4", "f8", "i2", "u2", "i4", "u4", "i8", "u8"].map((type) => [`default_${type}`, [1, _, 3, 4]]),
  ["default_packed", [10.5, _, 11.5, 12]],
  ["no_fill", [1, _, 3, 4]],
  ["byte", [1, -127, 3, 4]],
  ["unsigned_byte", [1, 255, 3, 4]],
  ["own_fill", [1, _, -32767, 4]],
  ["missing_vector", [1, _, _, _]],
  ["missing_double", [1, _, _, 4]],
  ["missing_single", [1, _, _, 4]],
  ["range", [_, 0, 10, _]],
  ["min", [_, 0, 3, 4]],
  ["max", [-1, 0, 3, _]],
  ["range_double", [_, Math.fround(0.7), Math.fround(1.1), _]],
  ["range_packed", [_, 200, 250, _]],
  ["range_unpacked", [_, 9.5, 7.5, _]],
  ["unsigned", [1, 128, 255, 4]],
  ["unsigned_false", [1, -128, -1, 4]],
  ["unsigned_fill", [0.5, _, 32767, 2]],
  ["unsigned_default", [1, _, 65535, 4]],
  ["unsigned_range", [_, 1, 250, _]],
  ["unsigned_by_range", [_, 1, 250, _]],
])("the variable %s holds %j", async (name, values) => expect(await valuesOf("missing.nc", name)).toEqual(values));

test("outside NetCDF, its default fill values are data", async () => {
  expect(await valuesOf("not-netcdf.h5", "counts")).toEqual([1, 65535]);
  expect(await valuesOf("not-netcdf.h5", "levels")).toEqual([1, -32767]);
});

test.each([
  ["default-fill.nc", 120],
  ["valid-range.nc", 100],
])("%s loses its %i missing cells", async (name, rowsDropped) => {
  const dataset = await readDataset(fixture(name));
  expect(dataset).toMatchObject({ rowsRead: 600, rowsDropped });
  expect(Math.max(...dataset.u.data.map(Math.abs))).toBeLessThan(999);
});
