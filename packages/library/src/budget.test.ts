import { matrix } from "@swimlab/core-tensor";
import { defineMethod, definePlugin, z } from "@swimlab/plugin-api";
import { afterEach, expect, test, vi } from "vitest";
import { fit } from "./fit.ts";

afterEach(() => vi.restoreAllMocks());

/** Cross-validates under a clock that only the method moves. @param takes Its seconds, given those that it is allowed. */
async function fitWithin(seconds, takes) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => 1000 * now);
  const slow = defineMethod({
    name: "slow",
    options: z.object({ seconds: z.number().positive() }),
    async fit({ scalings }, options, { progress, checkpoint }) {
      const fitted = {
        graph: { ...scalings, layers: [{ kind: "affine", weights: matrix(1, 1, [1]), bias: matrix(1, 1) }] },
      };
      checkpoint(fitted);
      for (const end = now + takes(options.seconds); now < end; await progress(0, "")) now = Math.min(end, now + 0.1);
      return fitted;
    },
  });
  const x = Array.from({ length: 200 }, (_, i) => i);
  const plugins = [definePlugin({ name: "slow", methods: [slow] })];
  const { report } = await fit({ x, u: x }, { method: "slow", options: { seconds }, plugins });
  return { ...report, spent: now };
}

test("seconds is shared among all the fits", async () => {
  expect(await fitWithin(7, (allowed) => allowed)).toMatchObject({
    spent: expect.closeTo(7),
    options: { seconds: 7 },
    validation: { folds: 5 },
    rows: { trained: 200 },
    outOfTime: false,
  });
});

test("fits that cannot be hurried lose folds, and the model still sees every row", async () => {
  const report = await fitWithin(7, () => 3);
  expect(report).toMatchObject({ validation: { folds: 1 }, rows: { trained: 200 }, outOfTime: true });
  expect(report.spent).toBeLessThanOrEqual(7);
});

test("a fit that overruns is stopped, and its best model is scored", async () => {
  const report = await fitWithin(5, () => 40);
  expect(report).toMatchObject({ mse: 0, rows: { trained: 160 }, outOfTime: true, interrupted: false });
  expect(report.spent).toBeLessThan(1.2 * 5 + 1);
});
