// Solves one window on a basis, judges the result on fresh points, and adds neurons where it is poor.

import {
  column,
  dot,
  type Matrix,
  mapEntries,
  matrix,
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
import type { Workspace } from "../context.ts";
import { Geometry, joinSurfaces } from "../problem/geometry.ts";
import { boundarySites, type Site } from "../problem/sites.ts";
import { Basis, joinSeeds, type Space, seedsAt, spacingAt } from "./basis.ts";
import { collocate } from "./collocation.ts";
import type { Landmarks } from "./landmarks.ts";
import type { Window } from "./legendre.ts";
import { atNodes, type Piece, projectedOn, statesAt } from "./piece.ts";
import { SiteRows } from "./rows.ts";

/** The first neurons, before those at features: few, since each round adds a share of what there is. */
const FIRST_NEURONS = { line: 16, more: 48 };
/** Collocation points for each neuron, four times the unknowns: over the whole domain, and close to its centre. */
const POINTS = { spread: 1, close: 3 };
/** The close ones lie at these multiples of an offset, drawn in spacings. On a line none may fall on a centre. */
const CLOSE = { multiples: [1, -1, 2], line: [0.15, 0.45], more: [-0.6, 0.6] } as const;
/** In more dimensions a centre's neighbours are as far as any point, and all points are spread. */
const MOST_LOCAL_DIMENSIONS = 3;
/** The most that one round adds, as a share of the neurons. Halving the spacing takes more of them beyond a line. */
const GROWTH = { line: 0.25, more: 0.5 };
/** On a line, neurons beyond this many go only where the residual is above its mean. */
const LEAST_ADDED = 4;
/** A new centre keeps this many spacings from the others, or its neuron would repeat one of theirs. */
const APART = 0.3;
/** A probe for a boundary layer is a geometric grading, which reaches a thirty-fifth of the spacing. */
const GRADING = { neurons: 10, ratio: 0.7 };
/** Gauss–Newton aims at this share of the goal, since the residual is larger on fresh points than on its own. */
const FIT_MARGIN = 0.7;

/** The sites of a solve, given its points inside and its sites on the boundary. The first is on those points. */
export type SitesAt = (points: Matrix, boundary: readonly Site[]) => Promise<Site[]>;

export const governedBy =
  (equation: Expr): SitesAt =>
  async (points, boundary) => [{ formula: equation, points }, ...boundary];

/** A solve with its a posteriori error estimate. */
export interface Estimate {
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
  readonly workspace: Workspace;
  readonly landmarks: Landmarks;
  readonly #space: Space;
  readonly #geometry: Geometry;

  constructor(workspace: Workspace, space: Space, landmarks: Landmarks) {
    this.workspace = workspace;
    this.landmarks = landmarks;
    this.#space = space;
    this.#geometry = new Geometry(workspace);
  }

  /** @param gradientsAt Of whatever is known of the solution, at some points. */
  async firstBasis(gradientsAt?: (points: Matrix) => Promise<Matrix>): Promise<Basis> {
    const { random } = this.workspace;
    const spread = await this.#geometry.interior(FIRST_NEURONS[this.#space.kind]);
    const points = stackRows([spread, await this.#within(this.landmarks.centres(random))]);
    return new Basis(this.#space, seedsAt(this.#space.toBox(points), random, this.#inBox(await gradientsAt?.(points))));
  }

  /** Fresh points for a piece's basis and window, with the formulas that hold there. */
  async sitesFor({ basis, window }: Piece, sitesAt: SitesAt): Promise<Site[]> {
    const { problem, backend, random } = this.workspace;
    const points = await this.#pointsFor(basis, window);
    const count = this.#boundaryPoints(basis);
    const parts = [await this.#geometry.boundary(count), ...this.landmarks.surfaces(window, count, random)];
    return sitesAt(points, await boundarySites(problem, joinSurfaces(parts), backend));
  }

  async solve(guess: Piece, sitesAt: SitesAt, goal: number): Promise<Estimate> {
    const { problem, backend, pause } = this.workspace;
    const { basis, window } = guess;
    const sites = await this.sitesFor(guess, sitesAt);
    const start = await projectedOn(this.workspace, guess, basis, sites[0].points);
    const piece = await collocate(this.workspace, sites, start, FIT_MARGIN * goal);

    using solution = backend.upload(atNodes(piece));
    const fresh = await this.sitesFor(guess, sitesAt);
    const errors: Float64Array[] = [];
    for (const site of fresh) {
      await pause();
      using rows = new SiteRows(backend, site, basis, window, problem.variables);
      rows.assign(solution);
      const residuals = await backend.download(rows.evaluate());
      errors.push((await rows.stiffness()).map((stiffness, i) => rms(row(residuals, i)) / stiffness));
    }
    const [modes] = await basis.evaluate(backend, fresh[0].points, piece.coefficients);
    // P_k has the mean square 1 / (2k + 1).
    const sizes = Array.from(range(modes.cols), (k) => rms(column(modes, k)) / Math.sqrt(2 * k + 1));
    return {
      piece,
      size: Math.hypot(...sizes),
      defect: Math.max(...errors.map(rms)),
      // The last but one counts too, since a solution that is even or odd in τ lacks every other polynomial.
      tail: sizes.length > 2 ? Math.hypot(sizes[sizes.length - 1], sizes[sizes.length - 2] / 4) : 0,
      points: stackRows(fresh.map(({ points }) => points)),
      normals: stackRows(fresh.map(({ points, normals }) => normals ?? matrix(points.rows, points.cols))),
      errors: Float64Array.from(errors.flatMap((some) => [...some])),
    };
  }

  /** The same solution on a basis with up to `room` more neurons, at the worst points that no centre is close to. */
  async enrich({ piece, points, errors, defect }: Estimate, room: number): Promise<Piece> {
    const [space, { backend, random }] = [this.#space, this.workspace];
    const { seeds, size } = piece.basis;
    const candidates = space.toBox(points);
    const spacing = spacingAt(candidates, seeds.centres);
    const wanted = Math.min(room, Math.ceil(GROWTH[space.kind] * size));
    const centres = Array.from(range(size - 1), (n) => row(seeds.centres, n));
    const chosen: number[] = [];
    const squares = errors.map((error) => error ** 2);
    for (const i of random.weighted(squares, errors.length)) {
      if (chosen.length === wanted) break;
      if (space.kind === "line" && errors[i] < defect && chosen.length >= LEAST_ADDED) continue;
      if (centres.some((centre) => squaredDistance(candidates, i, centre) < (APART * spacing[i]) ** 2)) continue;
      centres.push(row(candidates, i));
      chosen.push(i);
    }
    const axes = Array.from(range(space.dimension), (axis) => [axis]);
    const latest = statesAt(piece, [piece.window.end]);
    const gradients = await piece.basis.evaluate(backend, takeRows(points, chosen), latest, axes);
    const added = seedsAt(takeRows(candidates, chosen), random, this.#inBox(stackColumns(gradients)));
    return this.carriedOnto(piece, new Basis(space, joinSeeds(seeds, added)));
  }

  /**
   * The same solution with ever closer neurons along the normal at the worst points of the boundary. A layer that is
   * thinner than the points' spacing shows no residual of its own, only one that more neurons do not lower.
   */
  async probeLayers({ piece, points, normals, errors }: Estimate): Promise<Piece> {
    const [space, { random }] = [this.#space, this.workspace];
    const { seeds } = piece.basis;
    const weights = errors.map((error, i) => error ** 2 * dot(row(normals, i), row(normals, i)));
    const worst = random.weighted(weights, 2 * space.dimension).filter((i) => weights[i] > 0);
    if (worst.length === 0) return piece;
    const feet = space.toBox(takeRows(points, worst));
    const spacing = spacingAt(feet, seeds.centres);
    const outward = (n: number, j: number) => row(normals, worst[n % worst.length])[j];
    const centres = tabulate(GRADING.neurons * worst.length, space.dimension, (n, j) => {
      const depth = spacing[n % worst.length] * GRADING.ratio ** (1 + Math.floor(n / worst.length));
      return row(feet, n % worst.length)[j] - depth * outward(n, j);
    });
    const added = { ...seedsAt(centres, random), directions: tabulate(centres.rows, centres.cols, outward) };
    return this.carriedOnto(piece, new Basis(space, joinSeeds(seeds, added)));
  }

  async carriedOnto(piece: Piece, basis: Basis): Promise<Piece> {
    return projectedOn(this.workspace, piece, basis, await this.#pointsFor(basis, piece.window));
  }

  /** The same solution on other neurons around the same centres. */
  redrawn(piece: Piece): Promise<Piece> {
    return this.carriedOnto(piece, new Basis(this.#space, seedsAt(piece.basis.seeds.centres, this.workspace.random)));
  }

  async evenBasis(size: number): Promise<Basis> {
    return new Basis(
      this.#space,
      seedsAt(this.#space.toBox(await this.#geometry.interior(size)), this.workspace.random),
    );
  }

  async #within(points: Matrix): Promise<Matrix> {
    return takeRows(points, await this.#geometry.inside(points));
  }

  #inBox(gradients?: Matrix): Matrix | undefined {
    return gradients && tabulate(gradients.rows, gradients.cols, (i, j) => row(gradients, i)[j] * this.#space.half[j]);
  }

  /** Four times as dense along each face as the neurons are inside, and at most about two for each neuron. */
  #boundaryPoints({ size }: Basis): number {
    const { dimension } = this.#space;
    return Math.ceil(Math.min(2 * size + 4 * dimension, 8 * dimension * size ** (1 - 1 / dimension)));
  }

  async #pointsFor({ seeds: { centres }, spacing, size }: Basis, window: Window): Promise<Matrix> {
    const [space, { problem, random }] = [this.#space, this.workspace];
    const count = (POINTS.spread + POINTS.close) * size;
    const marked = await this.#within(this.landmarks.points(window, size, random));
    if (space.dimension > MOST_LOCAL_DIMENSIONS) return stackRows([await this.#geometry.interior(count), marked]);
    const [least, most] = CLOSE[space.kind];
    const offsets = tabulate(centres.rows, space.dimension, (n) => spacing[n] * random.uniform(least, most));
    const close = tabulate(POINTS.close * centres.rows, space.dimension, (i, j) => {
      const n = Math.floor(i / POINTS.close);
      const value = row(centres, n)[j] + CLOSE.multiples[i % POINTS.close] * row(offsets, n)[j];
      // One that leaves the box is mirrored back.
      return Math.abs(value) > 1 ? 2 * Math.sign(value) - value : value;
    });
    const inside = await this.#within(space.fromBox(close));
    const even = await this.#geometry.interior(count - inside.rows);
    // Smooth neurons are nearly polynomials, and show Runge's phenomenon unless the points have Chebyshev's density.
    const chebyshev = space.fromBox(mapEntries(space.toBox(even), (value) => Math.sin((Math.PI / 2) * value)));
    return stackRows([inside, problem.level ? even : chebyshev, marked]);
  }
}
