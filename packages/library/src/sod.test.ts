// The README's figure for reduced models: the default fit of Sod's shock tube, at times that it did not see.
import { expect, test } from "vitest";
import { fit } from "./fit.ts";

/** The exact density, from the star state and wave speeds that are tabulated for Sod's problem. */
function density(x, t) {
  const [speed, sound] = [(x - 0.5) / t, Math.sqrt(1.4)];
  if (speed > 0.92745) return speed < 1.75216 ? 0.26557 : 0.125;
  return Math.max(0.42632, Math.min(1, (5 / 6 - speed / (6 * sound)) ** 5));
}

const snapshotsAt = (times) => times.flatMap((t) => Array.from({ length: 1000 }, (_, i) => [(i + 0.5) / 1000, t]));
const timeOf = (step) => 0.02 + (0.18 * step) / 7;

test("eight snapshots of Sod's tube give the density midway between them to half a per cent", async () => {
  const seen = snapshotsAt([0, 1, 2, 3, 4, 5, 6, 7].map(timeOf));
  const data = { x: seen, u: seen.map(([x, t]) => density(x, t)) };
  // The folds of the default command only estimate the error. Its model is the one that is fitted to all rows.
  const model = await fit(data, { inputs: ["x", "t"], params: ["t"], holdout: 0 });

  const unseen = snapshotsAt([0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5].map(timeOf));
  const truth = unseen.map(([x, t]) => density(x, t));
  const errors = model.predict(unseen).map(([value], i) => value - truth[i]);
  // The README prints 0.0048, and 0.030 for POD. Growth is greedy, so another BLAS may end a little elsewhere.
  expect(Math.hypot(...errors) / Math.hypot(...truth)).toBeLessThan(0.006);
});
