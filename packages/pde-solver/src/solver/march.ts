// One solve: a steady problem in one piece, or window after window.

import { type Matrix, matrix, range, stackColumns, takeColumns, valuesAt } from "@swimlab/core-tensor";
import { add, derivative, type Expr, sub, substitute, variable } from "@swimlab/formula";
import type { Activation } from "@swimlab/plugin-api";
import { type Pause, Stopped } from "../budget.ts";
import type { SolveContext, Workspace } from "../context.ts";
import { isLinearProblem, type Problem } from "../problem/problem.ts";
import { GIVEN, type Site } from "../problem/sites.ts";
import { isLinear } from "../problem/stiffness.ts";
import { isValueCondition, jetNamesIn, jetsIn, unknownBy } from "../problem/symbols.ts";
import { Adaptation, type Estimate, governedBy, type SitesAt } from "./adaptation.ts";
import { Space } from "./basis.ts";
import { NotFinite } from "./collocation.ts";
import type { Landmarks } from "./landmarks.ts";
import { carriedTo, type Piece, statesAt } from "./piece.ts";
import { Refinement, type Targets } from "./refinement.ts";
import { amplifications } from "./sensitivity.ts";
import { firstLength, nextLength, shortestLength, TAIL_ALLOWANCE, windowFrom } from "./step-control.ts";

export interface Marching extends Targets {
  readonly activation: Activation;
  readonly landmarks: Landmarks;
  /**
   * Where a steady problem starts: `at` a solution, with other neurons around the same centres. If it is nonlinear, also
   * `near` one, on the first basis; at zero; or by default at its boundary values.
   */
  readonly from?: { readonly at: Solution } | { readonly near: Solution } | "zero";
}

export interface Solution {
  readonly space: Space;
  /** They end before the problem's last time if the budget ran out. */
  readonly pieces: readonly Piece[];
  readonly switches: readonly number[];
  /** The largest of the windows', relative to the solution's size. */
  readonly defect: number;
  /** Whether the budget cut it short, or made it settle for less. */
  readonly hurried: boolean;
  /** Of a steady problem's residual into its error; see `amplifications`. It is not final if the budget ran out. */
  amplification(): Promise<{ value: number; final: boolean }>;
}

/** Its first round is finished whatever the budget, so that there is always a solution. */
export async function march(
  problem: Problem,
  settings: Marching,
  { backend, random, progress }: Omit<SolveContext, "registry">,
): Promise<Solution> {
  const { initial, timeOrder, dimension, low, high, variables } = problem;
  const { landmarks, budget } = settings;
  const [first, last] = timeOrder > 0 ? [low[dimension], high[dimension]] : [0, 1];
  const space = new Space(problem, settings.activation);
  let stoppable = false;
  const pause: Pause = async () => (stoppable ? budget.pause() : undefined);
  const adaptation = new Adaptation({ problem, backend, random, pause }, space, landmarks);
  const refinement = new Refinement(adaptation, settings, {
    async beforeSolve({ window, basis }) {
      await pause();
      await progress((window.start - first) / (last - first), `${basis.size - 1} neurons`);
    },
    afterSolve() {
      stoppable = true;
    },
  });

  const known = givenValue([...initial, ...problem.boundary.flatMap(({ conditions }) => conditions)], first);
  const slopes = known && variables.slice(0, dimension).map((name) => derivative(known, name));
  const basis = await adaptation.firstBasis(slopes && ((points) => valuesAt(backend, variables, slopes, points)));
  const blank = { basis, window: { start: first, end: last, polynomials: 1 }, coefficients: matrix(basis.size, 1) };
  const estimates =
    timeOrder === 0 ? [await solveSteady(refinement, blank, settings.from)] : await solveWindows(refinement, blank);
  const pieces = estimates.map(({ piece }) => piece);
  const largest = (of: (estimate: Estimate) => number) => estimates.reduce((most, each) => Math.max(most, of(each)), 0);
  return {
    space,
    pieces,
    switches: landmarks.switches,
    defect: largest(({ defect, tail }) => Math.max(defect, tail / TAIL_ALLOWANCE)) / (largest(({ size }) => size) || 1),
    hurried: refinement.hurried || budget.stop !== undefined,
    async amplification() {
      let value = 1;
      stoppable = false;
      try {
        for await (value of amplifications(adaptation, pieces[0])) stoppable = true;
      } catch (error) {
        // On another basis a solution that touches 0 may dip below it, out of the reach of a root or a logarithm.
        if (!(error instanceof Stopped || error instanceof NotFinite)) throw error;
        return { value, final: error instanceof NotFinite };
      }
      return { value, final: true };
    },
  };
}

/** The first formula f among conditions of the form u = f, at a time. */
function givenValue(conditions: readonly Expr[], time: number): Expr | undefined {
  const direct = conditions.find(isValueCondition);
  return direct && substitute(direct, { [jetNamesIn(direct)[0]]: 0, t: time });
}

/** From the first start at which the equation is finite. */
async function solveSteady(refinement: Refinement, blank: Piece, from: Marching["from"]): Promise<Estimate> {
  const { adaptation } = refinement;
  const { problem } = adaptation.workspace;
  const refine = async (start: Piece) =>
    (await refinement.refine(start, governedBy(problem.equation), "steady")) as Estimate;
  if (typeof from === "object" && "at" in from) return refine(await adaptation.redrawn(from.at.pieces[0]));
  if (isLinearProblem(problem)) return refine(blank);

  /** The harmonic function with the boundary's values, or 0 if it gives none. */
  async function harmonic(): Promise<Piece> {
    const isGiven = ({ formula, opposite }: Site) => opposite || (isValueCondition(formula) && isLinear(formula));
    const laplacian = add(...problem.orders.map((_, axis) => unknownBy([axis, axis])));
    const sitesAt: SitesAt = (points, boundary) => governedBy(laplacian)(points, boundary.filter(isGiven));
    return (await adaptation.solve(blank, sitesAt, 0)).piece;
  }
  /** The last resort, for an equation that is singular at u = 0. */
  const raised = async () => {
    const { coefficients } = await harmonic();
    return { ...blank, coefficients: { ...coefficients, data: coefficients.data.with(0, coefficients.data[0] + 1) } };
  };
  const given = async () =>
    typeof from === "object" ? adaptation.carriedOnto(from.near.pieces[0], blank.basis) : blank;
  for (const start of from ? [given, harmonic] : [harmonic]) {
    try {
      return await refine(await start());
    } catch (error) {
      if (!(error instanceof NotFinite)) throw error;
    }
  }
  return refine(await raised());
}

const atStart = (formula: Expr, points: Matrix): Site => ({ formula, points, atStart: true });

/** A window starts from the end of the one before, in its value and in every derivative below the order in time. */
async function continuing({ problem, backend }: Workspace, before: Piece, points: Matrix): Promise<Site[]> {
  const orders = Array.from(range(problem.timeOrder));
  const states = stackColumns(orders.map((order) => statesAt(before, [before.window.end], order)));
  const [values] = await before.basis.evaluate(backend, points, states);
  return orders.map((order) => ({
    ...atStart(sub(unknownBy(new Array(order).fill(problem.dimension)), variable(GIVEN)), points),
    given: takeColumns(values, [order]),
  }));
}

/** Up to the last time, or as far as the budget goes: at least the initial values, as the shortest window. */
async function solveWindows(refinement: Refinement, blank: Piece): Promise<Estimate[]> {
  const [{ workspace, landmarks }, { budget }] = [refinement.adaptation, refinement.targets];
  const { problem, random } = workspace;
  const { start: first, end: last } = blank.window;
  // The initial values alone give a first basis and a first guess.
  const values = problem.initial.filter((formula) =>
    jetsIn(formula).every(({ by }) => !by.includes(problem.dimension)),
  );
  const opening = { ...blank, window: { ...blank.window, end: first + shortestLength(problem) } };
  const atValues: SitesAt = async (points) => values.map((formula) => atStart(formula, points));
  const fitted = values.length > 0 ? await refinement.refine(opening, atValues, "initial") : undefined;
  refinement.scale = fitted?.size ?? 0;

  const accepted: Estimate[] = [];
  for (let start = first, length = firstLength(problem, random); start < last; ) {
    const before = accepted.at(-1)?.piece;
    const sitesAt: SitesAt = async (points, boundary) => [
      ...(await governedBy(problem.equation)(points, boundary)),
      ...(before ? await continuing(workspace, before, points) : problem.initial.map((each) => atStart(each, points))),
    ];
    const piece = before ?? fitted?.piece ?? opening;
    const window = windowFrom(problem, piece.basis, start, length, Math.min(last, landmarks.latestEnd(start)));
    const stage = !before || landmarks.switches.includes(start) ? "opening" : "window";
    const estimate = await refinement.refine(carriedTo(piece, window), sitesAt, stage);
    // A window that the budget cut short is unfinished, and kept only for want of another.
    if (estimate && !(budget.stop && before)) accepted.push(estimate);
    if (!estimate || budget.stop) break;
    refinement.scale = Math.max(refinement.scale, estimate.size);
    const costly = refinement.hurried || refinement.isFull(estimate.piece.basis);
    length = nextLength(problem, refinement.goal, estimate, costly);
    start = estimate.piece.window.end;
  }
  return accepted.length > 0 ? accepted : [fitted as Estimate];
}
