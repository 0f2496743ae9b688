// A cell's error between a grid's lines or on a new run: whole units are left out, in closed form.
import { type Backend, type Matrix, range, rowsByLabel, type Tensor, tabulate } from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import type { Factor } from "@swimlab/plugin-api";

/** About the most rows, and the most units, of one factor that are left out in a cell. */
const [MOST_ROWS, MOST_UNITS] = [600, 12];
/** Shares of the diagonal to add, until rounding no longer makes the matrix indefinite. */
const JITTERS = [1e-14, 1e-11, 1e-8, 1e-5, 1e-2];

/** Places in a cell's rows. */
export interface Unit {
  /** Those to leave out together. The first `scored` of them lie inside the cell. */
  readonly places: Int32Array;
  readonly scored: number;
}

export interface Units {
  readonly factor: Factor;
  readonly units: readonly Unit[];
}

/** For each factor, some of its units that reach into the cell: evenly spread, and never the ends of a line. */
export function unitsIn(factors: readonly Factor[], rows: Int32Array, inside: Int32Array): Units[] {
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

/**
 * The errors at a unit's rows, had they all been left out: (shift · I + sign · V Vᵀ)⁻¹ b. For an interpolant that is
 * ([K⁻¹]_GG)⁻¹ c_G, and for a regression (I − H_GG)⁻¹ r_G.
 * @param b Is overwritten.
 */
export async function leftOut(backend: Backend, v: Tensor, b: Tensor, shift: 0 | 1): Promise<Matrix> {
  using r = backend.empty(v.rows, v.rows);
  for (const jitter of JITTERS) {
    backend.multiply(r, v, v, { transposeB: true, alpha: shift ? -1 : 1 });
    const entry = backend.diagonal(r);
    backend.map({ entry, shift, jitter }, [entry, formula`entry + shift + jitter * where(shift, 1, entry)`]);
    if (!(await backend.cholesky(r))) continue;
    backend.solveTriangular("Rᵀ X = B", r, b);
    backend.solveTriangular("R X = B", r, b);
    return await backend.download(b);
  }
  // The unit's leverage is 1 to rounding: the other rows say nothing of it, and it errs by the outputs' deviation.
  return tabulate(b.rows, b.cols, () => 1);
}
