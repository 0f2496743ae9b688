// Solves one window on a basis, judges the result on fresh points, and adds neurons where it is poor.
import {
  type Backend,
  column,
  dot,
  type Matrix,
  matrix,
  type Random,
  range,
  row,
  squaredDistance,
  stackColumns,
  stackRows,
  tabulate,
  takeRows,
} from "@swimlab/core-tensor";
import type { Expr } from "@swimlab/formula";
import { rms } from "../assess.ts";
import type { Pause } from "../budget.ts";
import { Geometry, joinSurfaces } from "../problem/geometry.ts";
import type { Problem } from "../problem/problem.ts";
import { boundarySites, type Site } from "../problem/sites.ts";
import { Basis, joinSeeds, type Space, seedsAt, spacingAt } from "./basis.ts";
import { collocate } from "./collocation.ts";
import type { Landmarks } from "./landmarks.ts";
import { atNodes, type Piece, projectedOn, statesAt } from "./piece.ts";
import { SiteRows, type Window } from "./rows.ts";

/** Points for each neuron: spread over the domain, and close to its centre. */
const [SPREAD, CLOSE] = [1, 3];
/** The most that one round adds, as a share of the neurons, for one dimension and for more. */
const [GROWTH_1D, GROWTH] = [0.25, 0.5];
/** A probe for a boundary layer has this many neurons, each this much nearer than the last. */
const [RUNGS, RUNG] = [10, 0.7];
/** A new centre keeps this many spacings from the others. */
const APART = 0.3;

/** The sites of a solve, given its points inside and its sites on the boundary. The first is on those points. */
export type Demands = (points: Matrix, boundary: readonly Site[]) => Promise<Site[]>;

export const governedBy =
  (equation: Expr): Demands =>
  async (points, boundary) => [{ formula: equation, points }, ...boundary];

export interface Verdict {
  readonly piece: Piece;
  /** The root mean square of the solution. */
  readonly size: number;
  /** The worst site's residual, and the last polynomials' share, both in the unknown's units. */
  readonly defect: number;
  readonly tail: number;
  /** Fresh points, with the defect at each. */
  readonly points: Matrix;
  readonly errors: Float64Array;
  /** At those on the boundary, the outward normal, and elsewhere zeros. */
  readonly normals: Matrix;
}

export class Adaptation {
  readonly #problem: Problem;
  readonly #space: Space;
  readonly #backend: Backend;
  readonly #random: Random;
  readonly #geometry: Geometry;
  readonly #landmarks: Landmarks;
  readonly #pause: Pause;

  constructor(problem: Problem, space: Space, landmarks: Landmarks, backend: Backend, random: Random, pause: Pause) {
    this.#landmarks = landmarks;
    this.#pause = pause;
    this.#problem = problem;
    this.#space = space;
    this.#backend = backend;
    this.#random = random;
    this.#geometry = new Geometry(problem, backend, random);
  }

  /** @param gradientsAt Of whatever is known of the solution, at some points. */
  async firstBasis(gradientsAt?: (points: Matrix) => Promise<Matrix>): Promise<Basis> {
    const spread = await this.#geometry.interior(this.#space.dimension === 1 ? 16 : 48);
    const points = stackRows([spread, await this.#within(this.#landmarks.centres(this.#random))]);
    return new Basis(
      this.#space,
      seedsAt(this.#space.toBox(points), this.#random, this.#inBox(await gradientsAt?.(points))),
    );
  }

  /** Fresh points for a piece's basis and window, with what is demanded there. */
  async sitesFor({ basis, window }: Piece, demands: Demands): Promise<Site[]> {
    const points = await this.#pointsFor(basis, window);
    const count = this.#boundaryPoints(basis);
    const surface = joinSurfaces([
      await this.#geometry.boundary(count),
      ...this.#landmarks.surfaces(window, count, this.#random),
    ]);
    return demands(points, await boundarySites(this.#problem, surface, this.#backend));
  }

  async solve(guess: Piece, demands: Demands, goal: number): Promise<Verdict> {
    const [backend, { variables }] = [this.#backend, this.#problem];
    const { basis, window } = guess;
    const sites = await this.sitesFor(guess, demands);
    const start = await projectedOn(backend, guess, basis, sites[0].points, this.#pause);
    const piece = await collocate(backend, variables, sites, start, 0.7 * goal, this.#pause);

    using solution = backend.upload(atNodes(piece));
    const fresh = await this.sitesFor(guess, demands);
    const errors: Float64Array[] = [];
    for (const site of fresh) {
      await this.#pause();
      using rows = new SiteRows(backend, site, basis, window, variables);
      rows.assign(solution);
      const residuals = await backend.download(rows.evaluate());
      errors.push((await rows.stiffness()).map((stiffness, i) => rms(row(residuals, i)) / stiffness));
    }
    const [modes] = await basis.evaluate(backend, fresh[0].points, piece.coefficients);
    const sizes = Array.from(range(modes.cols), (k) => rms(column(modes, k)) / Math.sqrt(2 * k + 1));
    return {
      piece,
      size: Math.hypot(...sizes),
      defect: Math.max(...errors.map(rms)),
      tail: sizes.length > 2 ? Math.hypot(sizes[sizes.length - 1], sizes[sizes.length - 2] / 4) : 0,
      points: stackRows(fresh.map(({ points }) => points)),
      normals: stackRows(fresh.map(({ points, normals }) => normals ?? matrix(points.rows, points.cols))),
      errors: Float64Array.from(errors.flatMap((some) => [...some])),
    };
  }

  /** The same solution on a basis with up to `room` more neurons, at the worst points that no centre is close to. */
  async enrich({ piece, points, errors, defect }: Verdict, room: number): Promise<Piece> {
    const space = this.#space;
    const { seeds, size } = piece.basis;
    const candidates = space.toBox(points);
    const spacing = spacingAt(candidates, seeds.centres);
    const wanted = Math.min(room, Math.ceil((space.dimension === 1 ? GROWTH_1D : GROWTH) * size));
    const centres = Array.from(range(size - 1), (n) => row(seeds.centres, n));
    const chosen: number[] = [];
    for (const i of this.#random.weighted(
      errors.map((error) => error ** 2),
      errors.length,
    )) {
      if (chosen.length === wanted) break;
      if (errors[i] < (space.dimension === 1 ? defect : 0) && chosen.length >= 4) continue;
      if (centres.some((centre) => squaredDistance(candidates, i, centre) < (APART * spacing[i]) ** 2)) continue;
      centres.push(row(candidates, i));
      chosen.push(i);
    }
    const axes = Array.from(range(space.dimension), (axis) => [axis]);
    const gradients = await piece.basis.evaluate(
      this.#backend,
      takeRows(points, chosen),
      statesAt(piece, [piece.window.end]),
      axes,
    );
    const added = seedsAt(takeRows(candidates, chosen), this.#random, this.#inBox(stackColumns(gradients)));
    return this.carriedOnto(piece, new Basis(space, joinSeeds(seeds, added)));
  }

  /**
   * The same solution with ever closer neurons along the normal at the worst points of the boundary. A layer that is
   * thinner than the points' spacing shows no residual of its own, only one that more neurons do not lower.
   */
  async probeLayers({ piece, points, normals, errors }: Verdict): Promise<Piece> {
    const space = this.#space;
    const { seeds } = piece.basis;
    const weights = errors.map((error, i) => error ** 2 * dot(row(normals, i), row(normals, i)));
    const worst = this.#random.weighted(weights, 2 * space.dimension).filter((i) => weights[i] > 0);
    if (worst.length === 0) return piece;
    const feet = space.toBox(takeRows(points, worst));
    const spacing = spacingAt(feet, seeds.centres);
    const outward = (n: number, j: number) => row(normals, worst[n % worst.length])[j];
    const centres = tabulate(RUNGS * worst.length, space.dimension, (n, j) => {
      const depth = spacing[n % worst.length] * RUNG ** (1 + Math.floor(n / worst.length));
      return row(feet, n % worst.length)[j] - depth * outward(n, j);
    });
    const added = { ...seedsAt(centres, this.#random), directions: tabulate(centres.rows, centres.cols, outward) };
    return this.carriedOnto(piece, new Basis(space, joinSeeds(seeds, added)));
  }

  async carriedOnto(piece: Piece, basis: Basis): Promise<Piece> {
    return projectedOn(this.#backend, piece, basis, await this.#pointsFor(basis, piece.window), this.#pause);
  }

  /** The same solution on other neurons around the same centres. */
  redrawn(piece: Piece): Promise<Piece> {
    return this.carriedOnto(piece, new Basis(this.#space, seedsAt(piece.basis.seeds.centres, this.#random)));
  }

  async evenBasis(size: number): Promise<Basis> {
    return new Basis(this.#space, seedsAt(this.#space.toBox(await this.#geometry.interior(size)), this.#random));
  }

  async #within(points: Matrix): Promise<Matrix> {
    return takeRows(points, await this.#geometry.inside(points));
  }

  #inBox(gradients?: Matrix): Matrix | undefined {
    return gradients && tabulate(gradients.rows, gradients.cols, (i, j) => row(gradients, i)[j] * this.#space.half[j]);
  }

  #boundaryPoints({ size }: Basis): number {
    const { dimension } = this.#space;
    return Math.ceil(Math.min(2 * size + 4 * dimension, 8 * dimension * size ** (1 - 1 / dimension)));
  }

  async #pointsFor({ seeds: { centres }, spacing, size }: Basis, window: Window): Promise<Matrix> {
    const { dimension } = this.#space;
    const marked = await this.#within(this.#landmarks.points(window, size, this.#random));
    if (dimension > 3) return stackRows([await this.#geometry.interior(Math.ceil((SPREAD + CLOSE) * size)), marked]);
    // On either side of each centre. One that leaves the box is mirrored back.
    const offsets = tabulate(
      centres.rows,
      dimension,
      (n) => spacing[n] * (dimension === 1 ? this.#random.uniform(0.15, 0.45) : this.#random.uniform(-0.6, 0.6)),
    );
    const close = tabulate(CLOSE * centres.rows, dimension, (i, j) => {
      const n = Math.floor(i / CLOSE);
      const value = row(centres, n)[j] + [1, -1, 2][i % CLOSE] * row(offsets, n)[j];
      return Math.abs(value) > 1 ? 2 * Math.sign(value) - value : value;
    });
    const inside = await this.#within(this.#space.fromBox(close));
    // Smooth neurons are nearly polynomials, and swing between even points near the faces as those do.
    const even = await this.#geometry.interior(Math.ceil((SPREAD + CLOSE) * size) - inside.rows);
    const { rows, cols, data } = this.#space.toBox(even);
    const edged = this.#space.fromBox(
      matrix(
        rows,
        cols,
        data.map((value) => Math.sin((Math.PI / 2) * value)),
      ),
    );
    return stackRows([inside, this.#problem.level ? even : edged, marked]);
  }
}
