// Held-out rows test the fits that never saw them. The saved model is another fit, and may go wrong where no row is.

import {
  type Bounds,
  column,
  type Matrix,
  Random,
  range,
  sliceRows,
  standardScaling,
  sum,
  tabulate,
} from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import type { Model } from "@swimlab/network";
import type { Dataset, Factor } from "@swimlab/plugin-api";
import { InputRows, inputsOf, structureOf } from "@swimlab/samples";
import type { Round } from "../rounds.ts";
import type { Pool } from "./held-out.ts";
import { predictRows } from "./score.ts";

/** Enough to tell a mean square to a few percent, and quick beside a fit. */
const PROBES = 4000;
/** In more inputs than this, a model cannot tell whether a point is among its data, unless they lie on a grid. */
const MOST_SCATTERED = 4;
/** Probes just inside a hole pass for near the data. For each that is far, this many of the worst are dropped. */
const RIM = 2;

/** Random points in the inputs' box. Inputs that nothing was held out in keep the values that they have. */
function probesFor(x: InputRows, factors: readonly Factor[], { low, high }: Bounds): Matrix {
  const random = new Random("probes");
  const draws = Array.from(range(x.cols), (j) => {
    const factor = factors.findLast(({ inputs }) => inputs.includes(j));
    if (!factor) return () => x.entry(random.integer(x.rows), j);
    // Scattered points fall short of the box that they were drawn from by one mean gap on each side.
    const beyond = factor.positions || factor.kind === "snapshots" ? 0 : 1 / (factor.count - 1);
    return () => low[j] + random.uniform(-beyond, 1 + beyond) * (high[j] - low[j]);
  });
  return tabulate(PROBES, x.cols, (_, j) => draws[j]());
}

/**
 * For each output, the saved model against a tested fit, at random points among the data. One of the two errs by at
 * least half of their distance. Nothing, where such points cannot be told.
 * @param limiting For each output, its worst held-out rows.
 */
export function disagreementOf(
  dataset: Dataset,
  model: Model,
  tested: readonly Round[],
  limiting: readonly Pool[],
  backend: CpuBackend,
): Pool[] {
  const { u, groups } = dataset;
  const { factors } = structureOf(dataset);
  const scattered = factors.filter(({ crossed, positions }) => !(crossed && positions)).flatMap(({ inputs }) => inputs);
  if (groups || new Set(scattered).size > MOST_SCATTERED) return [];
  const probes = probesFor(inputsOf(dataset), factors, model.range);
  const near = range(PROBES).filter((i) => model.countFar(sliceRows(probes, i, 1)) === 0);
  const kept = near.length - RIM * (PROBES - near.length);
  if (kept < PROBES / 2) return [];

  const graphs = [model.graph, ...tested.map(({ fitted }) => fitted.graph)];
  const [saved, ...others] = graphs.map((graph) => predictRows(graph, backend, new InputRows(probes), near));
  return Array.from(standardScaling(u, range(u.rows)).scale, (deviation, k) => {
    const own = column(saved, k);
    const pools = others.map((other): Pool => {
      const values = column(other, k);
      const squares = own.map((value, i) => (value / deviation - values[i] / deviation) ** 2);
      const closest = range(own.length).sort((a, b) => squares[a] - squares[b]);
      const [predicted, truth, distances] = [own, values, squares].map((all) =>
        Float64Array.from(closest.subarray(0, kept), (i) => all[i]),
      );
      return { predicted, truth, byVolume: false, raisedBy: "disagreement", meanSquare: sum(distances) / kept };
    });
    // A fit without some lines is much worse than the saved one, so only the closest counts. One without some
    // scattered points is its equal, and the median counts.
    const { positions, kind } = limiting[k].factor as Factor;
    return pools.sort((a, b) => a.meanSquare - b.meanSquare)[positions || kind === "curves" ? 0 : pools.length >> 1];
  });
}
