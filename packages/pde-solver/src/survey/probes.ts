// Weighted points in cells: inside the domain, on its faces, and on its curved boundary.

import { type Matrix, type Random, row, sum, tabulate, valuesAt } from "@swimlab/core-tensor";
import { Enclosure, type Expr } from "@swimlab/formula";
import { unlessStopped } from "../budget.ts";
import type { Workspace } from "../context.ts";
import { Geometry, normalsAt, type Surface, slopesOf } from "../problem/geometry.ts";
import type { Problem } from "../problem/problem.ts";
import { type Box, type Cell, type Depths, partition, sideOf } from "./partition.ts";
import type { Roughness } from "./roughness.ts";

/** A node of a quadrature rule. */
export interface Probe {
  /** In all the variables. */
  readonly point: Float64Array;
  /** The share of the box, or of one of its faces, that it stands for. */
  readonly weight: number;
  /** Outward, on the boundary. */
  readonly normal?: Float64Array;
  /** Where a formula's feature has put it. */
  readonly cell?: Cell;
}

/** Newton's method converges only linearly where a surface grazes a cell. */
const NEWTON_STEPS = 40;
/** A point has reached a surface once a step is this share of the domain. */
const REACHED = 1e-11;

export const pointsOf = (probes: readonly Probe[], cols: number): Matrix =>
  tabulate(probes.length, cols, (i, j) => probes[i].point[j]);

/** Points in space alone as probes at the first time, which share a total weight evenly. */
export const evenProbes = (
  { low }: Problem,
  { points, normals }: Pick<Surface, "points"> & Partial<Surface>,
  total: number,
): Probe[] =>
  Array.from({ length: points.rows }, (_, i) => ({
    point: low.map((start, j) => row(points, i)[j] ?? start),
    normal: normals && row(normals, i),
    weight: total / points.rows,
  }));

/** The probes up to a time, if there is one. */
export const probesUntil = (probes: readonly Probe[], end?: number): Probe[] =>
  probes.filter(({ point }) => end === undefined || point[point.length - 1] <= end);

export const weightOf = (probes: readonly Probe[]): number => sum(probes.map(({ weight }) => weight));

export const surfaceOf = (probes: readonly Probe[], dimension: number): Surface => ({
  points: pointsOf(probes, dimension),
  normals: tabulate(probes.length, dimension, (i, j) => probes[i].normal?.[j] ?? 0),
});

export const pointIn = ({ low, high }: Box, random: Random): Float64Array =>
  low.map((end, j) => random.uniform(end, high[j]));

export class Prober {
  /** False once the budget has ruled out a search. */
  complete = true;
  readonly geometry: Geometry;
  readonly #workspace: Workspace;
  readonly #level?: Enclosure;

  constructor(workspace: Workspace) {
    const { problem } = workspace;
    this.geometry = new Geometry(workspace);
    this.#workspace = workspace;
    this.#level = problem.level && new Enclosure(problem.level, problem.variables);
  }

  readonly meetsDomain = (box: Box): boolean => this.#levelsIn(box)[0] <= 0;

  readonly meetsBoundary = (box: Box): boolean => {
    const [low, high] = this.#levelsIn(box);
    return low <= 0 && (high >= 0 || this.#facesOf(box).length > 0);
  };

  /** See `partition`. None, if the budget is spent. */
  async cells(term: Roughness, box: Box, admits: (box: Box) => boolean = () => true, depths?: Depths): Promise<Cell[]> {
    const { random, pause } = this.#workspace;
    const cells = await unlessStopped(pause().then(() => partition(term, box, random, admits, depths)));
    this.complete &&= cells !== undefined;
    return cells ?? [];
  }

  /** @param count About how many points in all. */
  inside(cells: readonly Cell[], count: number): Promise<Probe[]> {
    return this.within(this.#scattered(cells, count));
  }

  async onBoundary(cells: readonly Cell[], count: number): Promise<Probe[]> {
    const { problem } = this.#workspace;
    const scattered = this.#scattered(cells, count);
    const onFaces = scattered.flatMap(({ point, weight, cell }, i) => {
      const faces = this.#facesOf(cell);
      if (faces.length === 0) return [];
      const { axis, side } = faces[i % faces.length];
      return {
        point: point.with(axis, (side < 0 ? problem.low : problem.high)[axis]),
        normal: new Float64Array(problem.dimension).with(axis, side),
        weight: (weight * faces.length * sideOf(problem, axis)) / sideOf(cell, axis),
        cell,
      };
    });
    const crossed = new Set(cells.filter((cell) => this.#levelsIn(cell)[1] >= 0));
    const curved = scattered.filter(({ cell }) => crossed.has(cell));
    const landed = problem.level ? await this.#projected(problem.level, curved) : [];
    const inCell = ({ point, cell }: Required<Probe>) => point.every((x, j) => x >= cell.low[j] && x <= cell.high[j]);
    return [...(await this.within(onFaces)), ...landed.filter(inCell)];
  }

  /** On the surface where a level is 0, from cells that it passes through. They may lie outside the domain. */
  onSurface(level: Expr, cells: readonly Cell[], count: number): Promise<Required<Probe>[]> {
    return this.#projected(level, this.#scattered(cells, count));
  }

  #scattered(cells: readonly Cell[], count: number) {
    const { random } = this.#workspace;
    const each = Math.max(2, Math.floor(count / cells.length));
    return cells.flatMap((cell) =>
      Array.from({ length: each }, () => ({ point: pointIn(cell, random), weight: cell.weight / each, cell })),
    );
  }

  async within<T extends Probe>(probes: readonly T[]): Promise<T[]> {
    const inside = await this.geometry.inside(pointsOf(probes, this.#workspace.problem.dimension));
    return Array.from(inside, (i) => probes[i]);
  }

  #levelsIn({ low, high }: Box) {
    return this.#level?.over(low, high) ?? [-1, -1];
  }

  #facesOf(box: Box): { axis: number; side: number }[] {
    const { low, high, dimension, ball } = this.#workspace.problem;
    const faces = [];
    for (let axis = 0; axis < dimension && !ball; axis++) {
      if (box.low[axis] === low[axis]) faces.push({ axis, side: -1 });
      if (box.high[axis] === high[axis]) faces.push({ axis, side: 1 });
    }
    return faces;
  }

  /** Newton's method, along each cell's long sides so as to stay in it. Weights become areas. */
  async #projected(level: Expr, probes: readonly (Probe & { cell: Cell })[]): Promise<Required<Probe>[]> {
    const { problem, backend } = this.#workspace;
    const { variables, dimension } = problem;
    const points = pointsOf(probes, dimension);
    const moves = new Float64Array(probes.length).fill(Infinity);
    const formulas = [level, ...slopesOf(level, problem)];
    for (let step = 0; step < NEWTON_STEPS && moves.some((move) => move > REACHED); step++) {
      const values = await valuesAt(backend, variables, formulas, points);
      for (const [i, { cell }] of probes.entries()) {
        const [value, gradient] = [row(values, i)[0], row(values, i).subarray(1)];
        const direction = gradient.map((slope, j) => slope * sideOf(cell, j) ** 2);
        const length = value && value / direction.reduce((total, entry, j) => total + entry * gradient[j], 0);
        const change = direction.map((entry) => length && entry * length);
        row(points, i).set(row(points, i).map((x, j) => x - change[j]));
        moves[i] = Math.max(...change.map((by, j) => Math.abs(by) / (sideOf(problem, j) + Math.abs(problem.low[j]))));
      }
    }
    const normals = await normalsAt(backend, problem, level, points);
    return probes.flatMap(({ point, weight, cell }, i) => {
      if (!(moves[i] <= REACHED)) return [];
      const normal = row(normals, i);
      const across = (box: Box) => Math.hypot(...normal.map((entry, j) => entry * sideOf(box, j)));
      const moved = point.map((x, j) => (j < dimension ? row(points, i)[j] : x));
      return { point: moved, normal, weight: (weight * across(problem)) / across(cell), cell };
    });
  }
}
