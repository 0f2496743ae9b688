// How far a steady solution can move while its residuals stay small: the norm of the linearised problem's inverse.
import { mapEntries, Scope, tabulate } from "@swimlab/core-tensor";
import { rms } from "../assess.ts";
import { isLinearProblem } from "../problem/problem.ts";
import { holdsValue } from "../problem/symbols.ts";
import { type Adaptation, governedBy } from "./adaptation.ts";
import { blocksAt } from "./collocation.ts";
import { orthonormalise } from "./operators.ts";
import type { Piece } from "./piece.ts";

/**
 * The first basis in one dimension and in more. An equation with u itself may resonate in a mode that needs more.
 * The solution's own basis is tried while that is cheap.
 */
const SIZES = { line: 80, plain: 100, resonant: 400, most: 1600, own: 600 };
/** The weights make a well-posed problem's amplification about 1. Below this it needs no second look. */
const ORDINARY = 30;
/** An amplification has a limit if twice the neurons raise it by less than this factor. */
const SETTLED = 3;
/** Beyond this amplification, rounding alone decides the solution. */
const UNBOUNDED = 1e8;
/** One that is still growing on the largest basis counts as unbounded only above this. */
const GROWING = 1e3;
/** Only the order of magnitude matters, and a mode that stands out is found in a few steps. */
const POWER_STEPS = 8;

/**
 * The largest error that a weighted residual of 1 allows, on ever larger bases until it is known. It ends as Infinity
 * at a resonance or another free mode: a basis only approximates such a mode, so its amplification keeps growing.
 */
export async function* amplifications(adaptation: Adaptation, piece: Piece): AsyncGenerator<number> {
  const { problem } = adaptation.workspace;
  const first = problem.dimension === 1 ? SIZES.line : holdsValue(problem.equation) ? SIZES.resonant : SIZES.plain;
  // A front that is free to move is a mode as narrow as the front, and only the solution's own basis holds it.
  const own = !isLinearProblem(problem) && piece.basis.size <= SIZES.own ? await amplificationOn(adaptation, piece) : 0;
  let found = 0;
  for (let size = first; size <= SIZES.most && found <= UNBOUNDED; size *= 2) {
    const before = found;
    const even = await adaptation.carriedOnto(piece, await adaptation.evenBasis(size));
    found = Math.max(before, (await amplificationOn(adaptation, even)) || 1);
    yield Math.max(found, own || 0);
    if (found < Math.max(ORDINARY, SETTLED * before) && found <= UNBOUNDED) return;
  }
  if (found > GROWING) yield Infinity;
}

async function amplificationOn(adaptation: Adaptation, piece: Piece) {
  const { workspace } = adaptation;
  const { problem, backend, random } = workspace;
  using scope = new Scope();
  const { basis } = piece;
  const sites = await adaptation.sitesFor(piece, governedBy(problem.equation));
  const blocks = await blocksAt(workspace, sites, piece, scope);
  // The values of functions whose residuals are orthonormal. Twice over, since one Gram matrix holds only seven digits.
  const [values] = basis.features(backend, sites[0].points, [[]], scope);
  for (let pass = 0; pass < 2; pass++) (await orthonormalise(workspace, blocks, scope)).applyToRows(values);

  // Their largest singular value, by the power method.
  const [combination, mode] = [basis.size, values.rows].map((rows) => scope.own(backend.empty(rows, 1)));
  let direction = tabulate(basis.size, 1, () => random.normal());
  for (let step = 0; step < POWER_STEPS; step++) {
    const length = Math.hypot(...direction.data);
    const unit = mapEntries(direction, (value) => value / length);
    backend.write(combination, unit);
    backend.multiply(mode, values, combination);
    backend.multiply(combination, values, mode, { transposeA: true });
    direction = await backend.download(combination);
  }
  return rms((await backend.download(mode)).data) * Math.sqrt(values.rows);
}
