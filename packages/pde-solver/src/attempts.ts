// Pairs of solves with their checks, aiming lower until the tolerance is met or that stops helping.

import { type Matrix, sum } from "@swimlab/core-tensor";
import { type Graph, graphValues } from "@swimlab/network";
import { freshPoints, relativeL2 } from "./assess.ts";
import { type Budget, unlessStopped } from "./budget.ts";
import { type Criteria, type Judgement, judge } from "./check/judge.ts";
import { hasFreeConstant } from "./check/reasons.ts";
import type { SolveContext } from "./context.ts";
import { isLinearProblem, type Problem } from "./problem/problem.ts";
import { graphOf, spansOf } from "./solver/assemble.ts";
import { Landmarks } from "./solver/landmarks.ts";
import { type Marching, march, type Solution } from "./solver/march.ts";

/** Points at which solutions are compared, and at which the equation is checked, which takes derivatives. */
const POINTS = { compared: 20_000, checked: 6000 };
/** Beyond this dimension there are fewer points, so that they cost no more. */
const FULL_DIMENSIONS = 5;
/** Once the budget is spent, the checks take this share of the points, to end within a second or two. */
const OUT_OF_TIME_SHARE = 1 / 4;
/** The most pairs of solves, each aiming lower than the last. */
const ATTEMPTS = 3;
/** A solve whose defect is this many times its goal has met its limit, and a lower goal would change nothing. */
const STALLED = 30;
/** The next pair aims at `margin` times the tolerance, but lowers the goal by no more than the factor `least`. */
const NEXT_GOAL = { margin: 0.3, least: 0.03 };
/** With a goal this near to rounding a near miss is chance, and another draw is far cheaper than a lower goal. */
const NEAR_ROUNDING = { goal: 1e-10, excess: 3 };
/** Steady solutions that are this far apart, in relative L2, are different solutions and not two tries at one. */
const OTHER_BRANCH = 0.05;
/** A draft is quick and rough. It is looked at if the real solve may be wrong by more than `below`. */
const DRAFT = { goal: 1e-3, width: 64, below: 0.1 };

export interface Solved extends Solution {
  readonly graph: Graph;
  readonly seconds: number;
}

export interface Attempt extends Judgement {
  readonly solved: Solved;
  readonly other?: Solved;
  /** The problem with the time that the model covers, and points in it. */
  readonly covered: Problem;
  readonly x: Matrix;
  /** Whether every check was made. */
  readonly complete: boolean;
  readonly hurried: boolean;
}

const pointsFor = ({ dimension }: Problem, count: number, budget: Budget) =>
  Math.ceil((budget.stop ? OUT_OF_TIME_SHARE * count : count) / Math.ceil(dimension / FULL_DIMENSIONS));

export const comparedPoints = (problem: Problem, budget: Budget, { backend, random }: SolveContext): Promise<Matrix> =>
  freshPoints({ problem, backend, random: random.stream("check") }, pointsFor(problem, POINTS.compared, budget));

export class Attempts {
  readonly #criteria: Criteria;
  readonly #marching: Marching;
  readonly #context: SolveContext;
  readonly #x: Matrix;

  /** @param x Points in the whole domain, to compare solutions at. */
  constructor(criteria: Criteria, marching: Marching, context: SolveContext, x: Matrix) {
    this.#criteria = criteria;
    this.#marching = marching;
    this.#context = context;
    this.#x = x;
  }

  /** The best attempt, and whether more time might have given a better one. */
  async run(): Promise<{ best: Attempt; cutShort: boolean }> {
    const draft = await this.#draft();
    let { goal } = this.#marching;
    let last = await this.#paired(await this.#solve("1a", { goal }), 1, goal);
    let [best, cutShort] = [last, !last.complete || last.hurried];
    for (let round = 2; round <= ATTEMPTS && last.excess && last.solved.defect <= STALLED * goal; round++) {
      const byChance = round === 2 && goal < NEAR_ROUNDING.goal && last.excess < NEAR_ROUNDING.excess;
      if (!byChance) goal *= Math.max(NEXT_GOAL.least, NEXT_GOAL.margin / last.excess);
      const first = await this.#solveInTime(`${round}a`, { goal, from: { near: last.solved } });
      if (first) last = await this.#paired(first, round, goal);
      cutShort = !first || !last.complete || last.hurried;
      if (!first || !last.complete) break;
      if (last.reasons.length === 0 || last.estimate < best.estimate) best = last;
    }
    return { best: draft && !(best.estimate < DRAFT.below) ? await this.#closer(best, draft) : best, cutShort };
  }

  /** A solve that ignores narrow peaks, if there are any. One that aims at a peak and fails can be wrong by any factor. */
  async #draft(): Promise<Solved | undefined> {
    const { problem, survey } = this.#criteria;
    if (!this.#marching.landmarks.hasPeaks) return undefined;
    const landmarks = new Landmarks(problem, survey, { peaks: false });
    return this.#solveInTime("draft", { goal: DRAFT.goal, width: DRAFT.width, landmarks });
  }

  /** The one with the smaller absolute error. Neither tells the solution's size, so the estimate takes the smaller. */
  async #closer(attempt: Attempt, draft: Solved): Promise<Attempt> {
    const drafted = await this.#judged("draft", draft);
    const absolute = ({ estimate, size }: Attempt) => estimate * size;
    const chosen = absolute(attempt) < absolute(drafted) || drafted.reasons.length === 0 ? attempt : drafted;
    return { ...chosen, estimate: absolute(chosen) / Math.min(attempt.size, drafted.size) };
  }

  async #solve(label: string, settings: Partial<Marching>): Promise<Solved> {
    const started = performance.now();
    const { problem, survey } = this.#criteria;
    const { backend, random } = this.#context;
    const progress: SolveContext["progress"] = (fraction, stage) =>
      this.#context.progress(fraction, `solve ${label}, ${stage}`);
    const context = { backend, random: random.stream(label), progress };
    const solution = await march(problem, { ...this.#marching, ...settings }, context);
    let graph = graphOf(solution);
    if (hasFreeConstant(problem, survey)) {
      const mean = sum(graphValues(graph, this.#x, backend).data) / this.#x.rows;
      graph = { ...graph, output: { ...graph.output, shift: graph.output.shift.map((shift) => shift - mean) } };
    }
    return { ...solution, graph, seconds: (performance.now() - started) / 1000 };
  }

  /** Nothing, if the budget ends it. */
  async #solveInTime(label: string, settings: Partial<Marching>): Promise<Solved | undefined> {
    const { budget } = this.#marching;
    const solved = await unlessStopped(budget.pause().then(() => this.#solve(label, settings)));
    return budget.stop ? undefined : solved;
  }

  /**
   * With a second solve. A steady one that fails, or finds another solution of a nonlinear problem, says nothing
   * against the first: a third then starts at the better of them, with other neurons.
   */
  async #paired(first: Solved, round: number, goal: number): Promise<Attempt> {
    const { problem, backend } = this.#criteria;
    const stalled = ({ defect }: Solved) => !(defect <= STALLED * goal);
    const second = await this.#solveInTime(`${round}b`, { goal, from: stalled(first) ? "zero" : { near: first } });
    if (!second || problem.timeOrder > 0 || (stalled(first) && stalled(second)))
      return this.#judged(round, first, second);
    const [a, b] = [first, second].map(({ graph }) => graphValues(graph, this.#x, backend).data);
    const elsewhere = !isLinearProblem(problem) && relativeL2(a, b) > OTHER_BRANCH;
    if (!(elsewhere || stalled(first) || stalled(second))) return this.#judged(round, first, second);
    const better = stalled(first) ? second : first;
    return this.#judged(round, better, await this.#solveInTime(`${round}c`, { goal, from: { at: better } }));
  }

  async #judged(label: number | string, solved: Solved, other?: Solved): Promise<Attempt> {
    const { problem, survey } = this.#criteria;
    const { budget } = this.#marching;
    const gain = problem.timeOrder > 0 || hasFreeConstant(problem, survey) ? undefined : await solved.amplification();
    const spans = spansOf(solved);
    const end = spans.at(-1)?.end;
    const covered = end === undefined ? problem : { ...problem, high: problem.high.with(problem.dimension, end) };
    const x = budget.stop ? await comparedPoints(covered, budget, this.#context) : this.#x;
    const points = pointsFor(problem, POINTS.checked, budget);
    const hurried = solved.hurried || other?.hurried === true;
    const plan = { spans, points, amplification: gain?.value };
    const candidate = { ...plan, graph: solved.graph, other: other?.graph, hurried, x };
    const judgement = await judge(this.#criteria, candidate, this.#context.random.stream(`judge ${label}`));
    return { ...judgement, hurried, solved, other, covered, x, complete: other !== undefined && gain?.final !== false };
  }
}
