// A k-d tree with a radial network in every node.
import { dot, type Matrix, range, row, sum } from "@swimlab/core-tensor";
import type { Patch } from "@swimlab/network";
import type { FitContext, Samples } from "@swimlab/plugin-api";
import { type Cell, halve, wholeSpace } from "./cell.ts";
import { isotropicKernel, type Kernel } from "./kernel.ts";
import { type KernelSearch, learnKernel } from "./learn-kernel.ts";
import { unitsIn } from "./leave-out.ts";
import { fitRadialNetwork, type RadialNetwork } from "./radial-network.ts";

/** While the tree grows, a cell is fitted to at most this many points a neuron: more hardly change its error. */
const ROWS_PER_NEURON = 8;
/** Rows that are enough to compare cells by. */
const SCORED_ROWS = 1000;
/** The most points that a kernel is learnt from. Each Newton step costs their cube. */
const LEARNT_ROWS = 600;
/** Newton steps on a kernel. One between root and leaf is mostly a start for those below it. */
const STEPS = { root: 20, between: 4, leaf: 8 };
/** The likelihood has several maxima, so the root compares starts for plain, fine, smooth and noisy data. */
const ROOT_STARTS = [
  { length: 0.5, noise: 1e-2 },
  { length: 0.1, noise: 1e-2 },
  { length: 1, noise: 1e-6 },
  { length: 1, noise: 1 },
];
/** Another node starts from its parent's kernel, the latest one or this, in case both have met other features. */
const FRESH_START = { length: 0.3, noise: 1e-3 };
/** Multiples of the learnt noise to try where the kernel saw only some centres, and took finer features for noise. */
const LOWER_NOISES = [1, 0.1, 0.01, 1e-3];
/** Two halves replace their cell only if they lower its error by this factor: a smaller gain is within its scatter. */
const WORTH_SPLITTING = 0.9;

export interface Node extends RadialNetwork {
  readonly cell: Cell;
  readonly kernel: Kernel;
  halves?: readonly Node[];
}

/** The sum of squared errors over a node's own points. */
export const squaredError = ({ error, cell }: Node): number => error * cell.inside.length;

export const patchOf = ({ cell: { rows: _, inside: __, ...box }, layers }: Node): Patch => ({ ...box, layers });

/** Fits the root, and gives the means to grow the tree from it. */
export async function startTree(
  data: Samples,
  width: number,
  { backend, random }: FitContext,
  { progress, deadline }: Pick<KernelSearch, "progress" | "deadline">,
) {
  const factors = data.factors.filter(({ kind }) => kind !== "points");
  // One mixture of the outputs stands for all while kernels are learnt. Unequal weights keep them from cancelling.
  const mixing = random.stream("mixture");
  const mixture = new Float64Array(data.outputs).map(() => Math.sign(mixing.normal()) * mixing.uniform(0.5, 1.5));
  let allPoints: Matrix | undefined;
  let latest: Kernel;

  async function fit(cell: Cell, inherited?: Kernel): Promise<Node> {
    const centres = Math.min(width, cell.rows.length);
    const { x, u } = data.take(cell.rows.subarray(0, Math.min(centres, LEARNT_ROWS)));
    const mixed = new Float64Array(u.rows).map((_, i) => dot(row(u, i), mixture));
    const mean = sum(mixed) / mixed.length;
    const isotropic = ({ length, noise }: typeof FRESH_START) => isotropicKernel(x, length, noise);
    const starts = inherited ? [inherited, latest, isotropic(FRESH_START)] : ROOT_STARTS.map(isotropic);
    const steps = STEPS[!inherited ? "root" : cell.rows.length === centres ? "leaf" : "between"];
    const values = mixed.map((value) => value - mean);
    const kernel = await learnKernel(backend, { x, values, starts, steps, progress, deadline });
    latest = kernel;

    const rows = cell.rows.subarray(0, ROWS_PER_NEURON * centres);
    const inside = cell.inside.filter((place) => place < rows.length);
    const [scored, units] = [inside.subarray(-SCORED_ROWS), unitsIn(factors, rows, inside)];
    const problem = { kernel, rows, width: centres, scored, units, noises: centres > x.rows ? LOWER_NOISES : [1] };
    return { cell, kernel, ...(await fitRadialNetwork(backend, data, problem, progress)) };
  }

  /** Gives a node its halves, unless it has a neuron on each of its points or cannot be cut. */
  async function split(node: Node): Promise<readonly Node[]> {
    if (node.cell.rows.length <= width) return [];
    allPoints ??= data.read().x;
    const halves: Node[] = [];
    for (const cell of halve(node.cell, allPoints, node.kernel.metric, width))
      halves.push(await fit(cell, node.kernel));
    if (halves.length > 0) node.halves = halves;
    return halves;
  }

  /** A node's network on all of its points, if there is time. */
  async function complete(node: Node): Promise<Patch> {
    const { rows } = node.cell;
    if (rows.length <= ROWS_PER_NEURON * width || performance.now() > deadline) return patchOf(node);
    const problem = { kernel: node.kernel, rows, width, scored: range(0), units: [], noises: [node.noise] };
    return patchOf({ ...node, ...(await fitRadialNetwork(backend, data, problem, progress)) });
  }

  return { root: await fit(wholeSpace(data.inputs, random.stream("order").sample(data.points))), split, complete };
}

/** The nodes that cover space with the least error, and larger ones where smaller ones gain less than `negligible`. */
export function bestCover(node: Node, negligible: number): Node[] {
  const parts = node.halves?.flatMap((half) => bestCover(half, negligible));
  const gains =
    parts && sum(parts.map(squaredError)) + negligible * node.cell.inside.length < WORTH_SPLITTING * squaredError(node);
  return gains ? parts : [node];
}
