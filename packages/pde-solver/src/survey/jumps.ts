// `diff` gives the derivative on either side of a jump, and not the delta function on it. The equation that is left
// has another solution, which no residual tells from the right one.

import { InputError, type Matrix, tabulate, valuesAt } from "@swimlab/core-tensor";
import type { Workspace } from "../context.ts";
import { placeName } from "../problem/places.ts";
import { startOf } from "../problem/problem.ts";
import { type Box, type Cell, isThin, sideOf, THINNEST } from "./partition.ts";
import { type Probe, type Prober, pointIn, pointsOf } from "./probes.ts";
import { roughTerms, withoutUnknown } from "./terms.ts";

/**
 * A layer whose two jumps fall in one cell leaves no trace in any residual, so a second search goes nearly as far as
 * float64 does. The first stays, since rounding can blur the place of a jump by more than that.
 */
const SEARCHES = [THINNEST, { ...THINNEST, jump: 2 ** -46, peak: 2 ** -46 }];
/** Where the differences are taken, in half steps from the switch: a short one and a long one across it. */
export const OFFSETS = [-1, 1, -100, 100];
/** A smaller difference, as a share of the formula's size, may be rounding. */
const NOISE = 1e-10;
/** Points that tell a formula's size. */
const SIZING = 64;

/**
 * A continuous function differs far less over a short step across a place than over a long one beside it.
 * @param values At the `OFFSETS`.
 * @param size The function's elsewhere.
 */
export function jumpsBetween([a, b, farA, farB]: ArrayLike<number> & Iterable<number>, size: number): boolean {
  const [short, long, ...beside] = [b - a, farB - farA, a - farA, farB - b].map(Math.abs);
  const blowsUp = short > Math.max(long, size);
  // Half, since the long step may cross the far side of a thin layer, which jumps back by as much.
  return blowsUp || short > Math.max(NOISE * size, Math.max(...beside) / 2);
}

export const sizeOf = ({ data }: Matrix): number =>
  data.reduce((most, value) => (Number.isFinite(value) ? Math.max(most, Math.abs(value)) : most), 0);

/** Refuses a problem that differentiates across a jump whose place its formulas give. */
export async function refuseJumps({ problem, backend, random }: Workspace, prober: Prober): Promise<void> {
  const { variables, low, high } = problem;
  for (const { formula, axis, source, scope } of problem.differentiated) {
    const known = withoutUnknown(formula, variables);
    const box: Box = scope === "initial" ? startOf(problem) : problem;
    const admits = scope === "boundary" ? prober.meetsBoundary : prober.meetsDomain;
    const cells: Cell[] = [];
    for (const term of roughTerms([known], variables)) {
      if (!term.causes.some((cause, i) => cause && term.axes[i].includes(axis))) continue;
      for (const depths of SEARCHES) {
        const found = await prober.cells(term, box, admits, depths);
        const switching = found.filter((cell) => cell.holds && isThin(cell, problem, axis));
        if (switching.length === 0) break;
        cells.push(...switching);
      }
    }
    if (cells.length === 0) continue;
    // Every axis adds about as much to the switch's argument, so so many sides are sure to cross it.
    const halfStep = (cell: Cell) => 4 * variables.length * sideOf(cell, axis);
    const moved = (probe: Probe, offset: number) => ({
      ...probe,
      point: probe.point.with(axis, probe.point[axis] + offset * halfStep(probe.cell as Cell)),
    });
    // A switch on the boundary has only one side.
    let probes = await prober.inside(cells, SIZING);
    for (const offset of [-1, 1]) {
      const sides = probes.map((probe) => moved(probe, offset));
      const inside = new Set(
        (await prober.within(sides)).filter(({ point }) => point[axis] > low[axis] && point[axis] < high[axis]),
      );
      probes = probes.filter((_, i) => inside.has(sides[i]));
    }
    if (probes.length === 0) continue;
    const at = (points: Matrix) => valuesAt(backend, variables, [known], points);
    const spread = Array.from({ length: SIZING }, () => pointIn(box, random));
    const size = sizeOf(await at(tabulate(SIZING, variables.length, (i, j) => spread[i][j])));
    const stepped = probes.flatMap((probe) => OFFSETS.map((offset) => moved(probe, offset)));
    const { data } = await at(pointsOf(stepped, variables.length));
    const jump = probes.find((_, i) => jumpsBetween(data.subarray(OFFSETS.length * i), size));
    if (!jump) continue;
    const across = [...variables.keys()].filter((j) => isThin(jump.cell as Cell, problem, j));
    throw new InputError(
      `${source}: a coefficient or term jumps at ${placeName(problem, jump.point, across)}, which diff and laplacian cannot follow (a kink is a jump of the slope); smooth it, as with tanh`,
    );
  }
}
