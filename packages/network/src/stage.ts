import { type Assignment, type Backend, Scope, type Tensor, transpose } from "@swimlab/core-tensor";
import { add, constant, type Expr, formula, mul, parseFormula, substitute, variable } from "@swimlab/formula";
import type { ActivationLayer, AffineLayer } from "./graph.ts";
import { chainRule, type Derivative, jetName, keyOf, withLowerOrders } from "./jet.ts";

/** Tensors by `keyOf` their derivative. One that is zero is absent; one that is the same at all points has one row. */
export type Jet = ReadonlyMap<string, Tensor>;

/** An affine map with this few columns in or out is written into the formula, where a product would be slower. */
export const FUSED_COLUMNS = 4;

export interface StageLayers {
  readonly affine?: AffineLayer;
  readonly activation?: ActivationLayer;
  /** Has at most `FUSED_COLUMNS` outputs and no input weights. */
  readonly readout?: AffineLayer;
}

/** An affine map, an activation and a narrow readout, evaluated in one pass so that the neurons' values are never stored. */
export class Stage implements Disposable {
  readonly #backend: Backend;
  readonly #scope = new Scope();
  readonly #activation: Expr;
  readonly #input?: number;
  readonly #constants: Record<string, Tensor> = {};
  /** The weights on the previous layer and on the inputs. */
  readonly #weights: readonly (Tensor | undefined)[];
  readonly #readoutBias?: Tensor;
  readonly #plans = new Map<string, Expr[][]>();

  constructor(backend: Backend, { affine, activation, readout }: StageLayers) {
    const upload: Backend["upload"] = (values) => this.#scope.own(backend.upload(values));
    const parameters = Object.entries(activation?.parameters ?? {});
    const names = parameters.map(([name]) => name);
    this.#backend = backend;
    this.#input = activation?.input;
    this.#activation = substitute(parseFormula(activation?.formula ?? "z", ["z", "x", ...names]), {
      x: variable(jetName("x", [])),
      ...Object.fromEntries(names.map((name, i) => [name, variable(`p${i}`)])),
      z: variable(jetName("z", [])),
    });
    for (const [i, [, values]] of parameters.entries()) this.#constants[`p${i}`] = upload(values);
    this.#weights = [affine?.weights, affine?.inputWeights].map((weights) => weights && upload(weights));
    for (const [source, weights] of this.#weights.entries()) {
      if (weights && weights.rows <= FUSED_COLUMNS) this.#nameRows(`w${source}.`, weights);
    }
    if (affine) this.#constants.bias = upload(affine.bias);
    if (readout) {
      this.#nameRows("c", upload(transpose(readout.weights)));
      this.#readoutBias = upload(readout.bias);
    }
  }

  /** Writes each of the derivatives into the tensor at its position in `into`. */
  apply(previous: Jet, inputs: Jet, derivatives: readonly Derivative[], into: readonly Tensor[]): void {
    const backend = this.#backend;
    using scope = new Scope();
    const operands = { ...this.#constants };
    if (this.#input !== undefined) operands.x = (inputs.get("") as Tensor).sliceColumns(this.#input, 1);
    const z = withLowerOrders(derivatives).map((by) => {
      const terms = [previous, inputs].flatMap((jet, source) =>
        this.#terms(jet.get(keyOf(by)), source, by, operands, scope),
      );
      return [by, terms] as const;
    });

    // Which terms exist depends only on the derivatives asked for.
    const planKey = derivatives.map(keyOf).join(" ");
    if (!this.#plans.has(planKey)) this.#plans.set(planKey, this.#plan(z, derivatives));
    const plan = this.#plans.get(planKey) as Expr[][];
    const bias = this.#readoutBias;
    if (!bias) {
      backend.map(operands, ...plan.map(([value], i): Assignment => [into[i], value]));
      return;
    }
    for (const [i, by] of derivatives.entries())
      backend.map({ bias: by.length === 0 ? bias : 0 }, [into[i], formula`bias`]);
    backend.map(
      operands,
      ...plan.flatMap((outputs, i) => outputs.map((term, j): Assignment => [into[i].sliceColumns(j, 1), term, "add"])),
    );
  }

  /** Adds the operands of one source's part of z, and returns the names that multiply in each of its terms. */
  #terms(
    values: Tensor | undefined,
    source: number,
    by: Derivative,
    operands: Record<string, Tensor>,
    scope: Scope,
  ): string[][] {
    const weights = this.#weights[source];
    const name = `h${source}/${keyOf(by)}/`;
    if (!values || (!weights && source > 0)) return [];
    if (weights && weights.rows <= FUSED_COLUMNS) {
      return Array.from({ length: weights.rows }, (_, i) => {
        operands[name + i] = values.sliceColumns(i, 1);
        return [name + i, `w${source}.${i}`];
      });
    }
    operands[name] = weights ? scope.own(this.#backend.empty(values.rows, weights.cols)) : values;
    if (weights) this.#backend.multiply(operands[name], values, weights);
    return [[name]];
  }

  /** For each derivative, the formula of the neurons or of each output's summands. */
  #plan(z: (readonly [Derivative, string[][]])[], derivatives: readonly Derivative[]): Expr[][] {
    const bindings = z.map(([by, terms]) => {
      const bias = by.length === 0 && this.#constants.bias ? variable("bias") : 0;
      return [jetName("z", by), add(...terms.map((factors) => mul(...factors.map(variable))), bias)];
    });
    for (const [by] of z) {
      bindings.push([
        jetName("x", by),
        by.length === 0 ? variable("x") : constant(Number(keyOf(by) === `${this.#input}`)),
      ]);
    }
    return derivatives.map((by) => {
      const neurons = substitute(chainRule(this.#activation, by), Object.fromEntries(bindings));
      if (!this.#readoutBias) return [neurons];
      return Array.from({ length: this.#readoutBias.cols }, (_, j) => mul(neurons, variable(`c${j}`)));
    });
  }

  #nameRows(prefix: string, tensor: Tensor): void {
    for (let i = 0; i < tensor.rows; i++) this.#constants[prefix + i] = tensor.sliceRows(i, 1);
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}
