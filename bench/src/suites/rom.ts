import { existsSync } from "node:fs";
import type { Split } from "../jobs/data.ts";
import { command, inRepository, job, median, peer, table } from "../measure.ts";

const MOVING = ["moving-gaussian", "moving-discontinuity", "moving-circle"];

export function rom(): void {
  const airfoil = ["coords_airfoil", "params", "snapshots_p_airfoil"].map((name) =>
    inRepository(`../shared/data/smithers/${name}.npy`),
  );
  const problems: [string, Split][] = ["sod", "burgers-shock", ...MOVING, "double-mach"].map((source) => [
    source,
    { source },
  ]);
  if (existsSync(airfoil[0])) problems.push(["airfoil", { source: airfoil, every: [11, 448] }]);
  const row = table(
    "Relative L2 error at unseen parameters",
    "problem",
    "POD",
    "POD, s",
    "adaptive-relu",
    "neurons",
    "one fit, s",
    "PyTorch's error",
    "PyTorch, s",
  );
  for (const [name, split] of problems) {
    job("split", split);
    const ours = median(3, (seed) => job("fit", { method: "adaptive-relu", seed }));
    const pod = peer("pod-rbf");
    const plain = MOVING.includes(name) ? peer("mlp", { width: 20, depth: 2, activation: "relu", steps: 8000 }) : {};
    row(
      name,
      pod.relativeL2?.toPrecision(3),
      pod.fitSeconds,
      ours.relativeL2.toPrecision(3),
      ours.neurons,
      ours.fitSeconds,
      plain.relativeL2,
      plain.fitSeconds,
    );
  }

  job("split", { source: "sod" });
  const { relativeL2, commandSeconds } = command("fit", "train.npz");
  const whole = table("The default command on Sod's snapshots", "error", "printed error", "command, s");
  whole(job("fit", {}).relativeL2, relativeL2, commandSeconds);
}
