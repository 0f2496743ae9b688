import { expect, it } from "vitest";
import { matrix, range } from "./matrix.ts";
import { standardise, standardScaling } from "./scaling.ts";

it.each([1, 1e-300, 1e300])("standardises values near %d", (unit) => {
  const values = () => matrix(4, 1, [unit, 3 * unit, unit, 3 * unit]);
  const scaling = standardScaling(values(), range(4));
  const standard = standardise(values(), scaling);
  for (const [i, value] of [-1, 1, -1, 1].entries()) expect(standard.data[i]).toBeCloseTo(value, 14);
  expect((standard.data[1] * scaling.scale[0] + scaling.shift[0]) / unit).toBeCloseTo(3, 14);
});

it("does not blow up rounding noise in a constant column", () => {
  const values = matrix(3, 2, [0.1 + 0.2, 0, 0.3, 0, 0.3, 0]);
  for (const value of standardise(values, standardScaling(values, range(3))).data) expect(value).toBeCloseTo(0, 14);
});
