// Cross-validation of one cell in closed form: single rows are left out, and whole lines or runs. Leverages are exact
// here, where `leastSquares` estimates them from probes: a cell is small, and a unit needs a block of the hat matrix.
import {
  type Backend,
  dot,
  type Matrix,
  range,
  rowsByLabel,
  sliceRows,
  solveFactored,
  stackRows,
  type Tensor,
  tabulate,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import { expectedError, type Factor } from "@swimlab/plugin-api";

/** About the most rows, and the most units, of one factor that are left out in a cell. Each unit costs its rows³. */
const [MOST_ROWS, MOST_UNITS] = [600, 12];
/** Shares of the diagonal to add, until rounding no longer makes the matrix indefinite. */
const JITTERS = [1e-14, 1e-11, 1e-8, 1e-5, 1e-2];
/** The least 1 − leverage that rounding leaves meaningful. */
const LEAST_GAP = 1e-12;

/** A line or a run: places in a cell's rows to leave out together. The first `scored` of them lie inside the cell. */
interface Unit {
  readonly places: Int32Array;
  readonly scored: number;
}

export interface Validation {
  /** The places in a cell's rows to leave out one at a time. */
  readonly scored: Int32Array;
  /** For each factor of the data, the units to leave out whole. */
  readonly units: readonly { readonly factor: Factor; readonly units: readonly Unit[] }[];
}

/** Mean squared errors. */
export interface HeldOutErrors {
  /** Of leaving out a row, or a unit of some factor: the largest of these. */
  readonly heldOut: number;
  /** To expect at a new point. */
  readonly error: number;
}

/** For each factor, some of its units that reach into the cell: evenly spread, and never the ends of a line. */
export function unitsIn(factors: readonly Factor[], rows: Int32Array, inside: Int32Array): Validation["units"] {
  const isInside = new Uint8Array(rows.length);
  for (const place of inside) isInside[place] = 1;
  const places = range(rows.length).sort((a, b) => isInside[b] - isInside[a]);
  return factors.flatMap((factor) => {
    const { labels, positions, inner } = factor;
    const own = rows.map((i) => labels[i]);
    const ranks = new Map(Array.from(Int32Array.from(new Set(own)).sort(), (label, rank) => [label, rank]));
    const all = rowsByLabel({ labels: own.map((label) => ranks.get(label) as number), count: ranks.size }, places);
    // Units of a row or two are no harder to predict than single rows.
    if (all.length < 2 || 2 * all.length > rows.length) return [];
    const candidates = (positions ? all.slice(1, -1) : all).filter(
      ([first]) => isInside[first] && inner?.[own[first]] !== 0,
    );
    const affordable = Math.max(2, Math.floor((MOST_ROWS * all.length) / rows.length));
    const count = Math.min(candidates.length, MOST_UNITS, affordable);
    const chosen = Array.from(
      range(count),
      (k) => candidates[Math.round((k * (candidates.length - 1)) / (count - 1 || 1))],
    );
    const units = chosen.map((some) => ({ places: some, scored: some.filter((place) => isInside[place]).length }));
    return count > 0 ? [{ factor, units }] : [];
  });
}

/** The scored places, and then those of each unit. */
export const placesOf = ({ scored, units }: Validation): Int32Array =>
  Int32Array.from([...scored, ...units.flatMap((some) => some.units.flatMap(({ places }) => [...places]))]);

const meanSquare = ({ data }: Matrix) => dot(data, data) / Math.max(1, data.length);

/**
 * Had the rows G been left out, the errors there would be (M_GG)⁻¹ b_G. For an interpolant M = K⁻¹ = V Vᵀ and b holds
 * the weights (Rippa 1999). For a regression M = I − H = I − V Vᵀ and b holds the residuals.
 * @param v The rows of V at `placesOf` the validation.
 * @param b Those of b. They are overwritten.
 */
export async function heldOutErrors(
  backend: Backend,
  { scored, units }: Validation,
  kind: "interpolant" | "regression",
  v: Tensor,
  b: Tensor,
): Promise<HeldOutErrors> {
  const [single, complement] = [b.sliceRows(0, scored.length), Number(kind === "regression")];
  using h = backend.empty(scored.length, 1);
  backend.map({ v: v.sliceRows(0, scored.length) }, [h, formula`v^2`]);
  const missed = formula`single / where(complement, max(1 - h, least), h)`;
  backend.map({ single, h, complement, least: LEAST_GAP }, [single, missed]);
  const byRows = meanSquare(await backend.download(single));

  let end = scored.length;
  const byFactors: [Factor, number][] = [];
  for (const { factor, units: some } of units) {
    const parts: Matrix[] = [];
    for (const unit of some) {
      const [ofV, ofB] = [v, b].map((tensor) => tensor.sliceRows(end, unit.places.length));
      parts.push(sliceRows(await solveBlock(backend, ofV, ofB, complement), 0, unit.scored));
      end += unit.places.length;
    }
    byFactors.push([factor, meanSquare(stackRows(parts))]);
  }
  return { heldOut: Math.max(byRows, ...byFactors.map(([, error]) => error)), error: expectedError(byRows, byFactors) };
}

/** (V Vᵀ)⁻¹ b, or (I − V Vᵀ)⁻¹ b if `complement` is 1. */
async function solveBlock(backend: Backend, v: Tensor, b: Tensor, complement: number): Promise<Matrix> {
  using r = backend.empty(v.rows, v.rows);
  for (const jitter of JITTERS) {
    backend.multiply(r, v, v, { transposeB: true, alpha: complement ? -1 : 1 });
    const entry = backend.diagonal(r);
    const raised = formula`entry + complement + jitter * where(complement, 1, entry)`;
    backend.map({ entry, complement, jitter }, [entry, raised]);
    if (!(await backend.cholesky(r))) continue;
    solveFactored(backend, r, b);
    return await backend.download(b);
  }
  // The unit's leverage is 1 to rounding: the other rows say nothing of it, and it errs by the outputs' deviation.
  return tabulate(b.rows, b.cols, () => 1);
}
