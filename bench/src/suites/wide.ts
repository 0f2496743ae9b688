import { loadRegistry } from "@swimlab/library";
import { job, peer, table } from "../measure.ts";

const SIZES = [
  [500, 2],
  [500, 100],
  [1e4, 2],
  [1e4, 10],
  [1e4, 100],
  [1e6, 2],
  [1e6, 10],
];

export async function wide(): Promise<void> {
  const row = table(
    "Across sizes, on a field that nothing was tuned on",
    "points × inputs",
    "fit",
    "MSE",
    "fit, s",
    "on wasm",
    "peak MiB",
    "peer's MSE",
    "peer, s",
  );
  for (const [points, inputs] of SIZES) {
    job("split", { source: { points, inputs } });
    const large = points > 1e5;
    // The peer's quintic kernel needs a point for each term of a quadratic.
    const interpolates = !large && points >= ((inputs + 1) * (inputs + 2)) / 2;
    const fits = [
      { method: "swim", options: { width: 200 }, rival: "swim" },
      { method: "a-swim", options: { width: 200 }, rival: "a-swim" },
      { method: "bp", options: { width: 32, depth: 3, steps: large ? 10 : 200 }, rival: "mlp" },
      { method: "auto", options: {}, rival: interpolates ? "rbf" : undefined },
    ];
    for (const { method, options, rival } of fits) {
      const ours = job("fit", { method, options });
      const wasm = large ? {} : job("fit", { method, options, backend: "wasm" });
      const theirs = rival ? peer(rival, options as Record<string, number>) : {};
      row(
        `${points.toLocaleString("en")} × ${inputs}`,
        method,
        ours.mse,
        ours.fitSeconds,
        wasm.fitSeconds,
        ours.peakMiB,
        theirs.mse,
        theirs.fitSeconds,
      );
    }
  }

  const registry = await loadRegistry();
  job("split", { source: { points: 1e4, inputs: 2 } });
  const strategy = table(
    "Selection strategies in a-swim at width 400, on that field at 10,000 × 2",
    "selection",
    "MSE",
    "fit, s",
  );
  for (const selection of registry.names("selections")) {
    const { mse, fitSeconds } = job("fit", { method: "a-swim", options: { width: 400, selection } });
    strategy(selection, mse, fitSeconds);
  }

  const generator = table("Datasets, with an empty cache", "dataset", "points", "s");
  process.env.SWIMLAB_CACHE = "cache";
  for (const source of registry.names("datasets")) {
    const { points, seconds } = job("split", { source });
    generator(source, points, seconds);
  }
}
