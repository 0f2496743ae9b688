// The least-squares problem of one window on one basis, solved by Gauss–Newton.

import {
  type GramSource,
  InputError,
  levenbergMarquardt,
  matrix,
  product,
  Scope,
  sum,
  transpose,
} from "@swimlab/core-tensor";
import { formula } from "@swimlab/formula";
import type { Workspace } from "../context.ts";
import type { Site } from "../problem/sites.ts";
import { isLinear } from "../problem/stiffness.ts";
import { gaussRule } from "./legendre.ts";
import { type Block, jacobianOf, type NodeGram, nodeGrams, orthonormalise } from "./operators.ts";
import { atNodes, type Piece } from "./piece.ts";
import { SiteRows } from "./rows.ts";

/** How much more a condition weighs than the equation. Starting values weigh little, so that their noise dies out. */
const WEIGHTS = { boundary: 30, start: 2 };
/** A solve that needs more steps than this needs a better basis or a shorter window. */
const MAX_STEPS = 30;
/** The first damping, in the orthonormal basis: so small that the steps are Gauss–Newton's until one fails. */
const DAMPING = 1e-12;
/**
 * A step that divides the loss by less than this has met the basis's limit. A linear problem is solved in one step, and
 * the next only correct rounding. Undamped steps converge quadratically. Damped ones, far from the solution, gain little.
 */
const LEAST_GAIN = { linear: 30, undamped: 4, damped: 1.05 };

export class NotFinite extends InputError {
  constructor() {
    super(
      "the equation or a condition is not finite somewhere in the domain; exp, cosh and sech can overflow under diff, where tanh does not",
    );
  }
}

/** Each site's rows at a piece, weighted into the unknown's units. The scope owns them. */
export async function blocksAt(
  workspace: Workspace,
  sites: readonly Site[],
  piece: Piece,
  scope: Scope,
): Promise<Block[]> {
  const { problem, backend, pause } = workspace;
  using coefficients = backend.upload(atNodes(piece));
  const blocks: Block[] = [];
  for (const [k, site] of sites.entries()) {
    await pause();
    const rows = scope.own(new SiteRows(backend, site, piece.basis, piece.window, problem.variables));
    rows.assign(coefficients);
    const stiffnesses = await rows.stiffness();
    if (!stiffnesses.every(Number.isFinite)) throw new NotFinite();
    const weight = k === 0 ? 1 : site.atStart ? WEIGHTS.start : WEIGHTS.boundary;
    const weights = stiffnesses.map((stiffness) => weight / stiffness);
    blocks.push({ rows, weights: scope.own(backend.upload(matrix(weights.length, 1, weights))) });
  }
  return blocks;
}

/**
 * Improves a guess until the weighted residual is below `goal`, or stops falling.
 * @param sites The equation's first, then the conditions.
 */
export async function collocate(
  workspace: Workspace,
  sites: readonly Site[],
  guess: Piece,
  goal: number,
): Promise<Piece> {
  const { backend, pause } = workspace;
  const { basis, window } = guess;
  const nodes = window.polynomials;
  using scope = new Scope();
  const coefficients = scope.own(backend.upload(atNodes(guess)));
  const blocks = await blocksAt(workspace, sites, guess, scope);
  const count = sum(blocks.map(({ rows, weights }) => weights.rows * rows.times));
  const linear = sites.every((site) => isLinear(site.formula));

  // From here on the features are orthonormal, and the parameters are a change to the guess, node by node.
  const whitening = await orthonormalise(workspace, blocks, scope);
  const changeOf = (parameters: Float64Array) => backend.upload(transpose(matrix(nodes, basis.size, parameters)));
  let applied: Float64Array = new Float64Array(nodes * basis.size);
  async function loss(parameters: Float64Array): Promise<number> {
    await pause();
    using step = changeOf(parameters.map((value, i) => value - applied[i]));
    using total = backend.zeros(1, 1);
    applied = parameters;
    for (const { rows, weights } of blocks) {
      rows.assign(step, true);
      backend.map({ residual: rows.evaluate(), weights }, [total, formula`(residual * weights)^2`, "add"]);
    }
    return (await backend.download(total)).data[0] / count;
  }

  let [best, steps] = [applied, 0];
  if (!Number.isFinite(await loss(best))) throw new NotFinite();
  using held = new Scope();
  async function linearise(): Promise<GramSource> {
    held[Symbol.dispose]();
    const grams: NodeGram[] = [];
    for (const atStart of [false, true]) {
      const some = blocks.filter(({ rows }) => Boolean(rows.site.atStart) === atStart);
      grams.push(...(await nodeGrams(workspace, some, held)));
    }
    return jacobianOf(backend, grams, basis.size, nodes);
  }
  for await (const descent of levenbergMarquardt(backend, { loss, linearise }, best, { damping: DAMPING, floor: 1 })) {
    best = descent.parameters;
    const kind = linear ? "linear" : descent.damping > DAMPING ? "damped" : "undamped";
    // The first step of a nonlinear problem may start too far away to gain much.
    const stalled = (linear || steps > 0) && descent.previous / descent.loss < LEAST_GAIN[kind];
    if (descent.loss < goal ** 2 || stalled || ++steps === MAX_STEPS) break;
  }
  using change = changeOf(best);
  whitening.restore(change);
  backend.map({ change }, [coefficients, formula`change`, "add"]);
  return { ...guess, coefficients: product(await backend.download(coefficients), gaussRule(nodes)) };
}
