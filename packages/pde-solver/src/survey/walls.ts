// The surfaces that a region's inequalities make, however small a hole or thin a slit.

import { InputError, tabulate, valuesAt } from "@swimlab/core-tensor";
import { apply, type Expr } from "@swimlab/formula";
import type { Workspace } from "../context.ts";
import { grainOf } from "../problem/geometry.ts";
import { placeName } from "../problem/places.ts";
import { sideOf } from "./partition.ts";
import { type Probe, type Prober, weightOf } from "./probes.ts";
import { Roughness } from "./roughness.ts";

/** Points on the wall of one inequality. They are few, since the solver and every check evaluate them. */
const PROBES = 256;
/** A step across a wall, as a share of the domain, and at least in float64's grains. What is thinner has no two sides. */
const ACROSS = { share: 1e-10, grains: 4 };

const inequalitiesOf = (level: Expr): Expr[] => (level.op === "max" ? level.args.flatMap(inequalitiesOf) : [level]);

/** A hole, slit or wall is thin if the domain resumes within this share of the box behind it. */
const THIN_WALL = 1 / 16;
/** Around a corner, points at this share of the box tell how much of the space is domain: over half, if it is re-entrant. */
const AROUND = { points: 200, reach: 1e-6, inside: 0.6, corners: 8 };

/** A place where the shape of the boundary makes solutions steep or singular. */
export interface Detail {
  readonly point: Float64Array;
  /** Of a hole or a slit. A re-entrant corner has none. */
  readonly thickness?: number;
}

export interface Walls {
  /** For each inequality, points on the part of the boundary that it makes. They weigh alike, so that a small hole counts. */
  readonly zones: readonly (readonly Probe[])[];
  /** The thinnest first, and corners last. */
  readonly details: readonly Detail[];
}

export async function findWalls({ problem, backend, random }: Workspace, prober: Prober): Promise<Walls> {
  const { region, level, variables, dimension, low, high } = problem;
  const [zones, details]: [Probe[][], Detail[]] = [[], []];
  if (!region || !level) return { zones, details };
  const grains = problem.orders.map((_, j) => grainOf(problem, j) / sideOf(problem, j));
  const least = Math.max(ACROSS.share, ACROSS.grains * Math.max(...grains));
  for (const inequality of inequalitiesOf(region)) {
    const switching = new Roughness(apply("less", inequality, 0), variables);
    const crossed = (await prober.cells(switching, problem)).filter(({ holds }) => holds);
    const offFaces = ({ point }: Probe) =>
      point.subarray(0, dimension).every((x, j) => Math.min(x - low[j], high[j] - x) > least * sideOf(problem, j));
    const probes = (await prober.onSurface(inequality, crossed, PROBES)).filter(offFaces);
    const stepped = (from: readonly Required<Probe>[], step: number) =>
      tabulate(
        from.length,
        dimension,
        (i, j) => from[i].point[j] + step * (from[i].normal[j] || 0) * sideOf(problem, j),
      );
    const levelsAt = async (step: number) => (await valuesAt(backend, variables, [level], stepped(probes, step))).data;
    const [before, beyond] = [await levelsAt(-least), await levelsAt(least)];
    const wall = probes.filter((_, i) => before[i] < 0 && beyond[i] > 0);
    const flat = probes.filter((_, i) => before[i] <= 0 && beyond[i] <= 0);
    if (flat.length > wall.length) {
      const axes = switching.axes[switching.bounds.root].toSorted((a, b) => a - b);
      throw new InputError(
        `region: what it cuts out near ${placeName(problem, flat[0].point, axes)} has no thickness, so no condition can hold on it; give it a width`,
      );
    }
    if (wall.length === 0) continue;
    const weight = weightOf(wall) / wall.length;
    zones.push(wall.map(({ point, normal }) => ({ point, normal, weight })));

    // Most of a hole or slit has the domain close behind it. Of a corner, only the tip has.
    for (let step = 2 * least; step <= THIN_WALL; step *= Math.SQRT2) {
      const resumed = await prober.geometry.inside(stepped(wall, step));
      if (resumed.length < wall.length / 4) continue;
      const { point, normal } = wall[resumed[resumed.length >> 1]];
      // The thickness lies between this step and the last: take their geometric mean.
      const across = normal.map((entry, j) => (step / 2 ** 0.25) * entry * sideOf(problem, j));
      details.push({ point: across.map((by, j) => point[j] + by / 2), thickness: Math.hypot(...across) });
      break;
    }
    for (const { low: corner } of crossed.filter(({ cornered }) => cornered).slice(0, AROUND.corners)) {
      const near = (_: number, j: number) => corner[j] + AROUND.reach * random.normal() * sideOf(problem, j);
      const inside = await prober.geometry.inside(tabulate(AROUND.points, dimension, near));
      if (inside.length > AROUND.inside * AROUND.points) details.push({ point: corner.slice(0, dimension) });
    }
  }
  return { zones, details: details.toSorted((a, b) => (a.thickness ?? Infinity) - (b.thickness ?? Infinity) || 0) };
}
