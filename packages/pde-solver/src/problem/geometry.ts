// Points in a problem's domain and on its boundary, in space alone.
import {
  type Backend,
  derivative,
  type Expr,
  entry,
  InputError,
  type Matrix,
  matrix,
  type Random,
  range,
  row,
  sliceRows,
  stackRows,
  tabulate,
  takeRows,
  transpose,
} from "@swimlab/core-tensor";
import type { Problem } from "./problem.ts";

export interface Surface {
  readonly points: Matrix;
  /** Outward, of unit length. */
  readonly normals: Matrix;
}

/** Rounds of drawing after which a region counts as empty. */
const ATTEMPTS = 200;

/** Formulas in the variables, at each point: points × formulas. */
export async function valuesAt(
  backend: Backend,
  variables: readonly string[],
  formulas: readonly Expr[],
  points: Matrix,
): Promise<Matrix> {
  using columns = backend.upload(transpose(points));
  using results = backend.empty(formulas.length, points.rows);
  const operands = Object.fromEntries(
    variables.slice(0, points.cols).map((name, j) => [name, columns.sliceRows(j, 1)]),
  );
  for (const [k, formula] of formulas.entries()) backend.map(operands, [results.sliceRows(k, 1), formula]);
  return transpose(await backend.download(results));
}

export class Geometry {
  readonly #problem: Problem;
  readonly #backend: Backend;
  readonly #random: Random;

  constructor(problem: Problem, backend: Backend, random: Random) {
    this.#problem = problem;
    this.#backend = backend;
    this.#random = random;
  }

  /** Evenly spread. */
  async interior(count: number): Promise<Matrix> {
    const parts: Matrix[] = [];
    for (let found = 0, attempt = 0; found < count; attempt++) {
      if (attempt === ATTEMPTS) throw new InputError("region: it is empty, or too small a part of the domain");
      const drawn = this.#problem.ball && this.#problem.dimension > 3 ? this.#inBall(count) : this.#inBox(count);
      parts.push(takeRows(drawn, await this.inside(drawn)));
      found += parts[parts.length - 1].rows;
    }
    return sliceRows(stackRows(parts), 0, count);
  }

  /** Which of the points lie in the domain. */
  async inside(points: Matrix): Promise<Int32Array> {
    const { low, high } = this.#problem;
    const levels = await this.#levels(points);
    return range(points.rows).filter(
      (i) => levels[i] < 0 && row(points, i).every((value, j) => value >= low[j] && value <= high[j]),
    );
  }

  /** The part of one of the box's faces that bounds the domain. @param side −1 or 1. */
  async face(axis: number, side: number, count: number): Promise<Surface> {
    const { low, high, dimension } = this.#problem;
    const drawn = this.#inBox(dimension === 1 ? 1 : count, axis);
    for (let i = 0; i < drawn.rows; i++) row(drawn, i)[axis] = (side < 0 ? low : high)[axis];
    const points = takeRows(drawn, await this.inside(drawn));
    return { points, normals: tabulate(points.rows, dimension, (_, j) => (j === axis ? side : 0)) };
  }

  /** Where the level is 0: each point by bisection between one inside and one outside. */
  async curved(count: number): Promise<Surface> {
    const { level, variables, dimension, low, high, ball } = this.#problem;
    const inner = await this.interior(count);
    const drawn = this.#inBox(8 * count);
    const levels = await this.#levels(drawn);
    const outside = range(drawn.rows).filter((i) => levels[i] >= 0);
    if (!level || (outside.length === 0 && !ball))
      return { points: matrix(0, dimension), normals: matrix(0, dimension) };
    const outer = tabulate(count, dimension, (i, j) =>
      outside.length > 0 ? entry(drawn, outside[i % outside.length], j) : (i % 2 === 0 ? low : high)[j],
    );
    for (let halving = 0; halving < 56; halving++) {
      const middle = matrix(
        count,
        dimension,
        inner.data.map((value, k) => (value + outer.data[k]) / 2),
      );
      for (const [i, value] of (await this.#levels(middle)).entries())
        row(value < 0 ? inner : outer, i).set(row(middle, i));
    }
    const slopes = variables.slice(0, dimension).map((name) => derivative(level, name));
    const gradients = await valuesAt(this.#backend, variables, slopes, inner);
    const lengths = Float64Array.from(range(count), (i) => Math.hypot(...row(gradients, i)));
    return { points: inner, normals: tabulate(count, dimension, (i, j) => entry(gradients, i, j) / lengths[i]) };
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
    let ratio = 2;
    for (let step = 0; step < 40; step++) ratio = (1 + ratio) ** (1 / (free + 1));
    const starts = low.map(() => this.#random.uniform());
    return tabulate(count, dimension, (i, j) => {
      const share =
        free > 3 ? this.#random.uniform() : (starts[j] + i / ratio ** (j + Number(skipped < 0 || j < skipped))) % 1;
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
