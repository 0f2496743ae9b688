import { job, median, node, peer, seconds, swimlab, table } from "../measure.ts";

export function paper(): void {
  job("split", { source: "kdv-sine" });
  const row = table(
    "Sampled networks on kdv-sine, 10,000 points",
    "fit",
    "width",
    "MSE",
    "fit, s",
    "speed-up",
    "predict, s",
    "speed-up",
  );
  for (const width of [400, 1600]) {
    const peers = Object.fromEntries(
      ["swim", "a-swim"].map((method) => [method, median(3, (seed) => peer(method, { width, seed }))]),
    );
    for (const method of ["swim", "a-swim"]) {
      const same = peers[method];
      // At the greater width both are held against the faster peer.
      const rival = width > 400 ? peers.swim : same;
      row(`peer ${method}`, width, same.mse, same.fitSeconds, "", same.predictSeconds, "");
      for (const backend of ["blas", "wasm"]) {
        const ours = median(3, (seed) => job("fit", { method, options: { width }, backend, seed }));
        row(
          `${method}, ${backend}`,
          width,
          ours.mse,
          ours.fitSeconds,
          rival.fitSeconds / ours.fitSeconds,
          ours.predictSeconds,
          same.predictSeconds / ours.predictSeconds,
        );
      }
    }
  }

  const scaling = table("a-swim at width 800", "points", "fit, s", "peak MiB");
  for (const points of [1e4, 1e5, 1e6]) {
    job("split", { source: { points, inputs: 2 } });
    const { fitSeconds, peakMiB } = job("fit", { method: "a-swim", options: { width: 800 } });
    scaling(points, fitSeconds, peakMiB);
  }

  const { bare, help } = median(7, () => ({
    bare: seconds(() => node("-e", "")),
    help: seconds(() => swimlab("--help")),
  }));
  table("Start-up", "Node, s", "--help, s")(bare, help);
}
