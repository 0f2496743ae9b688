// The survey's findings as the solver uses them: extra points, first centres, and limits on time windows.
import { type Matrix, type Random, tabulate } from "@swimlab/core-tensor";
import type { Surface } from "../problem/geometry.ts";
import type { Problem } from "../problem/problem.ts";
import { type Cell, sideOf, THIN } from "../survey/partition.ts";
import { pointIn, surfaceOf, weightOf } from "../survey/probes.ts";
import type { Survey, Zone } from "../survey/survey.ts";
import type { Window } from "./legendre.ts";

/** The solver's own points and windows find what is wider than this share of the domain. */
const NARROW = 1 / 50;
/** A part of the boundary with less than this share of a face gets points of its own. */
const SHORT = 1 / 4;
/** The most first centres at features: a few times the even ones, so that the first solve stays cheap. */
const CENTRES = { line: 64, more: 160 };
/** A small part of the boundary gets this share of the boundary's points, and at least enough to outweigh its neighbours. */
const PART_POINTS = { share: 1 / 6, least: 16 };
/** A window that meets a pulse is at most this many of its cells long, so that several nodes fall in each. */
const PULSE_CELLS = 3;

/** Times that are closer than this share of the whole are one. */
const INSTANT = 1e-9;

const cellsOf = (zones: readonly Zone[]): Cell[] => [...new Set(zones.flat().flatMap(({ cell }) => cell ?? []))];

/** Half of a zone, so that the checks have points that the solver never saw. Probes come two to a cell, and stay paired. */
const halfOf = (zone: Zone): Zone => zone.filter((_, i) => i % 4 < 2);

/** Up to `count` of them, at random. */
const someOf = <T>(all: readonly T[], count: number, random: Random): readonly T[] =>
  all.length <= count ? all : Array.from(random.sample(all.length, Math.ceil(count)), (i) => all[i]);

export class Landmarks {
  /** The times at which a formula jumps or kinks, ascending. */
  readonly switches: readonly number[];
  readonly #problem: Problem;
  /** Narrow in space, inside the domain and on its boundary. */
  readonly #peaks: readonly Cell[];
  readonly #boundaryPeaks: readonly Zone[];
  readonly #smallParts: readonly Zone[];
  /** Narrow in time. */
  readonly #pulses: readonly Cell[];

  /** @param peaks Whether to mark what is narrow in space. */
  constructor(problem: Problem, { equation, initial, parts }: Survey, { peaks = true } = {}) {
    const { dimension, timeOrder, low, high } = problem;
    const share = (cell: Cell, axis: number) => sideOf(cell, axis) / sideOf(problem, axis);
    const inSpace = (cell: Cell) => Math.min(...problem.orders.map((_, axis) => share(cell, axis)));
    const isNarrow = (cell?: Cell) => peaks && cell !== undefined && inSpace(cell) < NARROW;
    // No basis resolves a jump or a pole, and points that crowd at one would only spoil the rest.
    const smooth = (zones: readonly Zone[]) => zones.filter((zone) => !zone.some(({ cell }) => cell?.holds));
    const features = parts.flatMap(({ features }) => features);
    this.#problem = problem;
    this.#peaks = cellsOf(smooth([...equation, ...initial])).filter(isNarrow);
    this.#boundaryPeaks = smooth(features).map((zone) => halfOf(zone).filter(({ cell }) => isNarrow(cell)));
    this.#smallParts = parts.flatMap(({ spread, walls, edges }) => {
      const short = weightOf(spread) < SHORT;
      const heaviest = (zone: Zone) => zone.toSorted((a, b) => b.weight - a.weight).slice(0, 4 * PART_POINTS.least);
      return [...walls, ...(short ? [spread, ...edges.map(heaviest)] : [])].map(halfOf);
    });

    const apart = INSTANT * sideOf(problem, dimension);
    const inTime = timeOrder > 0 ? cellsOf([...equation, ...features]) : [];
    this.#pulses = inTime.filter(
      (cell) =>
        (cell.cause === "peak" || cell.cause === "pole") &&
        sideOf(cell, dimension) > apart &&
        share(cell, dimension) < NARROW,
    );
    this.switches = inTime
      .filter((cell) => cell.holds && share(cell, dimension) < THIN && inSpace(cell) > THIN)
      .map((cell) => cell.high[dimension])
      .sort((a, b) => a - b)
      .filter((t, k, all) => t - (all[k - 1] ?? low[dimension]) > apart && high[dimension] - t > apart);
  }

  get hasPeaks(): boolean {
    return [this.#peaks, ...this.#boundaryPeaks].some(({ length }) => length > 0);
  }

  /** For the first basis. They may lie outside the domain. */
  centres(random: Random): Matrix {
    const { dimension, low } = this.#problem;
    const window = { start: low[dimension], end: low[dimension] };
    const onBoundary = dimension > 1 ? cellsOf(this.#boundaryPeaks) : [];
    return this.#pointsIn([...this.#peaks, ...onBoundary], window, CENTRES[dimension === 1 ? "line" : "more"], random);
  }

  /** Up to `count` more collocation points. They may lie outside the domain. */
  points(window: Window, count: number, random: Random): Matrix {
    return this.#pointsIn(this.#peaks, window, count, random);
  }

  /** More points for a boundary that has `count`. */
  surfaces(window: Window, count: number, random: Random): Surface[] {
    const { dimension } = this.#problem;
    const peaks = this.#boundaryPeaks.map((zone) => zone.filter(({ cell }) => this.#meets(cell as Cell, window)));
    const each = dimension === 1 ? 1 : Math.max(PART_POINTS.least, PART_POINTS.share * count);
    return [...this.#smallParts, ...peaks].map((zone) => surfaceOf(someOf(zone, each, random), dimension));
  }

  /** The latest end for a window from `start` that steps over no pulse and no switch. */
  latestEnd(start: number): number {
    const time = this.#problem.dimension;
    const ends = this.#pulses
      .filter(({ high }) => high[time] > start)
      .map((cell) => Math.max(cell.low[time], start + PULSE_CELLS * sideOf(cell, time)));
    return ends.reduce((a, b) => Math.min(a, b), this.switches.find((t) => t > start) ?? Infinity);
  }

  #meets({ low, high }: Cell, { start, end }: Pick<Window, "start" | "end">): boolean {
    const { dimension, timeOrder } = this.#problem;
    return timeOrder === 0 || (low[dimension] <= end && high[dimension] >= start);
  }

  #pointsIn(cells: readonly Cell[], window: Pick<Window, "start" | "end">, count: number, random: Random): Matrix {
    const met = cells.filter((cell) => this.#meets(cell, window));
    const points = someOf(met, count, random).map((cell) => pointIn(cell, random));
    return tabulate(points.length, this.#problem.dimension, (i, j) => points[i][j]);
  }
}
