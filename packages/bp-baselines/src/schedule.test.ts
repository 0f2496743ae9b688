import { expect, test } from "vitest";
import { scheduleOf } from "./schedule.ts";

test.each([
  ["cosine", 0.505],
  ["exponential", 0.1],
])("the %s schedule warms up, and falls through %d to a hundredth", (schedule, halfway) => {
  const rateAt = scheduleOf({ schedule, rate: 2, steps: 1000 });
  expect([0, 500, 1000].map(rateAt)).toEqual([1 / 50, halfway, 0.01].map((share) => expect.closeTo(2 * share, 12)));
});

test("the constant schedule does neither", () => {
  expect([0, 1000].map(scheduleOf({ schedule: "constant", rate: 2, steps: 1000 }))).toEqual([2, 2]);
});
