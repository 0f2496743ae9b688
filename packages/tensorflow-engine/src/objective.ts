import { InputError, type Matrix } from "@swimlab/core-tensor";
import { type Link, linksOf, type Objective, type Span, type TrainingProblem } from "@swimlab/network";
import { evaluator, type Tensor, type Tf } from "./formulas.ts";

/** A link with what its forward pass read and made. */
interface Passed {
  readonly link: Link;
  readonly previous: Tensor;
  readonly weights?: Tensor;
  readonly operands: Readonly<Record<string, Tensor>>;
}

/** The points stay on the device. Each call sends the parameters there and brings one vector back. */
export class TensorFlowObjective implements Objective {
  readonly points: number;
  readonly #tf: Tf;
  readonly #links: readonly Link[];
  readonly #data: readonly Tensor[];

  constructor(tf: Tf, { layers, x, u, precision }: TrainingProblem) {
    if (precision !== "float32") throw new InputError("the TensorFlow engine computes in float32 only");
    const upload = ({ rows, cols, data }: Matrix) => tf.tensor(Float32Array.from(data), [rows, cols]);
    this.points = x.rows;
    this.#tf = tf;
    this.#links = linksOf(layers, x.cols);
    this.#data = [x, u].map(upload);
  }

  errors(parameters: Float64Array): Float64Array {
    return this.gradient(parameters);
  }

  gradient(parameters: Float64Array, into?: Float64Array, rows?: Int32Array): Float64Array {
    const tf = this.#tf;
    const slopes: [Span, Tensor][] = [];
    const values = tf.tidy(() => {
      const [x, u] = this.#data.map((all) => (rows ? tf.gather(all, tf.tensor1d(rows, "int32")) : all));
      const passed = this.#forward(parameters, x);
      const residual = tf.sub(passed[passed.length - 1].operands.h, u);
      if (into) slopes.push(...this.#backward(passed, x, tf.mul(residual, 2 / residual.size)));
      const results = [...slopes.map(([, slope]) => slope), tf.mean(tf.square(residual), 0)];
      return tf.concat(results.map((result) => tf.reshape(result, [-1]))).dataSync();
    });
    let at = 0;
    for (const [{ start, count }] of slopes) {
      into?.set(values.subarray(at, at + count), start);
      at += count;
    }
    return Float64Array.from(values.subarray(at));
  }

  #forward(parameters: Float64Array, x: Tensor): Passed[] {
    const tf = this.#tf;
    const read = ({ start, count }: Span, cols = count) =>
      tf.tensor(Float32Array.from(parameters.subarray(start, start + count)), [count / cols, cols]);
    const passed: Passed[] = [];
    for (const link of this.#links) {
      const previous = passed.at(-1)?.operands.h ?? x;
      const weights = link.weights && read(link.weights, link.width);
      let z = weights ? tf.matMul(previous, weights) : previous;
      if (link.inputWeights) z = tf.add(z, tf.matMul(x, read(link.inputWeights, link.width)));
      const own = Object.entries(link.parameters).map(([name, span]) => [name, read(span)]);
      const operands = { ...Object.fromEntries(own), z };
      passed.push({ link, previous, weights, operands: { ...operands, h: evaluator(tf, operands)(link.value) } });
    }
    return passed;
  }

  /** @param g ∂loss/∂h of the last link. */
  *#backward(passed: readonly Passed[], x: Tensor, g: Tensor): Generator<[Span, Tensor]> {
    const tf = this.#tf;
    for (const { link, previous, weights, operands } of passed.toReversed()) {
      const evaluate = evaluator(tf, { ...operands, g });
      const adjoint = (name: string) => tf.broadcastTo(evaluate(link.adjoints[name]), g.shape);
      for (const [name, span] of Object.entries(link.parameters)) {
        yield [span, tf.sum(adjoint(name), span.count === 1 ? undefined : 0)];
      }
      const slope = adjoint("z");
      if (link.inputWeights) yield [link.inputWeights, tf.matMul(x, slope, true)];
      if (link.weights) yield [link.weights, tf.matMul(previous, slope, true)];
      g = weights && previous !== x ? tf.matMul(slope, weights, false, true) : slope;
    }
  }

  [Symbol.dispose](): void {
    for (const tensor of this.#data) tensor.dispose();
  }
}
