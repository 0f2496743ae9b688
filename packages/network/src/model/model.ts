import { InputError, type Matrix, unknownName } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { Evaluator } from "../evaluator.ts";
import type { Graph } from "../graph.ts";
import type { Derivative } from "../jet.ts";
import { VALUE } from "../layer-stack.ts";
import { encodeOnnx } from "../onnx/export.ts";
import { countNeurons, countParameters } from "../size.ts";
import { coverTest } from "./coverage.ts";
import { parseDerivative } from "./derivative-names.ts";
import { decodeModel, encodeModel } from "./file.ts";
import type { ModelInfo } from "./info.ts";
import { type Columns, type PointsLike, shapedLike, toMatrix } from "./points.ts";

/** Points × weights from which threads save more time than they take to start. */
const THREADED_WORK = 1 << 24;
/** A value that was saved in single precision counts as the same value. */
const SAME_VALUE = 1e-7;
/** A mesh that was saved with fewer digits is still inside its range, to this share of it. */
const RANGE_SLACK = 1e-6;

export interface PredictOptions {
  /** The inputs to differentiate by: `"xxt"`, `"x,x,t"` or `["x", "x", "t"]`. */
  readonly derivative?: string | readonly string[];
}

/** A fitted network with the names and ranges of its columns. All of it is synchronous and runs in a browser. */
export class Model implements ModelInfo {
  readonly graph: Graph;
  readonly inputs: ModelInfo["inputs"];
  readonly outputs: ModelInfo["outputs"];
  readonly params: ModelInfo["params"];
  readonly range: ModelInfo["range"];
  readonly coverage: ModelInfo["coverage"];
  readonly about: ModelInfo["about"];
  readonly neurons: number;
  /** How many numbers the network holds. */
  readonly parameters: number;
  readonly #threads?: () => CpuBackend;
  /** The parameters that had only one value in training, by index. */
  readonly #fixed: number[];
  #evaluator?: Evaluator;
  #threaded?: Evaluator;
  #isCovered?: ReturnType<typeof coverTest>;

  /** @param threads Gives a CPU backend with threads. It is called for the first large prediction. */
  constructor(
    graph: Graph,
    { inputs, outputs, params, range, coverage, about }: ModelInfo,
    threads?: () => CpuBackend,
  ) {
    const widths = [graph.input.shift.length, graph.output.shift.length];
    if (inputs.length !== widths[0] || outputs.length !== widths[1] || range.low.length !== widths[0]) {
      throw new RangeError(`the names or the range do not fit a graph of ${widths[0]} inputs and ${widths[1]} outputs`);
    }
    this.graph = graph;
    this.inputs = inputs;
    this.outputs = outputs;
    this.params = params;
    this.range = range;
    this.coverage = coverage;
    this.about = about;
    this.neurons = countNeurons(graph);
    this.parameters = countParameters(graph);
    this.#threads = threads;
    this.#fixed = params.map((name) => inputs.indexOf(name)).filter((j) => range.low[j] === range.high[j]);
  }

  /** Reads a model file. Throws `InputError` for anything else. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer, threads?: () => CpuBackend): Model {
    const { graph, info } = decodeModel(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes));
    return new Model(graph, info, threads);
  }

  /** The model file, in the safetensors format. */
  toBytes(): Uint8Array {
    return encodeModel(this.graph, this);
  }

  /** A float64 ONNX model from points × inputs to points × outputs, in the user's units. */
  toOnnx(): Uint8Array {
    return encodeOnnx(this.graph, this);
  }

  /** The outputs or a derivative of them, in the form that the points have. A point with a NaN gives NaN. */
  predict(point: ArrayLike<number>, options?: PredictOptions): number[];
  predict(points: readonly ArrayLike<number>[], options?: PredictOptions): number[][];
  predict(points: Matrix, options?: PredictOptions): Matrix;
  predict(point: Readonly<Record<string, number>>, options?: PredictOptions): Record<string, number>;
  predict(columns: Columns, options?: PredictOptions): Record<string, Float64Array>;
  predict(points: PointsLike, options?: PredictOptions) {
    const x = toMatrix(points, this.inputs);
    const [values] = this.evaluate(x, options ? [this.#along(options)] : VALUE);
    return shapedLike(points, values, this.inputs, this.outputs);
  }

  /**
   * Several derivatives in one pass, each points × outputs.
   * @param derivatives Lists of input indices: `[]` is the value and `[0, 0, 1]` is ∂³/∂x²∂t.
   */
  evaluate(x: Matrix, derivatives = VALUE): Matrix[] {
    if (x.cols === this.inputs.length) this.#refuseUnlearned(x, derivatives);
    if (this.#threads && x.rows * this.parameters >= THREADED_WORK) {
      this.#threaded ??= new Evaluator(this.graph, this.#threads());
      return this.#threaded.evaluate(x, derivatives);
    }
    this.#evaluator ??= new Evaluator(this.graph);
    return this.#evaluator.evaluate(x, derivatives);
  }

  /** How many points lie outside the box that the training points span, where the model extrapolates. */
  countOutside(points: PointsLike): number {
    return this.#count(points, (outside) => outside);
  }

  /** How many points inside that box are far from every training point, as in a hole of the data. */
  countFar(points: PointsLike): number {
    this.#isCovered ??= coverTest(this.coverage ?? []);
    const isCovered = this.#isCovered;
    return this.#count(points, (outside, data, at) => !outside && !isCovered(data, at));
  }

  #count(points: PointsLike, counts: (outside: boolean, data: Float64Array, at: number) => boolean): number {
    const { cols, data } = toMatrix(points, this.inputs);
    const { low, high } = this.range;
    const slack = low.map((_, j) => RANGE_SLACK * (high[j] - low[j] || Math.abs(low[j])));
    let count = 0;
    for (let at = 0; at < data.length; at += cols) {
      let j = 0;
      while (j < cols && !(data[at + j] < low[j] - slack[j] || data[at + j] > high[j] + slack[j])) j++;
      if (counts(j < cols, data, at)) count++;
    }
    return count;
  }

  #along(options: PredictOptions): Derivative {
    for (const key in options)
      if (key !== "derivative") throw new InputError(unknownName("option", key, ["derivative"]));
    const { derivative = [] } = options;
    if (typeof derivative === "string") return parseDerivative(derivative, this).along;
    return derivative.map((input) => {
      if (!this.inputs.includes(input)) throw new InputError(unknownName("input", input, this.inputs));
      return this.inputs.indexOf(input);
    });
  }

  /** The data says nothing about how the outputs depend on an input that never varied. */
  #refuseUnlearned({ rows, cols, data }: Matrix, derivatives: readonly Derivative[]): void {
    const { low, high } = this.range;
    for (const along of derivatives)
      for (const j of along) if (j in low && low[j] === high[j]) throw this.#refusal(j, "a derivative by it");
    for (const j of this.#fixed) {
      for (let i = 0; i < rows; i++) {
        const value = data[i * cols + j];
        if (Math.abs(value - low[j]) > SAME_VALUE * Math.abs(low[j])) throw this.#refusal(j, `values at ${value}`);
      }
    }
  }

  #refusal(j: number, request: string): InputError {
    return new InputError(
      `${this.inputs[j]} was always ${this.range.low[j]} in training, so the model cannot give ${request}`,
    );
  }
}
