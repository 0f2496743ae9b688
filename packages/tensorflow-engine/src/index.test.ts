import { Random, tabulate } from "@swimlab/core-tensor";
import { localBackend } from "@swimlab/cpu-backends";
import { cpuEngine, parameterVector } from "@swimlab/network";
import plugin from "@swimlab/rational-pau";
import { describe, expect, test } from "vitest";
import { openTensorFlow } from "./index.ts";

const opened = await openTensorFlow().catch(() => undefined);
const random = new Random(0);
const values = (rows, cols) => tabulate(rows, cols, () => random.uniform(-0.7, 0.7));
const affine = (from, to, more?) => ({ kind: "affine", weights: values(from, to), bias: values(1, to), ...more });

describe.skipIf(!opened)("TensorFlow", () => {
  test.each([...plugin.activations, { name: "a choice", formula: "where(z < 0, exp(z) - 1, z)" }])(
    "has the CPU engine's loss and gradient with $name, and leaks nothing",
    async ({ formula, parameters = {} }) => {
      const tf = await import("@tensorflow/tfjs-node-gpu");
      const activation = (cols) => ({
        kind: "activation",
        formula,
        parameters: Object.fromEntries(
          Object.entries(parameters).map(([name, start]) => [
            name,
            tabulate(1, cols, () => start + random.uniform(0, 0.1)),
          ]),
        ),
      });
      const layers = [
        affine(3, 7),
        activation(1),
        affine(7, 5, { inputWeights: values(3, 5) }),
        activation(5),
        affine(5, 2),
      ];
      const problem = { layers, x: values(150, 3), u: values(150, 2), precision: "float32" };
      const start = parameterVector(layers);
      const before = tf.memory().numTensors;
      const [expected, found] = [cpuEngine(localBackend()), opened.engine].map((engine) => {
        using objective = engine(problem);
        const [whole, batch] = [start.slice(), start.slice()];
        const errors = [
          objective.errors(start),
          objective.gradient(start, whole),
          objective.gradient(start, batch, Int32Array.of(3, 9, 40)),
        ];
        return [...errors, whole, batch].flatMap((part) => [...part]);
      });
      for (const [i, value] of found.entries())
        expect(Math.abs(value - expected[i])).toBeLessThan(1e-4 * (1 + Math.abs(value)));
      expect(tf.memory().numTensors).toBe(before);
    },
  );
});
