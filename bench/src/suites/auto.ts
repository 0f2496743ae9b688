import { job, median, peer, SIX, table } from "../measure.ts";

export function auto(): void {
  const row = table(
    "auto on 10,000 points, whole-grid MSE",
    "dataset",
    "auto",
    "rbf",
    "clough-tocher",
    "neurons",
    "fit, s",
    "rbf",
    "predict, s",
    "rbf",
  );
  for (const source of SIX) {
    const ours = median(5, (seed) => {
      job("split", { source, seed });
      return job("fit", { seed });
    });
    const rbf = peer("rbf");
    row(
      source,
      ours.mse,
      rbf.mse,
      peer("clough-tocher").mse,
      ours.neurons,
      ours.fitSeconds,
      rbf.fitSeconds,
      ours.predictSeconds,
      rbf.predictSeconds,
    );
  }
}
