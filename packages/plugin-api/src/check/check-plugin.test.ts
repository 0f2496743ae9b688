import { sum, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { expect, it } from "vitest";
import { z } from "zod";
import { Registry } from "../registry.ts";
import { checkPlugin } from "./check-plugin.ts";

const check = (entries) =>
  checkPlugin({ name: "mine", ...entries }, { registry: new Registry([]), backend: localBackend() });

/** Gives back the training values, after `spoil` has had them. */
const recall = (spoil) => ({
  methods: [
    {
      name: "recall",
      options: z.object({}),
      async fit(data, _, context) {
        const { u } = data.read();
        spoil(u.data, context);
        return { predict: () => u };
      },
    },
  ],
});

const dataset = (value) => ({
  name: "line",
  size: { points: 3, inputs: 1, outputs: 1 },
  generate: () => ({
    x: tabulate(3, 1, (i) => i),
    u: tabulate(3, 1, value),
    inputs: ["x"],
    outputs: ["u"],
    params: [],
  }),
});

it("passes sound entries", async () => {
  const activations = [{ name: "bump", formula: "exp(-a * z^2)", parameters: { a: 1 } }];
  await expect(check({ ...recall(() => {}), activations, datasets: [dataset((i) => i)] })).resolves.toBeUndefined();
});

it.each([
  [{ activations: [{ name: "a", formula: "tanh(k * z)" }] }, /^plugin "mine", activation "a": .*unknown symbol "k"/],
  [{ activations: [{ name: "a", formula: "sqrt(z)" }] }, /not finite at z = -30/],
  [{ selections: [{ name: "s" }] }, /selection strategy "s": has no function "choose"/],
  [{ metrics: [{ name: "m", score: (a, b) => -sum(a.map((v, i) => (v - b[i]) ** 2)) }] }, /prefers the worse/],
  [{ datasets: [dataset(Math.random)] }, /differs from one call/],
  [recall((u) => u.fill(Number.NaN, 3)), /not finite/],
  [recall((u) => u.fill(0)), /no better than its mean/],
  [recall((u) => u.fill(1e-9 * Math.random(), 0, 1)), /another result under the same seed/],
  [recall((_, { backend }) => backend.zeros(2, 2)), /leaves tensors/],
])("names the fault in case %#", (entries, message) => expect(check(entries)).rejects.toThrow(message));

it.each([
  [{}, /must declare its precision/],
  [{ precision: "float32", device: {} }, /disagree on whether it is a device/],
])("refuses the backend %j", async (backend, fault) => {
  const provider = { name: "card", probe: async () => ({ available: true }), open: async () => backend };
  await expect(check({ backends: [provider] })).rejects.toThrow(fault);
});
