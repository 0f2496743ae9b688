import { dot, type Matrix, range, row, sum } from "@swimlab/core-tensor";
import type { Patch } from "@swimlab/network";
import type { Factor, FitContext, Samples } from "@swimlab/plugin-api";
import { type Cell, halve, wholeSpace } from "./cell.ts";
import { isotropicKernel, type Kernel } from "./kernel.ts";
import { learnKernel } from "./learn-kernel.ts";
import { unitsIn } from "./leave-out.ts";
import { fitRadialNetwork, type RadialNetwork } from "./radial-network.ts";

/** While the tree grows, a cell is fitted to at most this many points a neuron, and judged on at most that many. */
const ROWS_PER_NEURON = 8;
const SCORED_ROWS = 1000;
/** The most points that a kernel is learnt from. */
const LEARNT_ROWS = 600;
/** Newton steps on a kernel. One between root and leaf is mostly a start for those below it. */
const STEPS = { root: 20, between: 4, leaf: 8 };
/** Two halves replace their cell only if they lower its error by this factor. */
const WORTH_SPLITTING = 0.9;

export interface Node extends RadialNetwork {
  readonly cell: Cell;
  readonly kernel: Kernel;
  halves?: readonly Node[];
}

/** The sum of squared errors over a node's own points. */
export const squaredError = ({ error, cell }: Node): number => error * cell.inside.length;

export const patchOf = ({ cell: { rows: _, inside: __, ...box }, layers }: Node): Patch => ({ ...box, layers });

/** A k-d tree with a radial network in every node. */
export class Partition {
  readonly #data: Samples;
  readonly #factors: readonly Factor[];
  readonly #width: number;
  readonly #context: FitContext;
  /** One mixture of the outputs stands for all while kernels are learnt. */
  readonly #mixture: Float64Array;
  readonly #progress: () => Promise<void>;
  readonly #deadline: number;
  #x?: Matrix;
  #latest?: Kernel;

  constructor(data: Samples, width: number, context: FitContext, progress: () => Promise<void>, deadline: number) {
    const random = context.random.stream("mixture");
    this.#data = data;
    this.#factors = data.factors.filter(({ kind }) => kind !== "points");
    this.#width = width;
    this.#context = context;
    this.#progress = progress;
    this.#deadline = deadline;
    this.#mixture = new Float64Array(data.outputs).map(() => Math.sign(random.normal()) * random.uniform(0.5, 1.5));
  }

  root(): Promise<Node> {
    const { inputs, points } = this.#data;
    return this.#fit(wholeSpace(inputs, this.#context.random.stream("order").sample(points)));
  }

  /** Gives a node its halves, unless it has a neuron on each of its points or cannot be cut. */
  async split(node: Node): Promise<readonly Node[]> {
    if (node.cell.rows.length <= this.#width) return [];
    this.#x ??= this.#data.read().x;
    const halves: Node[] = [];
    for (const cell of halve(node.cell, this.#x, node.kernel.metric, this.#width) ?? [])
      halves.push(await this.#fit(cell, node.kernel));
    if (halves.length > 0) node.halves = halves;
    return halves;
  }

  /** A node's network on all of its points, if there is time. */
  async complete(node: Node): Promise<Patch> {
    const { rows } = node.cell;
    if (rows.length <= ROWS_PER_NEURON * this.#width || performance.now() > this.#deadline) return patchOf(node);
    const problem = {
      kernel: node.kernel,
      rows,
      width: this.#width,
      scored: range(0),
      units: [],
      noises: [node.noise],
    };
    const { layers } = await fitRadialNetwork(this.#context.backend, this.#data, problem, this.#progress);
    return { ...patchOf(node), layers };
  }

  async #fit(cell: Cell, inherited?: Kernel): Promise<Node> {
    const { backend } = this.#context;
    const width = Math.min(this.#width, cell.rows.length);
    const { x, u } = this.#data.take(cell.rows.subarray(0, Math.min(width, LEARNT_ROWS)));
    const mixed = new Float64Array(u.rows).map((_, i) => dot(row(u, i), this.#mixture));
    const mean = sum(mixed) / mixed.length;
    const sample = { x, values: mixed.map((value) => value - mean) };
    const starts = inherited
      ? [inherited, this.#latest as Kernel, isotropicKernel(x, 0.3, 1e-3)]
      : [
          isotropicKernel(x, 0.5, 1e-2),
          isotropicKernel(x, 0.1, 1e-2),
          isotropicKernel(x, 1, 1e-6),
          isotropicKernel(x, 1, 1),
        ];
    const isLeaf = cell.rows.length === width;
    const kernel = await learnKernel(
      backend,
      { ...sample, progress: this.#progress, deadline: this.#deadline },
      starts,
      STEPS[!inherited ? "root" : isLeaf ? "leaf" : "between"],
    );
    this.#latest = kernel;

    const rows = cell.rows.subarray(0, ROWS_PER_NEURON * width);
    const inside = cell.inside.filter((place) => place < rows.length);
    const [scored, units] = [inside.subarray(-SCORED_ROWS), unitsIn(this.#factors, rows, inside)];
    const noises = width > x.rows ? [1, 0.1, 0.01, 1e-3] : [1];
    const problem = { kernel, rows, width, scored, units, noises };
    return { cell, kernel, ...(await fitRadialNetwork(backend, this.#data, problem, this.#progress)) };
  }
}

/** The nodes that cover space with the least error, and larger ones where smaller ones gain less than `negligible`. */
export function bestCover(node: Node, negligible: number): Node[] {
  const parts = node.halves?.flatMap((half) => bestCover(half, negligible));
  const gains =
    parts && sum(parts.map(squaredError)) + negligible * node.cell.inside.length < WORTH_SPLITTING * squaredError(node);
  return gains ? parts : [node];
}
