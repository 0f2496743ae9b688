// One solve: a steady problem in one piece, or window after window.

import { type Matrix, matrix, row, stackColumns, tabulate } from "@swimlab/core-tensor";
import { add, derivative, type Expr, sub, substitute, variable } from "@swimlab/formula";
import type { Activation } from "@swimlab/plugin-api";
import { type Budget, type Pause, Stopped } from "../budget.ts";
import type { SolveContext } from "../context.ts";
import { valuesAt } from "../problem/geometry.ts";
import { isLinearProblem, type Problem } from "../problem/problem.ts";
import type { Site } from "../problem/sites.ts";
import { isLinear } from "../problem/stiffness.ts";
import { isValueCondition, jetNamesIn, jetsIn, unknownBy } from "../problem/symbols.ts";
import { Adaptation, type Demands, governedBy, type Verdict } from "./adaptation.ts";
import { Space } from "./basis.ts";
import { NotFinite } from "./collocation.ts";
import type { Landmarks } from "./landmarks.ts";
import { carriedTo, type Piece, statesAt } from "./piece.ts";
import { amplifications } from "./sensitivity.ts";
import { Settler, SHORTEST_WINDOW, TAIL } from "./settle.ts";

export interface Marching {
  readonly activation: Activation;
  /** The defect to reach in each window, relative to the solution's size. */
  readonly goal: number;
  /** The most neurons in a window. */
  readonly width: number;
  readonly landmarks: Landmarks;
  readonly budget: Budget;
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

/** The most that a window is longer than the last. Where windows are dear, a bold guess saves many. */
const GROWTH = { usual: 2, dear: 10 };

const CONTINUITY = [0, 1].map(
  (order) => (time: number) => sub(unknownBy(new Array(order).fill(time)), variable("given value")),
);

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
  const adaptation = new Adaptation(problem, space, landmarks, backend, random, pause);
  const settler = new Settler(problem, settings, adaptation, budget, {
    async onRound({ window, basis }) {
      await pause();
      await progress((window.start - first) / (last - first), `${basis.size - 1} neurons`);
    },
    onVerdict() {
      stoppable = true;
    },
  });

  const known = givenValue([...initial, ...problem.boundary.flatMap(({ conditions }) => conditions)], first);
  const slopes = known && variables.slice(0, dimension).map((name) => derivative(known, name));
  const basis = await adaptation.firstBasis(slopes && ((points) => valuesAt(backend, variables, slopes, points)));
  const blank = { basis, window: { start: first, end: last, polynomials: 1 }, coefficients: matrix(basis.size, 1) };
  const verdicts =
    timeOrder === 0
      ? [await solveSteady(problem, blank, settings.from, adaptation, settler)]
      : await solveWindows(problem, blank, landmarks, settler, budget, { backend, random });
  const pieces = verdicts.map(({ piece }) => piece);
  const largest = (of: (verdict: Verdict) => number) => verdicts.reduce((most, each) => Math.max(most, of(each)), 0);
  return {
    space,
    pieces,
    switches: landmarks.switches,
    defect: largest(({ defect, tail }) => Math.max(defect, tail / TAIL)) / (largest(({ size }) => size) || 1),
    hurried: settler.hurried || budget.stop !== undefined,
    async amplification() {
      let value = 1;
      stoppable = false;
      try {
        for await (value of amplifications(problem, pieces[0], { adaptation, backend, random, pause }))
          stoppable = true;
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
async function solveSteady(
  problem: Problem,
  blank: Piece,
  from: Marching["from"],
  adaptation: Adaptation,
  settler: Settler,
): Promise<Verdict> {
  const settle = async (start: Piece) =>
    (await settler.settle(start, governedBy(problem.equation), "steady")) as Verdict;
  if (typeof from === "object" && "at" in from) return settle(await adaptation.redrawn(from.at.pieces[0]));
  if (isLinearProblem(problem)) return settle(blank);

  /** The harmonic function with the boundary's values, or 0 if it gives none. */
  async function harmonic(): Promise<Piece> {
    const isGiven = ({ formula, opposite }: Site) => opposite || (isValueCondition(formula) && isLinear(formula));
    const laplacian = add(...problem.orders.map((_, axis) => unknownBy([axis, axis])));
    const demands: Demands = (points, boundary) => governedBy(laplacian)(points, boundary.filter(isGiven));
    return (await adaptation.solve(blank, demands, 0)).piece;
  }
  const raised = async () => {
    const { coefficients } = await harmonic();
    return { ...blank, coefficients: { ...coefficients, data: coefficients.data.with(0, coefficients.data[0] + 1) } };
  };
  const given = async () =>
    typeof from === "object" ? adaptation.carriedOnto(from.near.pieces[0], blank.basis) : blank;
  for (const start of from ? [given, harmonic] : [harmonic]) {
    try {
      return await settle(await start());
    } catch (error) {
      if (!(error instanceof NotFinite)) throw error;
    }
  }
  return settle(await raised());
}

/** Up to the last time, or as far as the budget goes: at least the initial values, as the shortest window. */
async function solveWindows(
  { equation, initial, timeOrder, dimension, low, high }: Problem,
  blank: Piece,
  landmarks: Landmarks,
  settler: Settler,
  budget: Budget,
  { backend, random }: Pick<SolveContext, "backend" | "random">,
): Promise<Verdict[]> {
  const [first, last] = [low[dimension], high[dimension]];
  // The initial values alone give a first basis and a first guess.
  const atStart = (formulas: readonly Expr[], points: Matrix): Site[] =>
    formulas.map((formula) => ({ formula, points, atStart: true }));
  const still = initial.filter((formula) => jetsIn(formula).every(({ by }) => !by.includes(dimension)));
  const opening = { ...blank, window: { ...blank.window, end: first + SHORTEST_WINDOW * (last - first) } };
  const fitted =
    still.length > 0 ? await settler.settle(opening, async (points) => atStart(still, points), "initial") : undefined;
  let piece = fitted?.piece ?? opening;
  settler.scale = fitted?.size ?? 0;
  const continuity = CONTINUITY.slice(0, timeOrder).map((formula) => formula(dimension));
  const verdicts: Verdict[] = [];
  for (let start = first, length = (last - first) * random.uniform(0.08, 0.12); start < last; ) {
    const before = verdicts.at(-1)?.piece;
    const demands: Demands = async (points, boundary) => {
      const governed = await governedBy(equation)(points, boundary);
      if (!before) return [...governed, ...atStart(initial, points)];
      const states = continuity.map((_, order) => statesAt(before, [start], order));
      const [values] = await before.basis.evaluate(backend, points, stackColumns(states));
      const own = atStart(continuity, points).map((site, order) => ({
        ...site,
        given: tabulate(values.rows, 1, (i) => row(values, i)[order]),
      }));
      return [...governed, ...own];
    };
    const limit = Math.min(last, landmarks.latestEnd(start));
    const end = start + 1.2 * length > limit ? limit : start + length;
    const verdict = await settler.settle(
      carriedTo(piece, { start, end, polynomials: settler.polynomialsFor(piece.basis) }),
      demands,
      !before || landmarks.switches.includes(start) ? "opening" : "window",
    );
    // A window that the budget cut short is unfinished, and kept only for want of another.
    if (verdict && !(budget.stop && before)) verdicts.push(verdict);
    if (!verdict || budget.stop) break;
    piece = verdict.piece;
    settler.scale = Math.max(settler.scale, verdict.size);
    const { polynomials } = piece.window;
    const allowed = TAIL * Math.max(settler.goal, verdict.defect);
    const growth = settler.hurried || settler.isFull(piece.basis) ? GROWTH.dear : GROWTH.usual;
    const factor = Math.min(growth, 0.9 * (allowed / verdict.tail) ** (1 / (polynomials - 1)) || growth);
    length = (piece.window.end - start) * factor * (settler.polynomialsFor(piece.basis) / polynomials) ** 2;
    start = piece.window.end;
  }
  return verdicts.length > 0 ? verdicts : [fitted as Verdict];
}
