import { formula } from "@swimlab/formula";
import type { Backend } from "../backend.ts";
import { type Matrix, row, stackColumns } from "../matrix.ts";
import type { Probes } from "./probes.ts";
import type { Score } from "./ridge-search.ts";
import { rowBlocks } from "./row-blocks.ts";
import type { RowSource } from "./row-source.ts";

/** A ridge cannot be scored if rounding hides the leverage of more than this share of the rows. */
const MOST_LOST = 0.02;
const EPSILON = { float64: 2 ** -52, float32: 2 ** -24 };

/**
 * Scores solutions by the error that each row would have, had it been left out: its residual over 1 − leverage.
 *
 * Exact leverages cost as much as the Gram matrix. But the fit p of a random probe z has E p² = h and
 * E (z − p)² = 1 − h, and the ratio of the two estimates is sharp at both ends (Kline, Saggio and Sølvsten 2020).
 * A probe's coefficients reach 1/λ, so rounding blurs 1 − h by up to n (ε/λ)². Below that a row would pass for
 * well predicted whatever its error, as all rows do when there are fewer than unknowns: such a ridge scores ∞.
 * @param solutions For each ridge λ, unknowns × (targets + probes).
 */
export async function leaveOneOut(
  backend: Backend,
  source: RowSource,
  rows: Int32Array,
  probes: Probes,
  ridges: readonly number[],
  solutions: readonly Matrix[],
): Promise<Score[]> {
  const { targets } = source;
  const width = targets + probes.count;
  using coefficients = backend.upload(stackColumns(solutions));
  using heldOut = backend.zeros(solutions.length, targets);
  using fitted = backend.zeros(solutions.length, targets);
  using lost = backend.zeros(solutions.length, 1);

  for await (const block of rowBlocks(backend, source, rows)) {
    const { a, b } = block;
    using fits = backend.empty(a.rows, coefficients.cols);
    using z = backend.empty(a.rows, probes.count);
    using explained = backend.empty(a.rows, 1);
    using missed = backend.empty(a.rows, 1);
    probes.write(backend, block.rows, z);
    backend.multiply(fits, a, coefficients);
    for (const i of solutions.keys()) {
      const [u, p] = [fits.sliceColumns(i * width, targets), fits.sliceColumns(i * width + targets, probes.count)];
      backend.map({ p, z }, [explained, formula`p^2`], [missed, formula`(z - p)^2`]);
      const blur = probes.count * source.unknowns * (EPSILON[fits.precision] / ridges[i]) ** 2;
      backend.map({ missed, blur }, [lost.sliceRows(i, 1), formula`missed < blur`, "add"]);
      backend.map(
        { u, b, explained, missed, count: rows.length },
        [heldOut.sliceRows(i, 1), formula`((u - b) * (1 + explained / missed))^2 / count`, "add"],
        [fitted.sliceRows(i, 1), formula`(u - b)^2 / count`, "add"],
      );
    }
  }
  const errors = { heldOut: await backend.download(heldOut), fitted: await backend.download(fitted) };
  return Array.from((await backend.download(lost)).data, (count, i) => ({
    heldOut: row(errors.heldOut, i).map((error) => (count > MOST_LOST * rows.length ? Infinity : error)),
    fitted: row(errors.fitted, i),
  }));
}
