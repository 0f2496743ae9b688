import { job, peer, table } from "../measure.ts";

const steps = 300;

export function bp(): void {
  job("split", { source: "kdv-sine" });
  const row = table(
    `${steps} steps of Adam on kdv-sine, 10,000 points`,
    "network",
    "ms a step",
    "PyTorch",
    "speed-up",
    "MSE",
    "PyTorch",
  );
  for (const activation of ["tanh", "rational"]) {
    for (const [depth, width] of [
      [1, 800],
      [5, 27],
      [10, 18],
    ]) {
      const options = { depth, width, activation, steps };
      const [ours, theirs] = [job("fit", { method: "bp", options }), peer("mlp", options)];
      row(
        `${depth} × ${width}, ${activation}`,
        (1000 * ours.fitSeconds) / steps,
        (1000 * theirs.fitSeconds) / steps,
        theirs.fitSeconds / ours.fitSeconds,
        ours.mse,
        theirs.mse,
      );
    }
  }
}
