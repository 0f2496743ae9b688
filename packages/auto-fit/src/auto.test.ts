// The contest's rules, with stand-in methods and a clock that only they advance.
import { matrix, noScaling, Random, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { Samples, z } from "@swimlab/plugin-api";
import { afterEach, expect, test, vi } from "vitest";
import { auto } from "./auto.ts";

afterEach(() => vi.restoreAllMocks());

const random = new Random(0);
const x = tabulate(1000, 1, () => random.uniform(-1, 1));

/** The data is u = x, so this has the mean squared error offset². */
const lineWith = (offset) => ({
  input: noScaling(1),
  layers: [{ kind: "affine", weights: matrix(1, 1, [1]), bias: matrix(1, 1, [offset]) }],
  output: noScaling(1),
});

/** `patches` claims an error and has one; each `a-swim` has an error and takes some seconds. */
async function contest({ claimed, own, rival, rivalSeconds = 0, progress = async () => {} }, options = {}) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const calls = [];
  const fits = {
    patches: async () => ({ graph: lineWith(own), validationError: claimed ** 2 }),
    async "a-swim"(context) {
      now += 1000 * rivalSeconds;
      await context.progress(0.5, "solving");
      return { graph: lineWith(rival) };
    },
  };
  const keys = { patches: ["seconds"], "a-swim": ["width", "activation", "selection", "refine"] };
  const get = (_, name) => ({
    name,
    options: z.object(Object.fromEntries(keys[name].map((key) => [key, z.any().optional()]))),
    fit(data, given, context) {
      calls.push({ name, points: data.points, ...given });
      return fits[name](context);
    },
  });
  const data = new Samples({ x, u: x, inputs: ["x"], outputs: ["u"], params: [] });
  const context = { backend: localBackend(), cpu: localBackend(), registry: { get }, random, progress };
  return { ...(await auto.fit(data, options, context)).details, calls };
}

test.each([
  ["a clear lead", { claimed: 0.1, own: 0.1, rival: 0.05 }, "a-swim"],
  ["a slight lead", { claimed: 0.1, own: 0.1, rival: 0.08 }, "patches"],
  ["a lead that vanishes on the same rows", { claimed: 0.1, own: 0.05, rival: 0.05 }, "patches"],
  ["values that are not numbers", { claimed: 0.1, own: 0.1, rival: Number.NaN }, "patches"],
])("a rival with %s", async (_, errors, winner) => {
  expect((await contest(errors)).winner).toContain(winner);
});

test("an exact fit ends the contest", async () => {
  const { calls } = await contest({ claimed: 1e-10, own: 1e-10, rival: 0 });
  expect(calls).toEqual([{ name: "patches", points: 1000 }]);
});

test("a method that takes a time limit gets one, and another is cancelled when the time is up", async () => {
  const { winner, contenders, calls } = await contest(
    { claimed: 0.1, own: 0.1, rival: 0, rivalSeconds: 8 },
    { seconds: 10 },
  );
  expect([winner, contenders]).toEqual(["patches", 1]);
  expect(calls).toMatchObject([
    { name: "patches", seconds: 7 },
    { name: "a-swim", points: 850 },
  ]);
});

test("the user's cancellation is not taken for the end of the time", async () => {
  const progress = () => Promise.reject(new Error("stop"));
  const stopped = contest({ claimed: 0.1, own: 0.1, rival: 0, rivalSeconds: 8, progress }, { seconds: 10 });
  await expect(stopped).rejects.toThrow("stop");
});
