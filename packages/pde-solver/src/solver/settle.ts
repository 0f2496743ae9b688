// One window: shortened or enriched until it meets the goal, or more neurons stop helping.
import { type Budget, unlessStopped } from "../budget.ts";
import type { Problem } from "../problem/problem.ts";
import type { Adaptation, Demands, Verdict } from "./adaptation.ts";
import { carriedTo, type Piece } from "./piece.ts";

/** The unknowns that a window should have, which sets its polynomials, and the most that it may have. */
const [UNKNOWNS, MOST_UNKNOWNS] = [700, 4000];
const POLYNOMIALS = { least: 10, most: 16, plane: 7 };
/** The last polynomial may be this many times the goal: the first one left out is smaller. */
export const TAIL = 2;
/**
 * A defect comes from time, not space, if more neurons change it and the tail by less than the first share, and it is
 * under so many tails: by the order in time, since each derivative magnifies the polynomials that are left out.
 */
const [UNMOVED, TAILS] = [0.15, [0, 3, 200]] as const;
/** As a share of the whole time. */
export const SHORTEST_WINDOW = 1e-7;
/** Enrichment ends after this many rounds in a row that do not halve the defect. */
const PATIENCE = 5;
/** A relative defect below the first may be rounding. One above the second is something that the neurons have yet to find. */
const ROUNDING = 1e-8;
const UNRESOLVED = 1e-4;
/** One window is refined for at most this share of the time that is left, so that the later ones get some. */
const TIME_SHARE = 1 / 3;

/** From the shortest window it takes at least so many to get back to long ones. Without time for them it is not tried. */
const WINDOWS_BACK = 10;

/** A steady problem, the initial values alone, a window, or a window that starts where the data may be inconsistent. */
export type Stage = "steady" | "initial" | "window" | "opening";

export class Settler {
  /** The largest size of the solution so far. */
  scale = 0;
  /** Whether some window was cut short to save time. */
  hurried = false;
  readonly #adaptation: Adaptation;
  readonly #budget: Budget;
  readonly #dimension: number;
  readonly #relativeGoal: number;
  readonly #width: number;
  readonly #shortest: number;
  readonly #least: number;
  readonly #tails: number;
  readonly #onRound: (guess: Piece) => Promise<void>;
  readonly #onVerdict: () => void;
  /** A defect that more neurons have failed to lower. Aiming below it would only add more. */
  #floor = 0;

  constructor(
    { dimension, timeOrder, low, high }: Problem,
    { goal, width }: { goal: number; width: number },
    adaptation: Adaptation,
    budget: Budget,
    { onRound, onVerdict }: { onRound: (guess: Piece) => Promise<void>; onVerdict: () => void },
  ) {
    this.#adaptation = adaptation;
    this.#budget = budget;
    this.#dimension = dimension;
    this.#relativeGoal = goal;
    this.#tails = TAILS[timeOrder];
    this.#least = dimension === 1 ? POLYNOMIALS.least : POLYNOMIALS.plane;
    this.#width = Math.min(width, Math.floor(MOST_UNKNOWNS / (timeOrder > 0 ? this.#least : 1)));
    this.#shortest = SHORTEST_WINDOW * (high[dimension] - low[dimension]);
    this.#onRound = onRound;
    this.#onVerdict = onVerdict;
  }

  /** In the unknown's units. */
  get goal(): number {
    return Math.max(this.#floor, this.#relativeGoal * this.scale);
  }

  polynomialsFor({ size }: Piece["basis"]): number {
    return Math.max(this.#least, Math.min(POLYNOMIALS.most, Math.floor(UNKNOWNS / size)));
  }

  isFull({ size }: Piece["basis"]): boolean {
    return size > this.#width;
  }

  /** When the budget runs out: the best so far, if there is one. */
  async settle(start: Piece, demands: Demands, stage: Stage): Promise<Verdict | undefined> {
    let latest: Verdict | undefined;
    const rounds = async () => {
      for await (const verdict of this.#rounds(start, demands, stage)) {
        latest = verdict;
        this.#onVerdict();
      }
    };
    await unlessStopped(rounds());
    return latest;
  }

  /** Yields the best verdict after each round. */
  async *#rounds(start: Piece, demands: Demands, stage: Stage): AsyncGenerator<Verdict> {
    const [adaptation, budget] = [this.#adaptation, this.#budget];
    const inTime = stage === "window" || stage === "opening";
    const reserve = stage === "steady" ? 0 : (1 - TIME_SHARE) * budget.left;
    const began = budget.spent;
    let best: Verdict | undefined;
    for (let guess = start, idle = 0; ; ) {
      const { window, basis } = guess;
      await this.#onRound(guess);
      const verdict = await adaptation.solve(guess, demands, this.goal);
      const { defect, tail, size, piece } = verdict;
      const aim = Math.max(this.goal, this.#relativeGoal * size);
      const length = window.end - window.start;
      const shortens = inTime && length > this.#shortest;
      const unmoved = best && [defect / best.defect, tail / best.tail].every((ratio) => Math.abs(ratio - 1) < UNMOVED);
      const blamesTime = unmoved && defect > Math.max(aim, ROUNDING * size) && defect < this.#tails * tail;
      if (shortens && (blamesTime || tail > Math.max(TAIL * aim, defect))) {
        yield verdict;
        const factor = Math.max(
          0.2,
          0.85 * (blamesTime ? aim / defect : (TAIL * aim) / tail) ** (1 / (window.polynomials - 1)),
        );
        guess = carriedTo(piece, { ...window, end: window.start + factor * length });
        best = undefined;
        continue;
      }
      idle = !best || defect < best.defect / 2 ? 0 : idle + 1;
      if (!best || defect < best.defect || defect <= aim || Number.isNaN(best.defect)) best = verdict;
      yield best;
      if (defect <= aim) return;
      if (budget.left < reserve) {
        this.hurried = true;
        return;
      }
      // Initial values that break the boundary conditions have no smooth solution. The shortest window confines the harm.
      const confines = stage === "opening" && shortens && budget.left > WINDOWS_BACK * (budget.spent - began);
      if (confines && idle === 3 && defect > ROUNDING * size) {
        guess = carriedTo(start, { ...window, end: window.start + this.#shortest / 2 });
        best = undefined;
        continue;
      }
      if (idle >= (defect > UNRESOLVED * size ? 2 * PATIENCE : PATIENCE) || this.isFull(basis)) {
        this.#floor = Math.min(2 * best.defect, ROUNDING * size);
        return;
      }
      const stuck = idle > 0 && idle % 2 === 0 && defect > UNRESOLVED * size && this.#dimension <= 3;
      guess = await (stuck
        ? adaptation.probeLayers(verdict)
        : adaptation.enrich(verdict, this.#width + 1 - basis.size));
      if (!inTime) continue;
      const affordable = Math.max(this.polynomialsFor(guess.basis), Math.floor((1.5 * UNKNOWNS) / guess.basis.size));
      guess = carriedTo(guess, { ...window, polynomials: Math.min(window.polynomials, affordable) });
    }
  }
}
