// Sampled neurons in space. Each bends around a centre, over a length set by how close the other centres are.
import {
  type Backend,
  dot,
  linspace,
  type Matrix,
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
import { type ActivationLayer, type AffineLayer, type Derivative, LayerStack, startingLayer } from "@swimlab/network";
import type { Activation } from "@swimlab/plugin-api";
import type { Problem } from "../problem/problem.ts";

/** A neuron's least length, in spacings. Longer ones approximate better, but are nearer to dependent. */
const REACH = { line: 10, more: 14 };
/** The longest length, where the domain runs from −1 to 1. A longer neuron is nearly linear all over it. */
const LONGEST = 3;
/** The range of z over which the bends lie about the centres. Some fall outside the domain, which its edge needs. */
const SCATTER = 3;
/** The spacing is taken from this many nearest centres, which evens out the chance of a close pair. */
const NEIGHBOURS = 6;
/** The peak of |tanh⁗| over that of |tanh″|. */
const TANH_RATIO = 5.3;

/** What is drawn for each neuron. All in the box's own coordinates, which run from −1 to 1. */
export interface Seeds {
  readonly centres: Matrix;
  /** Of unit length. */
  readonly directions: Matrix;
  /** Uniform on [0, 1], to vary the lengths and the offsets. */
  readonly jitter: Matrix;
}

/** What all the bases of one solve share. */
export class Space {
  readonly dimension: number;
  /** Most tuning differs between one dimension and more. */
  readonly kind: "line" | "more";
  readonly middle: Float64Array;
  readonly half: Float64Array;
  readonly activation: Activation;
  /** The z over which the activation bends as much as tanh does over 1. */
  readonly stretch: number;

  constructor({ low, high, dimension }: Problem, activation: Activation) {
    this.dimension = dimension;
    this.kind = dimension === 1 ? "line" : "more";
    this.middle = low.map((end, j) => (end + high[j]) / 2);
    this.half = low.map((end, j) => (high[j] - end) / 2);
    this.activation = activation;
    const { parameters = {} } = activation;
    const twice = (f: Expr) => derivative(derivative(f, "z"), "z");
    const second = twice(parseFormula(activation.formula, ["z", ...Object.keys(parameters)]));
    const peak = (f: Expr) => Math.max(...linspace(-2, 2, 21).map((z) => Math.abs(evaluate(f, { ...parameters, z }))));
    this.stretch = Math.sqrt((TANH_RATIO * peak(second)) / peak(twice(second)));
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
  return { centres, directions, jitter: tabulate(centres.rows, 2, () => random.uniform()) };
}

export const joinSeeds = (a: Seeds, b: Seeds): Seeds => ({
  centres: stackRows([a.centres, b.centres]),
  directions: stackRows([a.directions, b.directions]),
  jitter: stackRows([a.jitter, b.jitter]),
});

export class Basis {
  readonly space: Space;
  readonly seeds: Seeds;
  /** The neurons and the constant. */
  readonly size: number;
  readonly spacing: Float64Array;
  /** In box coordinates. */
  readonly layers: readonly [AffineLayer, ActivationLayer];

  constructor(space: Space, seeds: Seeds) {
    const { centres, directions, jitter } = seeds;
    const { dimension, activation, stretch } = space;
    this.space = space;
    this.seeds = seeds;
    this.size = centres.rows + 1;
    this.spacing = spacingAt(centres, centres);
    // Short neurons alone cannot make a smooth function near an edge, so some are longer by any factor.
    const lengths = this.spacing.map((spacing, n) => (REACH[space.kind] * spacing) / Math.sqrt(row(jitter, n)[0]));
    const slopes = lengths.map((length) => stretch * (1 / length + 1 / LONGEST));
    const weights = tabulate(dimension, centres.rows, (j, n) => slopes[n] * row(directions, n)[j]);
    const offset = (n: number) => SCATTER * (row(jitter, n)[1] - 0.5);
    const bias = tabulate(1, centres.rows, (_, n) => -slopes[n] * dot(row(directions, n), row(centres, n)) + offset(n));
    this.layers = [{ kind: "affine", weights, bias }, startingLayer(activation)];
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
