// Sampled neurons in space. Each bends around a centre, over a length set by how close the other centres are.
import {
  type Backend,
  dot,
  linspace,
  type Matrix,
  matrix,
  NearestPoints,
  type Random,
  row,
  Scope,
  squaredDistance,
  stackRows,
  type Tensor,
  tabulate,
} from "@swimlab/core-tensor";
import { derivative, type Expr, evaluate, formula, parseFormula } from "@swimlab/formula";
import { type DenseLayer, type Derivative, LayerStack } from "@swimlab/network";
import type { Activation } from "@swimlab/plugin-api";
import type { Problem } from "../problem/problem.ts";

/** A neuron's least length in spacings, for one dimension and for more. Longer ones are nearer to dependent. */
const [REACH_1D, REACH] = [10, 14];
/** The longest length, where the domain runs from −1 to 1. */
const LONGEST = 3;
/** The range of z over which the bends lie about the centres. Some fall outside the domain, which its edge needs. */
const SCATTER = 3;
const NEIGHBOURS = 6;

/** All in the box's own coordinates, which run from −1 to 1. */
export interface Seeds {
  readonly centres: Matrix;
  /** Of unit length. */
  readonly directions: Matrix;
  /** Uniform on [0, 1], to vary the lengths and the offsets. */
  readonly lots: Matrix;
}

/** What all the bases of one solve share. */
export class Space {
  readonly dimension: number;
  readonly middle: Float64Array;
  readonly half: Float64Array;
  readonly activation: Activation;
  /** The z over which the activation bends as much as tanh does over 1. */
  readonly stretch: number;

  constructor({ low, high, dimension }: Problem, activation: Activation) {
    this.dimension = dimension;
    this.middle = low.map((end, j) => (end + high[j]) / 2);
    this.half = low.map((end, j) => (high[j] - end) / 2);
    this.activation = activation;
    const { parameters = {} } = activation;
    const twice = (f: Expr) => derivative(derivative(f, "z"), "z");
    const second = twice(parseFormula(activation.formula, ["z", ...Object.keys(parameters)]));
    const peak = (f: Expr) => Math.max(...linspace(-2, 2, 21).map((z) => Math.abs(evaluate(f, { ...parameters, z }))));
    this.stretch = Math.sqrt((5.3 * peak(second)) / peak(twice(second)));
  }

  toBox({ rows, cols, data }: Matrix): Matrix {
    return tabulate(rows, cols, (i, j) => (data[i * cols + j] - this.middle[j]) / this.half[j]);
  }

  fromBox({ rows, cols, data }: Matrix): Matrix {
    return tabulate(rows, cols, (i, j) => data[i * cols + j] * this.half[j] + this.middle[j]);
  }
}

/** At each point, about the distance between the centres around it. */
export function spacingAt(points: Matrix, centres: Matrix): Float64Array {
  const [tree, count] = [new NearestPoints(centres, Infinity), Math.min(NEIGHBOURS, centres.rows)];
  return new Float64Array(points.rows).map((_, i) => {
    const farthest = tree.nearest(row(points, i), count)[count - 1];
    return Math.sqrt(squaredDistance(centres, farthest, row(points, i))) * (2 / count) ** (1 / points.cols);
  });
}

/** @param gradients Of the solution so far, in box coordinates. Half of the neurons follow them. */
export function seedsAt(centres: Matrix, random: Random, gradients?: Matrix): Seeds {
  const directions = tabulate(centres.rows, centres.cols, () => random.normal());
  for (let n = 0; n < centres.rows; n++) {
    const direction = row(directions, n);
    if (gradients && n % 2 === 0 && Math.hypot(...row(gradients, n)) > 0) direction.set(row(gradients, n));
    const length = Math.hypot(...direction);
    direction.set(direction.map((value) => value / length));
  }
  return { centres, directions, lots: tabulate(centres.rows, 2, () => random.uniform()) };
}

export const joinSeeds = (a: Seeds, b: Seeds): Seeds => ({
  centres: stackRows([a.centres, b.centres]),
  directions: stackRows([a.directions, b.directions]),
  lots: stackRows([a.lots, b.lots]),
});

export class Basis {
  readonly space: Space;
  readonly seeds: Seeds;
  /** The neurons and the constant. */
  readonly size: number;
  readonly spacing: Float64Array;
  /** In box coordinates. */
  readonly layers: readonly DenseLayer[];

  constructor(space: Space, seeds: Seeds) {
    const { centres, directions, lots } = seeds;
    const { dimension, activation, stretch } = space;
    this.space = space;
    this.seeds = seeds;
    this.size = centres.rows + 1;
    this.spacing = spacingAt(centres, centres);
    // Short neurons alone cannot make a smooth function near an edge, so some are longer by any factor.
    const lengths = this.spacing.map(
      (spacing, n) => ((dimension === 1 ? REACH_1D : REACH) * spacing) / Math.sqrt(row(lots, n)[0]),
    );
    const slopes = lengths.map((length) => stretch * (1 / length + 1 / LONGEST));
    const parameters = Object.entries(activation.parameters ?? {}).map(([name, value]) => [
      name,
      matrix(1, 1, [value]),
    ]);
    this.layers = [
      {
        kind: "affine",
        weights: tabulate(dimension, centres.rows, (j, n) => slopes[n] * row(directions, n)[j]),
        bias: tabulate(
          1,
          centres.rows,
          (_, n) => -slopes[n] * dot(row(directions, n), row(centres, n)) + SCATTER * (row(lots, n)[1] - 0.5),
        ),
      },
      { kind: "activation", formula: activation.formula, parameters: Object.fromEntries(parameters) },
    ];
  }

  /** For each derivative in the user's units, points × size. The scope owns them. */
  features(backend: Backend, points: Matrix, derivatives: readonly Derivative[], scope: Scope): Tensor[] {
    using stack = new LayerStack(backend, this.layers);
    using x = backend.upload(this.space.toBox(points));
    return derivatives.map((by) => {
      const into = scope.own(backend.empty(points.rows, this.size));
      const [constant, neurons] = [into.sliceColumns(0, 1), into.sliceColumns(1)];
      stack.forward(x, [neurons], [by]);
      backend.map({ value: Number(by.length === 0) }, [constant, formula`value`]);
      const unit = by.reduce((factor, axis) => factor / this.space.half[axis], 1);
      if (unit !== 1) backend.map({ neurons, unit }, [neurons, formula`neurons * unit`]);
      return into;
    });
  }

  /** For each derivative, the points × columns of some coefficients. */
  async evaluate(
    backend: Backend,
    points: Matrix,
    coefficients: Matrix,
    derivatives: readonly Derivative[] = [[]],
  ): Promise<Matrix[]> {
    using c = backend.upload(coefficients);
    using values = backend.empty(points.rows, c.cols);
    const results: Matrix[] = [];
    for (const by of derivatives) {
      using scope = new Scope();
      backend.multiply(values, this.features(backend, points, [by], scope)[0], c);
      results.push(await backend.download(values));
    }
    return results;
  }
}
