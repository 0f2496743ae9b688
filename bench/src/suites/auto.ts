import { command, job, median, peer, SIX, table } from "../measure.ts";

export function auto(): void {
  const row = table(
    "auto on 10,000 points, whole-grid MSE",
    "dataset",
    "auto",
    "rbf",
    "clough-tocher",
    "neurons",
    "command, s",
    "one fit, s",
    "rbf",
    "predict, s",
    "rbf",
  );
  for (const source of SIX) {
    const ours = median(3, (seed) => {
      job("split", { source, seed });
      return { ...job("fit", { seed }), commandSeconds: command("fit", "train.npz", "--seed", seed).commandSeconds };
    });
    const rbf = peer("rbf");
    row(
      source,
      ours.mse,
      rbf.mse,
      peer("clough-tocher").mse,
      ours.neurons,
      ours.commandSeconds,
      ours.fitSeconds,
      rbf.fitSeconds,
      ours.predictSeconds,
      rbf.predictSeconds,
    );
  }
}
