import { dot, type Matrix, mapEntries, row, tabulate } from "@swimlab/core-tensor";
import type { Candidates, SelectionContext } from "@swimlab/plugin-api";

/** A strategy that works in rounds takes this many. Each costs a solve for the residual. */
export const ROUNDS = 8;
/** A pair's length is log-uniform from a fine detail to the whole domain, in standard deviations of two inputs. */
const [SHORTEST, LONGEST] = [0.05, 5];

/** How many of `width` neurons are chosen by the end of a round. */
export const dueAfter = (round: number, width: number): number => Math.ceil((width * (round + 1)) / ROUNDS);

/**
 * Candidates centred where the residual is large, at all scales, whose activations are fitted to it.
 * Each is parallel to a random pair, so that it follows the shape of the data.
 */
export function againstResidual(residual: Matrix, count: number, context: SelectionContext): Candidates {
  const { data, random } = context;
  const weights = new Float64Array(residual.rows).map((_, i) => dot(row(residual, i), row(residual, i)));
  const likely = random.weighted(weights, Math.min(count, Math.ceil(data.points / 2)));
  const centres = data.take(Int32Array.from({ length: count }, (_, n) => likely[n % likely.length])).x;
  const [from, to] = [0, 1].map(() => data.take(new Int32Array(count).map(() => random.integer(data.points))).x);
  const steps = mapEntries(to, (value, i) => value - from.data[i]);
  for (let n = 0; n < count; n++) {
    const step = row(steps, n);
    const half = (SHORTEST * (LONGEST / SHORTEST) ** random.uniform() * Math.sqrt(data.inputs / 2)) / 2;
    const scale = half / (Math.sqrt(dot(step, step)) || 1);
    for (const j of step.keys()) step[j] *= scale;
  }
  const end = (sign: number) => tabulate(count, data.inputs, (n, j) => row(centres, n)[j] + sign * row(steps, n)[j]);
  const size = Math.sqrt(dot(residual.data, residual.data) / residual.data.length) || 1;
  const target = mapEntries(residual, (value) => value / size);
  return context.connect(end(-1), end(1), target);
}
