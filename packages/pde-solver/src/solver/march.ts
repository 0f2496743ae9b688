// One solve: window after window, each shortened or enriched until it meets the goal.
import {
  derivative,
  type Expr,
  type Matrix,
  matrix,
  row,
  stackColumns,
  sub,
  substitute,
  tabulate,
  variable,
} from "@swimlab/core-tensor";
import type { Activation, FitContext } from "@swimlab/plugin-api";
import { valuesAt } from "../problem/geometry.ts";
import type { Problem } from "../problem/problem.ts";
import type { Site } from "../problem/sites.ts";
import { jetName, jetsIn } from "../problem/symbols.ts";
import { Adaptation, type Demands, type Verdict } from "./adaptation.ts";
import { Space } from "./basis.ts";
import { carriedTo, type Piece, statesAt } from "./piece.ts";

/** The unknowns that a window should have, which sets its polynomials, and the most that it may have. */
const [UNKNOWNS, MOST_UNKNOWNS] = [700, 4000];
const POLYNOMIALS = { least: 10, most: 16, plane: 7 };
/** The last polynomial may be this many times the goal: the first one left out is smaller. */
const TAIL = 2;
/** As a share of the whole time. */
const SHORTEST_WINDOW = 1e-7;
/** Enrichment ends after this many rounds in a row that do not halve the defect. */
const PATIENCE = 5;
/** A relative defect below the first may be rounding. One above the second is something that the neurons have yet to find. */
const ROUNDING = 1e-8;
const UNRESOLVED = 1e-4;

export interface Marching {
  readonly activation: Activation;
  /** The defect to reach in each window, relative to the solution's size. */
  readonly goal: number;
  /** The most neurons in a window. */
  readonly width: number;
  readonly seconds: number;
}

export interface Solution {
  readonly space: Space;
  readonly pieces: readonly Piece[];
  /** The largest of the windows', relative to the solution's size. */
  readonly defect: number;
}

const CONTINUITY = [0, 1].map(
  (order) => (time: number) => sub(variable(jetName(new Array(order).fill(time))), variable("given value")),
);

export async function march(
  problem: Problem,
  settings: Marching,
  { backend, random, progress }: Omit<FitContext, "registry">,
): Promise<Solution> {
  const { equation, initial, timeOrder, dimension, low, high, variables } = problem;
  const space = new Space(problem, settings.activation);
  const adaptation = new Adaptation(problem, space, backend, random);
  const [first, last] = timeOrder > 0 ? [low[dimension], high[dimension]] : [0, 1];
  const deadline = performance.now() + 1000 * settings.seconds;
  const least = dimension === 1 ? POLYNOMIALS.least : POLYNOMIALS.plane;
  const width = Math.min(settings.width, Math.floor(MOST_UNKNOWNS / (timeOrder > 0 ? least : 1)));
  const polynomialsFor = ({ size }: Piece["basis"]) =>
    Math.max(least, Math.min(POLYNOMIALS.most, Math.floor(UNKNOWNS / size)));
  let scale = 0;
  /** A defect that more neurons have failed to lower. Aiming below it would only add more. */
  let floor = 0;
  const goal = () => Math.max(floor, settings.goal * scale);

  /** @param inTime Whether the window may be shortened. */
  async function settle(start: Piece, demands: Demands, inTime: boolean): Promise<Verdict> {
    let best: Verdict | undefined;
    for (let guess = start, idle = 0; ; ) {
      const { window, basis } = guess;
      await progress((window.start - first) / (last - first), `${basis.size - 1} neurons`);
      const verdict = await adaptation.solve(guess, demands, goal());
      const { defect, tail, size, piece } = verdict;
      const aim = Math.max(goal(), settings.goal * size);
      if (performance.now() > deadline) return verdict;
      const length = window.end - window.start;
      if (inTime && tail > Math.max(TAIL * aim, defect) && length > SHORTEST_WINDOW * (last - first)) {
        const factor = Math.max(0.2, 0.85 * ((TAIL * aim) / tail) ** (1 / (window.polynomials - 1)));
        guess = carriedTo(piece, { ...window, end: window.start + factor * length });
        best = undefined;
        continue;
      }
      idle = !best || defect < best.defect / 2 ? 0 : idle + 1;
      if (!best || defect < best.defect) best = verdict;
      if (defect <= aim) return verdict;
      // Initial values that break the boundary conditions have no smooth solution. The shortest window confines the harm.
      if (
        inTime &&
        window.start === first &&
        idle === 3 &&
        defect > ROUNDING * size &&
        length > SHORTEST_WINDOW * (last - first)
      ) {
        guess = carriedTo(start, { ...window, end: first + (SHORTEST_WINDOW * (last - first)) / 2 });
        best = undefined;
        continue;
      }
      if (idle >= (defect > UNRESOLVED * size ? 2 * PATIENCE : PATIENCE) || basis.size > width) {
        floor = Math.min(2 * best.defect, ROUNDING * size);
        return best;
      }
      const stuck = idle > 0 && idle % 2 === 0 && defect > UNRESOLVED * size && dimension <= 3;
      guess = await (stuck ? adaptation.probeLayers(verdict) : adaptation.enrich(verdict, width + 1 - basis.size));
      if (inTime)
        guess = carriedTo(guess, {
          ...window,
          polynomials: Math.min(
            window.polynomials,
            Math.max(polynomialsFor(guess.basis), Math.floor((1.5 * UNKNOWNS) / guess.basis.size)),
          ),
        });
    }
  }

  const known = givenValue([...initial, ...problem.boundary.flatMap(({ conditions }) => conditions)], first);
  const slopes = known && variables.slice(0, dimension).map((name) => derivative(known, name));
  const basis = await adaptation.firstBasis(slopes && ((points) => valuesAt(backend, variables, slopes, points)));
  const blank = {
    basis,
    window: { start: first, end: first + (last - first) / 10, polynomials: 1 },
    coefficients: matrix(basis.size, 1),
  };
  const governed: Demands = async (points, boundary) => [{ formula: equation, points }, ...boundary];
  if (timeOrder === 0) {
    const { piece, defect, size } = await settle(blank, governed, false);
    return { space, pieces: [piece], defect: defect / (size || 1) };
  }

  // The initial values alone give a first basis and a first guess.
  const atStart = (formulas: readonly Expr[], points: Matrix): Site[] =>
    formulas.map((formula) => ({ formula, points, atStart: true }));
  const still = initial.filter((formula) => jetsIn(formula).every((by) => !by.includes(dimension)));
  let { piece, size } =
    still.length > 0 ? await settle(blank, async (points) => atStart(still, points), false) : { piece: blank, size: 0 };
  scale = size;
  const continuity = CONTINUITY.slice(0, timeOrder).map((formula) => formula(dimension));
  const pieces: Piece[] = [];
  let worst = 0;
  for (let start = first, length = (last - first) * random.uniform(0.08, 0.12); start < last; ) {
    const before = pieces.at(-1);
    const demands: Demands = async (points, boundary) => {
      const sites = [...(await governed(points, boundary)), ...atStart(before ? continuity : initial, points)];
      if (!before) return sites;
      const states = continuity.map((_, order) => statesAt(before, [start], order));
      const [values] = await before.basis.evaluate(backend, points, stackColumns(states));
      const own = sites
        .splice(-timeOrder)
        .map((site, order) => ({ ...site, given: tabulate(values.rows, 1, (i) => row(values, i)[order]) }));
      return [...sites, ...own];
    };
    const end = start + 1.2 * length > last ? last : start + length;
    const verdict = await settle(
      carriedTo(piece, { start, end, polynomials: polynomialsFor(piece.basis) }),
      demands,
      true,
    );
    piece = verdict.piece;
    pieces.push(piece);
    scale = Math.max(scale, verdict.size);
    worst = Math.max(
      worst,
      Math.max(verdict.defect, verdict.tail / TAIL) *
        Math.min(1, Math.sqrt((100 * (piece.window.end - start)) / (last - first))),
    );
    const allowed = TAIL * Math.max(goal(), verdict.defect);
    const factor =
      performance.now() > deadline
        ? 3
        : Math.min(2, 0.9 * (allowed / verdict.tail) ** (1 / (piece.window.polynomials - 1)) || 2);
    length = (piece.window.end - start) * factor * (polynomialsFor(piece.basis) / piece.window.polynomials) ** 2;
    start = piece.window.end;
  }
  return { space, pieces, defect: worst / (scale || 1) };
}

/** The first formula f among conditions of the form u = f, at a time. */
function givenValue(conditions: readonly Expr[], time: number): Expr | undefined {
  const value = jetName([]);
  const direct = conditions.find((condition) => jetsIn(condition).every(({ length }) => length === 0));
  return direct && substitute(direct, { [value]: 0, t: time });
}
