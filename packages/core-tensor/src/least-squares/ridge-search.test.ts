import { expect, test } from "vitest";
import { searchRidge } from "./ridge-search.ts";

/** Bias and variance: λ² + best⁴ / λ² is least at λ = best. */
const scoresFor = (bests, tried) => async (ridges) => {
  tried?.push(...ridges);
  return ridges.map((ridge) => ({
    heldOut: Float64Array.from(bests, (best) => ridge ** 2 + best ** 4 / ridge ** 2),
    fitted: Float64Array.from(bests, () => ridge ** 2),
  }));
};

test("finds each target's own best ridge, and tries none twice", async () => {
  const [bests, tried] = [[1e-13, 1e-8, 3e-4, 0.15, 10], []];
  const choices = await searchRidge(bests.length, scoresFor(bests, tried));
  expect(choices.map(({ ridge }) => ridge)).toEqual(bests);
  expect(new Set(tried).size).toBe(tried.length);
});

test("an exact problem costs two factorisations", async () => {
  const tried = [];
  await searchRidge(1, scoresFor([0], tried));
  expect(tried).toHaveLength(2);
});

test("keeps to a lower bound, and says where the error was still falling at it", async () => {
  expect(await searchRidge(2, scoresFor([1e-8, 3e-3]), 3e-5)).toMatchObject([
    { ridge: 3e-5, atLowerBound: true },
    { ridge: 3e-3, atLowerBound: false },
  ]);
});

test("a ridge whose error is not a number never wins", async () => {
  const spoilt = async (ridges) =>
    (await scoresFor([0])(ridges)).map((score, i) => (ridges[i] < 1e-9 ? { ...score, heldOut: [Number.NaN] } : score));
  expect(await searchRidge(1, spoilt)).toMatchObject([{ ridge: 1e-8 }]);
});
