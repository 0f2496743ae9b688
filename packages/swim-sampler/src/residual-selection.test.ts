// The `residual` strategy, which needs a real sampler to fit its rounds.
import { tabulate } from "@swimlab/core-tensor";
import { countNeurons } from "@swimlab/network";
import { expect, test } from "vitest";
import { contextOf, fit, sampled, samplesOf } from "./fit.fixture.ts";
import { Sampler } from "./sampler.ts";

/** The ramp has nearly all of the variance, and the peak all that is hard to fit. */
const peakOnRamp = (x) => x + Math.exp(-(((x - 0.3) / 0.03) ** 2));
const [train, fresh] = [sampled(2000, 1, peakOnRamp), sampled(2000, 1, peakOnRamp, 1)];

test("its later rounds centre their pairs on what the first leaves unexplained", async () => {
  const context = contextOf();
  using sampler = new Sampler(samplesOf(train), { activation: "tanh", between: 5 }, context);
  const { pairs } = await context.registry.get("selections", "residual").choose(sampler.sample(64), 32, sampler);
  const nearPeak = pairs.slice(4).filter(({ start, end }) => Math.abs((start[0] + end[0]) / 2 - 0.3) < 0.1);
  expect(pairs).toHaveLength(32);
  // That is a tenth of the domain, where chance would put three of the 28.
  expect(nearPeak.length).toBeGreaterThan(14);
});

test("it resolves a narrow peak that drawing by variance misses", async () => {
  async function medianError(selection) {
    const errors = [];
    for (const seed of [0, 1, 2, 3, 4])
      errors.push((await fit("a-swim", train, { width: 32, selection }, contextOf(seed))).error(fresh));
    return errors.sort((a, b) => a - b)[2];
  }
  expect(await medianError("residual")).toBeLessThan((await medianError("variance")) / 10);
});

test.each([1, 3, 13])("it chooses exactly %i neuron(s), though its rounds do not divide them", async (width) => {
  expect(countNeurons((await fit("a-swim", train, { width, selection: "residual" })).graph)).toBe(width);
});

test.each(["residual", "greedy"])("%s takes a residual of 0, and a single point", async (selection) => {
  for (const points of [100, 1]) {
    const constant = { ...sampled(points, 2, () => 0), u: tabulate(points, 1, () => 4.2) };
    const { error } = await fit("a-swim", constant, { width: 16, selection });
    expect(error(sampled(50, 2, () => 4.2, 1))).toBeLessThan(1e-25);
  }
});
