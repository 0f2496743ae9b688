// Solve, estimate, refine: one window is shortened or enriched until it meets the goal, or more neurons stop helping.
import { type Budget, unlessStopped } from "../budget.ts";
import type { Adaptation, Estimate, SitesAt } from "./adaptation.ts";
import type { Basis } from "./basis.ts";
import { carriedTo, type Piece } from "./piece.ts";
import { mostNeurons, ROUNDING, shortened, shortestLength, windowOn } from "./step-control.ts";

/** A round stalls if it does not halve the defect. After so many in a row: end, try the shortest window, seek a layer. */
const STALLED_ROUNDS = { end: 5, confine: 3, probe: 2 };
/** A defect above this share of the solution's size is a feature yet to be found, and gets twice the rounds. */
const UNRESOLVED = 1e-4;
/** In more dimensions a few neurons along a few normals cannot line a boundary. */
const MOST_PROBED_DIMENSIONS = 3;
/** One window is refined for at most this share of the time that is left, so that the later ones get some. */
const TIME_SHARE = 1 / 3;
/** From the shortest window it takes at least so many to get back to long ones. Without time for them it is not tried. */
const WINDOWS_BACK = 10;

/** A steady problem, the initial values alone, a window, or a window that starts where the data may be inconsistent. */
export type Stage = "steady" | "initial" | "window" | "opening";

export interface Targets {
  /** The defect to reach in each window, relative to the solution's size. */
  readonly goal: number;
  /** The most neurons in a window. */
  readonly width: number;
  readonly budget: Budget;
}

interface Hooks {
  beforeSolve(guess: Piece): Promise<void>;
  afterSolve(): void;
}

export class Refinement {
  /** The largest size of the solution so far. */
  scale = 0;
  /** Whether some window was cut short to save time. */
  hurried = false;
  readonly adaptation: Adaptation;
  readonly targets: Targets;
  readonly #hooks: Hooks;
  /** A defect that more neurons have failed to lower. Aiming below it would only add more. */
  #floor = 0;

  constructor(adaptation: Adaptation, targets: Targets, hooks: Hooks) {
    this.adaptation = adaptation;
    this.targets = { ...targets, width: Math.min(targets.width, mostNeurons(adaptation.workspace.problem)) };
    this.#hooks = hooks;
  }

  /** In the unknown's units. */
  get goal(): number {
    return Math.max(this.#floor, this.targets.goal * this.scale);
  }

  isFull({ size }: Basis): boolean {
    return size > this.targets.width;
  }

  /** When the budget runs out: the best so far, if there is one. */
  async refine(start: Piece, sitesAt: SitesAt, stage: Stage): Promise<Estimate | undefined> {
    let latest: Estimate | undefined;
    const rounds = async () => {
      for await (latest of this.#rounds(start, sitesAt, stage)) this.#hooks.afterSolve();
    };
    await unlessStopped(rounds());
    return latest;
  }

  /** Yields the best solve after each round. */
  async *#rounds(start: Piece, sitesAt: SitesAt, stage: Stage): AsyncGenerator<Estimate> {
    const { adaptation, targets } = this;
    const [{ problem }, { budget }] = [adaptation.workspace, targets];
    const inTime = stage === "window" || stage === "opening";
    const reserve = stage === "steady" ? 0 : (1 - TIME_SHARE) * budget.left;
    const began = budget.spent;
    let best: Estimate | undefined;
    for (let guess = start, stalled = 0; ; ) {
      const { window, basis } = guess;
      await this.#hooks.beforeSolve(guess);
      const estimate = await adaptation.solve(guess, sitesAt, this.goal);
      const { defect, size, piece } = estimate;
      const goal = Math.max(this.goal, targets.goal * size);
      const mayShorten = inTime && window.end - window.start > shortestLength(problem);
      const shorter = mayShorten && shortened(problem, goal, estimate, best);
      if (shorter) {
        yield estimate;
        [guess, best] = [carriedTo(piece, shorter), undefined];
        continue;
      }
      stalled = !best || defect < best.defect / 2 ? 0 : stalled + 1;
      if (!best || defect < best.defect || defect <= goal || Number.isNaN(best.defect)) best = estimate;
      yield best;
      if (defect <= goal) return;
      if (budget.left < reserve) {
        this.hurried = true;
        return;
      }
      // Initial values that break the boundary conditions have no smooth solution. The shortest window confines the harm.
      const mayConfine = stage === "opening" && mayShorten && budget.left > WINDOWS_BACK * (budget.spent - began);
      if (mayConfine && stalled === STALLED_ROUNDS.confine && defect > ROUNDING * size) {
        [guess, best] = [carriedTo(start, { ...window, end: window.start + shortestLength(problem) / 2 }), undefined];
        continue;
      }
      const unresolved = defect > UNRESOLVED * size;
      if (stalled >= (unresolved ? 2 : 1) * STALLED_ROUNDS.end || this.isFull(basis)) {
        this.#floor = Math.min(2 * best.defect, ROUNDING * size);
        return;
      }
      const mayHideLayer = unresolved && stalled > 0 && stalled % STALLED_ROUNDS.probe === 0;
      guess = await (mayHideLayer && problem.dimension <= MOST_PROBED_DIMENSIONS
        ? adaptation.probeLayers(estimate)
        : adaptation.enrich(estimate, targets.width + 1 - basis.size));
      if (inTime) guess = carriedTo(guess, windowOn(problem, guess.basis, window));
    }
  }
}
