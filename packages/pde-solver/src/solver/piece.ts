import {
  leastSquares,
  type Matrix,
  mapEntries,
  matrix,
  product,
  Random,
  type RowSource,
  Scope,
  sliceRows,
  stackRows,
  tabulate,
  takeRows,
  transpose,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import type { Layer } from "@swimlab/network";
import type { Workspace } from "../context.ts";
import type { Basis } from "./basis.ts";
import { gaussNodes, gaussRule, legendre, perUnitTime, timeFactors, timesIn, type Window } from "./legendre.ts";

/** The solution in one window: Σ coefficients(n, k) · neuronₙ(x) · P_k(τ). */
export interface Piece {
  readonly basis: Basis;
  readonly window: Window;
  readonly coefficients: Matrix;
}

/** Basis × nodes: the coefficients at each of its Gauss nodes. */
export const atNodes = ({ window: { polynomials }, coefficients }: Piece): Matrix =>
  product(coefficients, transpose(legendre(gaussNodes(polynomials), polynomials)));

/** The coefficients of a derivative in time, at some times, which may lie outside the window. */
export function statesAt({ window, coefficients }: Piece, times: ArrayLike<number>, order = 0): Matrix {
  const { start, end, polynomials } = window;
  const taus = Array.from(times, (t) => (2 * t - start - end) / (end - start));
  return perUnitTime(product(coefficients, transpose(legendre(taus, polynomials, order))), window, order);
}

/** A first guess on another window: the piece itself where it holds, and its tangent beyond its end. */
export function carriedTo(piece: Piece, window: Window): Piece {
  const { polynomials } = window;
  const times = timesIn(window, gaussNodes(polynomials));
  const held = times.map((t) => Math.min(t, piece.window.end));
  const [values, slopes] = [0, 1].map((order) => statesAt(piece, held, order));
  const beyond = (k: number) => times[k % polynomials] - held[k % polynomials];
  const states = mapEntries(values, (value, k) => value + beyond(k) * slopes.data[k]);
  return { basis: piece.basis, window, coefficients: product(states, gaussRule(polynomials)) };
}

/** A basis that is too small fits with huge coefficients that cancel. This ridge keeps them out of the next guess. */
const RIDGE = 1e-6;

/** Nearly the same function at some points, on another basis or with smaller coefficients on its own. */
export async function projectedOn(workspace: Workspace, piece: Piece, basis: Basis, points: Matrix): Promise<Piece> {
  const { backend, pause } = workspace;
  const [values] = await piece.basis.evaluate(backend, points, piece.coefficients);
  const source: RowSource = {
    rows: points.rows,
    unknowns: basis.size,
    targets: values.cols,
    fill(rows, a, b) {
      using scope = new Scope();
      const [features] = basis.features(backend, takeRows(points, rows), [[]], scope);
      backend.map({ features }, [a, formula`features`]);
      backend.write(b, takeRows(values, rows));
    },
  };
  const { coefficients } = await leastSquares(backend, source, {
    random: new Random(0),
    ridge: RIDGE,
    progress: pause,
  });
  return { ...piece, basis, coefficients };
}

/** As layers on all the variables, each scaled to [−1, 1]. */
export function layersOf({ basis, window, coefficients }: Piece): Layer[] {
  const { dimension, middle, half } = basis.space;
  const [first, activation] = basis.layers;
  const modes: Layer = {
    kind: "affine",
    weights: sliceRows(coefficients, 1, basis.size - 1),
    bias: sliceRows(coefficients, 0, 1),
  };
  if (half.length === dimension) return [first, activation, modes];
  const { start, end, polynomials } = window;
  const [centre, radius] = [(start + end) / 2 - middle[dimension], (end - start) / 2].map((t) => t / half[dimension]);
  return [
    { ...first, weights: stackRows([first.weights, matrix(1, first.weights.cols)]) },
    activation,
    modes,
    timeFactors(polynomials, dimension, centre, radius),
    { kind: "affine", weights: tabulate(polynomials, 1, () => 1), bias: matrix(1, 1) },
  ];
}
