// Points in a problem's domain and on its boundary, in space alone.

import {
  type Backend,
  entry,
  InputError,
  type Matrix,
  mapEntries,
  matrix,
  type Random,
  range,
  row,
  sliceRows,
  stackRows,
  tabulate,
  takeRows,
  valuesAt,
} from "@swimlab/core-tensor";
import type { Expr } from "@swimlab/formula";
import type { Workspace } from "../context.ts";
import type { Problem } from "./problem.ts";
import { slopeOf } from "./stiffness.ts";

export interface Surface {
  readonly points: Matrix;
  /** Outward, of unit length. */
  readonly normals: Matrix;
}

/** Rounds of drawing after which a region counts as empty. */
const ATTEMPTS = 200;
/** Points that measure a region's volume, to a few per cent. */
const MEASURED = 2000;
/** Beyond this dimension a ball is too little of its box for rejection, and an additive sequence no more even than chance. */
const FEW_DIMENSIONS = 3;
/** Halvings that bring two points of the box together to rounding. */
const HALVINGS = 56;
/** Points drawn in the box for each one that is wanted outside the region, which may be a small hole. */
const DRAWN_OUTSIDE = 8;
/** A face bounds the domain if the domain comes within this share of the box of it, as it does under `x > 0`. */
const NEXT_TO = 1e-12;

/** A few of float64's steps along an axis. Far from the origin they are no small share of the domain. */
export const grainOf = ({ low, high }: Pick<Problem, "low" | "high">, axis: number): number =>
  4 * Number.EPSILON * Math.max(Math.abs(low[axis]), Math.abs(high[axis]));

export const withColumn = (m: Matrix, axis: number, value: number): Matrix =>
  tabulate(m.rows, m.cols, (i, j) => (j === axis ? value : entry(m, i, j)));

export const joinSurfaces = (parts: readonly Surface[]): Surface => ({
  points: stackRows(parts.map(({ points }) => points)),
  normals: stackRows(parts.map(({ normals }) => normals)),
});

export const slopesOf = (level: Expr, { variables, dimension }: Problem): Expr[] =>
  variables.slice(0, dimension).map((name) => slopeOf(level, name));

/** The unit vectors along which a level rises. */
export async function normalsAt(backend: Backend, problem: Problem, level: Expr, points: Matrix): Promise<Matrix> {
  const gradients = await valuesAt(backend, problem.variables, slopesOf(level, problem), points);
  const lengths = Float64Array.from(range(points.rows), (i) => Math.hypot(...row(gradients, i)));
  return tabulate(points.rows, points.cols, (i, j) => entry(gradients, i, j) / lengths[i]);
}

/** Moves pairs of points together, in place. @param isLike Whether each point is on the side of its `from`. */
export async function bisect(
  from: Matrix,
  to: Matrix,
  halvings: number,
  isLike: (points: Matrix) => Promise<boolean[]>,
) {
  for (let halving = 0; halving < halvings; halving++) {
    const middle = mapEntries(from, (value, k) => (value + to.data[k]) / 2);
    for (const [i, like] of (await isLike(middle)).entries()) row(like ? from : to, i).set(row(middle, i));
  }
}

export class Geometry {
  readonly #problem: Problem;
  readonly #backend: Backend;
  readonly #random: Random;

  constructor({ problem, backend, random }: Omit<Workspace, "pause">) {
    this.#problem = problem;
    this.#backend = backend;
    this.#random = random;
  }

  /** Evenly spread. */
  async interior(count: number): Promise<Matrix> {
    const parts: Matrix[] = [];
    for (let found = 0, attempt = 0; found < count; attempt++) {
      if (attempt === ATTEMPTS) throw new InputError("region: it is empty, or too small a part of the domain");
      const drawn = this.#drawn(count);
      parts.push(takeRows(drawn, await this.inside(drawn)));
      found += parts[parts.length - 1].rows;
    }
    return sliceRows(stackRows(parts), 0, count);
  }

  /** About how much of the box the domain is. */
  async share(): Promise<number> {
    const { level, ball, dimension } = this.#problem;
    if (!level) return 1;
    const inside = await this.inside(this.#drawn(MEASURED));
    // The ball's share of its box, by the recurrence V(d) = V(d − 2) π / 2d.
    let drawnShare = 1;
    for (let d = dimension; ball && dimension > FEW_DIMENSIONS && d > 1; d -= 2) drawnShare *= Math.PI / (2 * d);
    return (drawnShare * Math.max(1, inside.length)) / MEASURED;
  }

  /** Which of the points lie in the domain. */
  async inside(points: Matrix): Promise<Int32Array> {
    const { low, high } = this.#problem;
    const levels = await this.#levels(points);
    return range(points.rows).filter(
      (i) => levels[i] < 0 && row(points, i).every((value, j) => value >= low[j] && value <= high[j]),
    );
  }

  /** About `count` points on the faces, periodic ones too, and as many on what a draw finds of the curved parts. */
  async boundary(count: number): Promise<Surface> {
    const { dimension, region, ball, periodic, high } = this.#problem;
    const each = region && ball ? Math.ceil(count / 2) : count;
    const parts = region ? [await this.#curved(each)] : [];
    if (ball) return joinSurfaces([...parts, await this.#sphere(each)]);
    for (let axis = 0; axis < dimension; axis++) {
      const perFace = Math.ceil(count / (2 * dimension));
      const start = await this.#face(axis, -1, perFace);
      const opposite = () => ({
        points: withColumn(start.points, axis, high[axis]),
        normals: withColumn(start.normals, axis, 1),
      });
      parts.push(start, periodic.includes(axis) ? opposite() : await this.#face(axis, 1, perFace));
    }
    return joinSurfaces(parts);
  }

  /** The part of the ball's surface that bounds the domain. A circle's points are evenly spaced. */
  async #sphere(count: number): Promise<Surface> {
    const problem = this.#problem;
    const { low, high, dimension } = problem;
    const turn = this.#random.uniform();
    const directions = tabulate(dimension === 1 ? 2 : count, dimension, (i, j) => {
      if (dimension === 2) return (j === 0 ? Math.cos : Math.sin)((2 * Math.PI * (i + turn)) / count);
      return dimension === 1 ? 2 * i - 1 : this.#random.normal();
    });
    const lengths = Float64Array.from(range(directions.rows), (i) => Math.hypot(...row(directions, i)));
    const at = (radius: number) =>
      tabulate(directions.rows, dimension, (i, j) => {
        return (low[j] + high[j] + ((radius * entry(directions, i, j)) / lengths[i]) * (high[j] - low[j])) / 2;
      });
    const points = takeRows(at(1), await this.inside(at(1 - NEXT_TO)));
    return { points, normals: await normalsAt(this.#backend, problem, problem.sphere as Expr, points) };
  }

  /** The part of one of the box's faces that bounds the domain. @param side −1 or 1. */
  async #face(axis: number, side: number, count: number): Promise<Surface> {
    const { low, high, dimension } = this.#problem;
    const drawn = this.#inBox(dimension === 1 ? 1 : count, axis);
    const end = (side < 0 ? low : high)[axis];
    const within = withColumn(drawn, axis, end - side * NEXT_TO * (high[axis] - low[axis]));
    const points = takeRows(withColumn(drawn, axis, end), await this.inside(within));
    return { points, normals: tabulate(points.rows, dimension, (_, j) => (j === axis ? side : 0)) };
  }

  /** On the region's walls: each point by bisection between one inside and one outside. */
  async #curved(count: number): Promise<Surface> {
    const { level, region, variables, dimension } = this.#problem;
    const inner = await this.interior(count);
    const drawn = this.#inBox(DRAWN_OUTSIDE * count);
    const { data } = await valuesAt(this.#backend, variables, [region as Expr], drawn);
    const outside = range(drawn.rows).filter((i) => data[i] >= 0);
    if (!level || outside.length === 0) return { points: matrix(0, dimension), normals: matrix(0, dimension) };
    const outer = tabulate(count, dimension, (i, j) => entry(drawn, outside[i % outside.length], j));
    await bisect(inner, outer, HALVINGS, async (points) =>
      Array.from(await this.#levels(points), (value) => value < 0),
    );
    return { points: inner, normals: await normalsAt(this.#backend, this.#problem, level, inner) };
  }

  #drawn(count: number): Matrix {
    return this.#problem.ball && this.#problem.dimension > FEW_DIMENSIONS ? this.#inBall(count) : this.#inBox(count);
  }

  async #levels(points: Matrix): Promise<Float64Array> {
    const { level, variables } = this.#problem;
    return level
      ? (await valuesAt(this.#backend, variables, [level], points)).data
      : new Float64Array(points.rows).fill(-1);
  }

  /** Roberts's additive sequence, which leaves no gaps, from a random start. Past a few dimensions, plainly random. */
  #inBox(count: number, skipped = -1): Matrix {
    const { low, high, dimension } = this.#problem;
    const free = dimension - Number(skipped >= 0);
    // The generalised golden ratio, by fixed-point iteration.
    let ratio = 2;
    for (let step = 0; step < 40; step++) ratio = (1 + ratio) ** (1 / (free + 1));
    const starts = low.map(() => this.#random.uniform());
    return tabulate(count, dimension, (i, j) => {
      const share =
        free > FEW_DIMENSIONS
          ? this.#random.uniform()
          : (starts[j] + i / ratio ** (j + Number(skipped < 0 || j < skipped))) % 1;
      return low[j] + share * (high[j] - low[j]);
    });
  }

  #inBall(count: number): Matrix {
    const { low, high, dimension } = this.#problem;
    const points = tabulate(count, dimension, () => this.#random.normal());
    for (let i = 0; i < count; i++) {
      const point = row(points, i);
      const radius = this.#random.uniform() ** (1 / dimension) / Math.hypot(...point);
      point.set(point.map((value, j) => (low[j] + high[j] + radius * value * (high[j] - low[j])) / 2));
    }
    return points;
  }
}
