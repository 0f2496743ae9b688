import { existsSync } from "node:fs";
import type { Split } from "../jobs/data.ts";
import { inRepository, job, median, peer, table } from "../measure.ts";

/** The error of a 20–17 ReLU network after 8,000 steps of Adam. */
const PLAIN: Record<string, number> = {
  "moving-gaussian": 0.034,
  "moving-discontinuity": 0.061,
  "moving-circle": 0.153,
};

export function rom(): void {
  const airfoil = ["coords_airfoil", "params", "snapshots_p_airfoil"].map((name) =>
    inRepository(`../shared/data/smithers/${name}.npy`),
  );
  const problems: [string, Split][] = ["sod", "burgers-shock", ...Object.keys(PLAIN), "double-mach"].map((source) => [
    source,
    { source },
  ]);
  if (existsSync(airfoil[0])) problems.push(["airfoil", { source: airfoil, every: [11, 448] }]);
  const row = table(
    "Relative L2 error at unseen parameters",
    "problem",
    "POD",
    "adaptive-relu",
    "neurons",
    "fit, s",
    "s to the plain network's error",
    "PyTorch's error",
    "PyTorch, s",
  );
  for (const [name, split] of problems) {
    job("split", split);
    const reach = PLAIN[name];
    const ours = median(3, (seed) => ({
      reachSeconds: Infinity,
      ...job("fit", { method: "adaptive-relu", seed, reach }),
    }));
    const plain = reach ? peer("mlp", { width: 20, depth: 2, activation: "relu", steps: 8000 }) : {};
    row(
      name,
      peer("pod-rbf").relativeL2?.toPrecision(3),
      ours.relativeL2.toPrecision(3),
      ours.neurons,
      ours.fitSeconds,
      reach && ours.reachSeconds,
      plain.relativeL2,
      plain.fitSeconds,
    );
  }
}
