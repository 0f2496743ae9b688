import { describe, expect, it } from "vitest";
import { localBackend } from "../../../cpu-backends/src/cpu-backend.ts";
import { column, entry, matrix, range, sum, tabulate, takeRows } from "../matrix.ts";
import { Random } from "../random.ts";
import { leastSquares } from "./least-squares.ts";
import { residuals } from "./residuals.ts";

const backend = localBackend();

const sourceOf = (a, b) => ({
  rows: a.rows,
  unknowns: a.cols,
  targets: b.cols,
  fill(rows, intoA, intoB) {
    backend.write(intoA, takeRows(a, rows));
    backend.write(intoB, takeRows(b, rows));
  },
});

const solve = (a, b, options) => leastSquares(backend, sourceOf(a, b), { random: new Random(0), ...options });
const meanSquare = (values) => sum(values.map((value) => value ** 2)) / values.length;
const misfit = async (a, b, c) => meanSquare((await residuals(backend, sourceOf(a, b), c)).data);

function noise(rows, cols, seed) {
  const random = new Random(seed);
  return tabulate(rows, cols, () => random.normal());
}

describe("under a given ridge", () => {
  it.each([0, 0.3])("meets the optimality condition Aᵀr = λ² D² c at λ = %d", async (ridge) => {
    const plain = noise(5000, 210, "a");
    const [a, b] = [tabulate(5000, 210, (i, j) => entry(plain, i, j) * 10 ** ((j % 9) - 4)), noise(5000, 2, "b")];
    const { coefficients } = await solve(a, b, { ridge });
    const r = await residuals(backend, sourceOf(a, b), coefficients);
    for (const j of [0, 100, 209]) {
      const feature = column(a, j);
      const norm = Math.sqrt(sum(feature.map((value) => value ** 2)));
      const pull = sum(feature.map((value, i) => value * entry(r, i, 1))) / norm;
      expect(pull).toBeCloseTo(ridge ** 2 * norm * entry(coefficients, j, 1), 10);
    }
  });

  it("fits a Vandermonde matrix far past the 1e-8 of a plain Gram matrix", async () => {
    const a = tabulate(2000, 18, (i, j) => (i / 2000) ** j);
    const b = tabulate(2000, 1, (i) => Math.cos(i / 400));
    expect(Math.sqrt(await misfit(a, b, (await solve(a, b, { ridge: 1e-13 })).coefficients))).toBeLessThan(1e-10);
  });
});

describe("choosing its ridge", () => {
  it("copes with repeated and zero columns", async () => {
    const base = noise(300, 2, "a");
    const a = tabulate(300, 4, (i, j) => (j === 3 ? 0 : entry(base, i, j % 2)));
    const b = tabulate(300, 1, (i) => 2 * entry(base, i, 0) - entry(base, i, 1));
    const [first, second, twin, zero] = (await solve(a, b)).coefficients.data;
    expect([first + twin, second, zero]).toEqual([expect.closeTo(2, 9), expect.closeTo(-1, 9), 0]);
    expect(Math.abs(first)).toBeLessThan(3);
  });

  it("gives each target its own", async () => {
    const [a, junk] = [noise(200, 120, "a"), noise(200, 1, "b")];
    const { ridges } = await solve(
      a,
      tabulate(200, 2, (i, j) => (j ? junk.data[i] : entry(a, i, 5))),
    );
    expect(ridges[0]).toBeLessThan(1e-6);
    expect(ridges[1]).toBeGreaterThanOrEqual(1);
  });

  it.each([100, 400])("estimates the error on new rows, with %i unknowns for 400 rows", async (unknowns) => {
    const [a, errors] = [noise(2400, unknowns, "a"), noise(2400, 1, "b")];
    const b = tabulate(2400, 1, (i) => sum(a.data.subarray(i * unknowns, i * unknowns + 20)) + errors.data[i]);
    const [seen, unseen] = [range(400), range(2400).subarray(400)];
    const fit = await solve(takeRows(a, seen), takeRows(b, seen));
    const actual = await misfit(takeRows(a, unseen), takeRows(b, unseen), fit.coefficients);
    expect(Math.abs(Math.log(fit.errors[0] / actual))).toBeLessThan(Math.LN2);
    expect(actual).toBeLessThan(10);
  });

  it("holds out groups whole, so that repeated rows cannot vouch for each other", async () => {
    const groups = range(600).map((i) => i % 60);
    const [a, b] = [takeRows(noise(60, 80, "a"), groups), takeRows(noise(60, 1, "b"), groups)];
    expect((await solve(a, b)).errors[0]).toBeLessThan(1e-6);
    const folds = (count) => Array.from(range(count), (fold) => range(600).filter((i) => groups[i] % count === fold));
    expect((await solve(a, b, { folds })).errors[0]).toBeGreaterThan(0.5);
  });

  it("takes a single row", async () => {
    const { coefficients } = await solve(matrix(1, 2, [1, 2]), matrix(1, 1, [0]));
    expect([...coefficients.data]).toEqual([0, 0]);
  });
});

it("names values that are not finite, and frees what it held", async () => {
  const before = backend.bytesInUse;
  await expect(solve(matrix(2, 1, [1, Infinity]), matrix(2, 1, [1, 2]))).rejects.toThrow(/not finite/);
  expect(backend.bytesInUse).toBe(before);
});
