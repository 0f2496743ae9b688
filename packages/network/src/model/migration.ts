// Formats 1 and 2 had no radial layer. They spelled one as four dense layers at the start of a network:
// y = x M + s, then y², then ‖y − c‖² = Σ y² + x · (−2 M c) + (‖c‖² − 2 s · c), then a formula of that.
import { dot, entry, type Matrix, product, range, row, stackColumns, tabulate, transpose } from "@swimlab/core-tensor";
import type { Layer, RadialLayer } from "../graph.ts";

/** How far a stored bias may lie from that of the recovered centre, as a share of the terms that make it up. */
const ROUNDING = 256 * Number.EPSILON;
/**
 * Along a travelling wave's crest the metric is singular to rounding, and the layers do not say where a centre lay.
 * This share of the diagonal keeps it near the data, and moves the distances by no more than rounding does.
 */
const RIDGE = 8 * Number.EPSILON;

/** The same function, with a radial layer for each such spelling of one. Other layers stay as they are. */
export function withRadialLayers(layers: readonly Layer[]): Layer[] {
  const radial = spelledRadial(layers);
  return (radial ? [radial, ...layers.slice(4)] : layers).map((layer) => {
    if (layer.kind !== "blend") return layer;
    return { ...layer, patches: layer.patches.map((patch) => ({ ...patch, layers: withRadialLayers(patch.layers) })) };
  });
}

function spelledRadial([embed, square, expand, profile]: readonly Layer[]): RadialLayer | undefined {
  if (embed?.kind !== "affine" || embed.inputWeights || embed.weights.rows !== embed.weights.cols) return;
  if (square?.kind !== "activation" || square.formula !== "z^2") return;
  if (expand?.kind !== "affine" || !expand.inputWeights || expand.weights.data.some((weight) => weight !== 1)) return;
  if (profile?.kind !== "activation" || profile.input !== undefined) return;

  // The centre p in the inputs has p M + s = c, and so M Mᵀ p = M c − M s.
  const [metric, s, w] = [embed.weights, embed.bias.data, expand.inputWeights];
  const shifts = product(metric, transpose(embed.bias)).data;
  const sides = tabulate(w.rows, w.cols, (i, n) => -entry(w, i, n) / 2 - shifts[i]);
  const centres = transpose(solveRegularised(product(metric, transpose(metric)), sides));
  // The biases say the same again, as ‖p M‖² − ‖s‖², unless these layers only look like a radial one.
  const [mapped, size] = [product(centres, metric), dot(metric.data, metric.data) + dot(s, s)];
  const agree = expand.bias.data.every((bias, n) => {
    const norm = dot(row(mapped, n), row(mapped, n));
    return Math.abs(norm - dot(s, s) - bias) / (norm + size) <= ROUNDING;
  });
  if (agree) return { kind: "radial", centres, metric, formula: profile.formula, parameters: profile.parameters };
}

/** X with (G + ridge) X = b for a Gram matrix G, by Gaussian elimination, which needs no pivoting there. */
function solveRegularised(gram: Matrix, b: Matrix): Matrix {
  const n = gram.rows;
  const joined = stackColumns([gram, b]);
  const rows = Array.from(range(n), (i) => row(joined, i));
  for (const [i, values] of rows.entries()) values[i] *= 1 + RIDGE;
  const eliminate = (k: number, from: Float64Array[]) => {
    for (const values of from) {
      const factor = values[k] / rows[k][k];
      for (let j = k; j < values.length; j++) values[j] -= factor * rows[k][j];
    }
  };
  for (let k = 0; k < n; k++) eliminate(k, rows.slice(k + 1));
  for (let k = n - 1; k > 0; k--) eliminate(k, rows.slice(0, k));
  return tabulate(n, b.cols, (i, j) => rows[i][n + j] / rows[i][i]);
}
