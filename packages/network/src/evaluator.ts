import { blocks, InputError, type Matrix, matrix, Scope, sliceRows, standardise } from "@swimlab/core-tensor";
import { type CpuBackend, localBackend, requireCpu } from "@swimlab/cpu-backends";
import { isSmooth, parseFormula } from "@swimlab/formula";
import { type Chain, chainOf } from "./chain.ts";
import type { Graph } from "./graph.ts";
import type { Derivative } from "./jet.ts";
import { VALUE } from "./layer-stack.ts";
import { layersWithin, outputWidth } from "./size.ts";

/** A blend's weights have this many continuous derivatives. */
const MAX_ORDER = 4;
/** The entries of the widest layer that are evaluated at a time: 8 MB, which a last-level cache can hold. */
const BLOCK_ENTRIES = 2 ** 20;
/** Fewer rows would starve the matrix products, and more would gain nothing. */
const [MIN_BLOCK_ROWS, MAX_BLOCK_ROWS] = [64, 2 ** 15];

/** Frees the backend's copy of a model that nobody disposed of. */
const abandoned = new FinalizationRegistry<Scope>((scope) => scope[Symbol.dispose]());

/** Evaluates a graph and its derivatives, in the user's units and always in float64 on the CPU. */
export class Evaluator implements Disposable {
  readonly #graph: Graph;
  readonly #backend: CpuBackend;
  readonly #scope = new Scope();
  readonly #chain: Chain;
  readonly #width: number;
  readonly #blockRows: number;
  #kinked?: string[];

  /** @param backend Lends its threads. Default: one thread. */
  constructor(graph: Graph, backend = localBackend()) {
    const inputs = graph.input.shift.length;
    const widest = [...layersWithin(graph.layers, inputs)].reduce((most, [, width]) => Math.max(most, width), inputs);
    this.#graph = graph;
    this.#backend = requireCpu(backend);
    this.#chain = chainOf(backend, this.#scope, graph.layers, inputs);
    this.#width = outputWidth(graph.layers, inputs);
    this.#blockRows = Math.min(MAX_BLOCK_ROWS, Math.max(MIN_BLOCK_ROWS, Math.floor(BLOCK_ENTRIES / widest)));
    abandoned.register(this, this.#scope);
  }

  /** For each derivative, points × outputs. A point with an input that is not finite gets NaN. */
  evaluate(x: Matrix, derivatives = VALUE): Matrix[] {
    const backend = this.#backend;
    const inputs = this.#graph.input.shift.length;
    if (x.cols !== inputs) throw new InputError(`the model has ${inputs} input(s), but the points have ${x.cols}`);
    for (const by of derivatives) this.#checkDerivative(by);

    const results = derivatives.map(() => matrix(x.rows, this.#width));
    for (const [start, count] of blocks(x.rows, this.#blockRows)) {
      using scope = new Scope();
      const block = standardise(matrix(count, inputs, sliceRows(x, start, count).data.slice()), this.#graph.input);
      const tensors = this.#chain(block, scope.own(backend.upload(block)), derivatives, scope);
      for (const [i, by] of derivatives.entries()) {
        this.#toUserUnits(backend.read(tensors[i]), by, block, results[i].data, start * this.#width);
      }
    }
    return results;
  }

  #toUserUnits({ rows, cols, data }: Matrix, by: Derivative, x: Matrix, into: Float64Array, at: number): void {
    const { input, output } = this.#graph;
    for (let j = 0; j < cols; j++) {
      const scale = by.reduce((factor, i) => factor / input.scale[i], output.scale[j]);
      const shift = by.length === 0 ? output.shift[j] : 0;
      for (let i = 0; i < rows; i++) into[at + i * cols + j] = data[i * cols + j] * scale + shift;
    }
    for (let k = 0; k < x.data.length; k++) {
      if (Number.isFinite(x.data[k])) continue;
      const row = at + Math.floor(k / x.cols) * cols;
      into.fill(Number.NaN, row, row + cols);
    }
  }

  #checkDerivative(by: Derivative): void {
    const inputs = this.#graph.input.shift.length;
    if (by.length > MAX_ORDER) throw new InputError(`derivatives go up to order ${MAX_ORDER}, not ${by.length}`);
    if (by.some((i) => !(i in this.#graph.input.shift)))
      throw new InputError(`cannot differentiate by inputs ${by}: the model has ${inputs}`);
    if (by.length < 2) return;
    this.#kinked ??= [...layersWithin(this.#graph.layers, inputs)].flatMap(([layer]) =>
      "formula" in layer && !isSmooth(parseFormula(layer.formula), "z") ? [layer.formula] : [],
    );
    if (this.#kinked.length > 0) {
      throw new InputError(
        `the activation ${this.#kinked[0]} has a kink, so the model has first derivatives only; fit with a smooth one such as tanh`,
      );
    }
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}

/** A graph's values at some points, for a caller that asks once. */
export function graphValues(graph: Graph, x: Matrix, backend?: CpuBackend): Matrix {
  using evaluator = new Evaluator(graph, backend);
  return evaluator.evaluate(x)[0];
}
