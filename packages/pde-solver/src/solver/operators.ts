// The linearised equations of a window. Each is a sum over orders in time of (operator in space) ⊗ (polynomials).

import {
  type Backend,
  blocks as blocksOf,
  dot,
  type GramSource,
  row,
  type Scope,
  sum,
  type Tensor,
  Whitening,
} from "@swimlab/core-tensor";
import { add, type Expr, formula, mul, variable } from "@swimlab/formula";
import type { Pause } from "../budget.ts";
import type { Workspace } from "../context.ts";
import type { SiteRows } from "./rows.ts";

/** The shift of the basis's Gram matrix: a few times its rounding error, so that dependent neurons factor at once. */
const SHIFT = 1e-13;

/** The operations between two pauses: a fraction of a second on one core. */
const BAND_FLOPS = 4e9;

/** A matrix in bands of rows, with a pause before each, for work that costs columns² a row. */
async function* bandsOf(tall: Tensor, pause: Pause): AsyncGenerator<Tensor> {
  for (const [start, count] of blocksOf(tall.rows, Math.ceil(BAND_FLOPS / tall.cols ** 2))) {
    await pause();
    yield tall.sliceRows(start, count);
  }
}

/** A site's rows of the least-squares problem, with their weights. */
export interface Block {
  readonly rows: SiteRows;
  /** One for each point. */
  readonly weights: Tensor;
}

const ordersIn = (blocks: readonly Block[]) => [
  ...new Set(blocks.flatMap(({ rows }) => rows.terms.map(({ order }) => order))),
];

/** Adds a block's weighted slopes in the terms of one order in time to points × basis, at each time that has a target. */
function addOperator(
  backend: Backend,
  { rows, weights }: Block,
  order: number,
  into: (time: number) => Tensor | undefined,
): void {
  for (const { slope, features } of rows.terms.filter((term) => term.order === order)) {
    const slopes = rows.evaluate(slope);
    for (let q = 0; q < rows.times; q++) {
      const target = into(q);
      const operands = { slope: slopes.sliceColumns(q, 1), weights, features };
      if (target) backend.map(operands, [target, formula`slope * weights * features`, "add"]);
    }
  }
}

/**
 * Sampled neurons are nearly dependent. Made orthonormal under the operators of the problem itself, they leave a
 * system that a Gram matrix can solve. Changes all the features, and returns that change of basis, which the
 * scope owns.
 */
export async function orthonormalise(
  { backend, pause }: Workspace,
  blocks: readonly Block[],
  scope: Scope,
): Promise<Whitening> {
  const { size } = blocks[0].rows.basis;
  const whitening = scope.own(new Whitening(backend, size, { unknowns: size }));
  for (const block of blocks) {
    const { site, times, timeFactors } = block.rows;
    const middle = times >> 1;
    for (const order of ordersIn([block])) {
      using operator = backend.zeros(site.points.rows, size);
      addOperator(backend, block, order, (q) => (q === middle ? operator : undefined));
      const { data, cols } = timeFactors[order];
      for await (const band of bandsOf(operator, pause)) whitening.addRows(band, dot(data, data) / cols);
    }
  }
  await whitening.factor(SHIFT);
  for (const features of blocks.flatMap(({ rows }) => rows.features))
    for await (const band of bandsOf(features, pause)) whitening.applyToRows(band);
  return whitening;
}

/** At one time, [S₀ S₁ … r]ᵀ [S₀ S₁ … r] for the operator Sₒ of each order, and the polynomials' derivatives there. */
export interface NodeGram {
  readonly products: Tensor;
  /** For each of those orders. */
  readonly factors: readonly Float64Array[];
}

/** For blocks with the same times, as they now stand. The scope owns the grams. */
export async function nodeGrams(
  { backend, pause }: Workspace,
  blocks: readonly Block[],
  scope: Scope,
): Promise<NodeGram[]> {
  if (blocks.length === 0) return [];
  const { times, timeFactors, basis } = blocks[0].rows;
  const { size } = basis;
  const orders = ordersIn(blocks);
  const count = sum(blocks.map(({ weights }) => weights.rows));
  using operators = backend.zeros(times * count, orders.length * size + 1);
  let first = 0;
  for (const block of blocks) {
    await pause();
    const { rows, weights } = block;
    const at = (q: number) => operators.sliceRows(q * count + first, weights.rows);
    for (const [k, order] of orders.entries())
      addOperator(backend, block, order, (q) => at(q).sliceColumns(k * size, size));
    const residual = rows.evaluate();
    for (let q = 0; q < times; q++) {
      const last = at(q).sliceColumns(operators.cols - 1);
      backend.map({ residual: residual.sliceColumns(q, 1), weights }, [last, formula`-residual * weights`]);
    }
    first += weights.rows;
  }
  const grams: NodeGram[] = [];
  for (let q = 0; q < times; q++) {
    const products = scope.own(backend.empty(operators.cols, operators.cols));
    let beta = 0;
    for await (const band of bandsOf(operators.sliceRows(q * count, count), pause)) {
      backend.multiply(products, band, band, { transposeA: true, upper: timeFactors[0].cols === 1, beta });
      beta = 1;
    }
    grams.push({ products, factors: orders.map((order) => row(timeFactors[order], q)) });
  }
  return grams;
}

/** Terms of a sum that one pass takes: more streams than this fall out of the cache. */
const FUSED = 8;
const sums: Expr[] = [];

/** into += Σ factor · part */
function addAll(backend: Backend, into: Tensor, terms: readonly (readonly [factor: number, part: Tensor])[]): void {
  const present = terms.filter(([factor]) => Math.abs(factor) > 0);
  for (const [start, count] of blocksOf(present.length, FUSED)) {
    const some = present.slice(start, start + count);
    sums[count] ??= add(...some.map((_, i) => mul(variable(`f${i}`), variable(`a${i}`))));
    const operands = some.flatMap(([factor, part], i) => [
      [`f${i}`, factor],
      [`a${i}`, part],
    ]);
    backend.map(Object.fromEntries(operands), [into, sums[count], "add"]);
  }
}

/** The Jacobian in the coefficients, one time node after another. Its rows would cost nodes² / 4 times as much. */
export const jacobianOf = (backend: Backend, grams: readonly NodeGram[], size: number, nodes: number): GramSource => ({
  rows: 1,
  unknowns: size * nodes,
  targets: 1,
  addGram(into) {
    const band = (square: Tensor, k: number) => square.sliceRows(k * size, size);
    const last = (part: Tensor) => part.sliceColumns(part.cols - 1);
    for (let k = 0; k < nodes; k++) {
      const lefts = grams.flatMap(({ products, factors }) =>
        factors.map((factor, o) => ({ left: factor[k], part: band(products, o), factors })),
      );
      const withResidual = lefts.map(({ left, part }) => [left, last(part)] as const);
      addAll(backend, last(band(into, k)), withResidual);
      for (let l = k; l < nodes; l++) {
        const terms = lefts.flatMap(({ left, part, factors }) =>
          factors.map((right, p) => [left * right[l], part.sliceColumns(p * size, size)] as const),
        );
        addAll(backend, band(into, k).sliceColumns(l * size, size), terms);
      }
    }
  },
});
