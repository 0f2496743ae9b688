import { type Assignment, type Matrix, matrix, Scope, type Tensor, takeRows } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { derivative, div, type Expr, mul, variable } from "@swimlab/formula";
import { coveredRows, type PatchTree, patchTree, type Ramp, rampProduct, rampsOf } from "./blend.ts";
import type { BlendLayer, Layer } from "./graph.ts";
import { chainRule, type Derivative, jetName, keyOf, withLowerOrders } from "./jet.ts";
import { type DenseLayer, LayerStack } from "./layer-stack.ts";
import { outputWidth } from "./size.ts";
import type { Jet } from "./stage.ts";

/** Any list of layers on a CPU backend, in standardised units. */
export class Chain implements Disposable {
  readonly width: number;
  readonly #backend: CpuBackend;
  readonly #blend?: Blend;
  readonly #stack: LayerStack;

  constructor(backend: CpuBackend, layers: readonly Layer[], inputs: number) {
    // A blend reads the inputs, so nothing before the last one has any effect.
    const last = layers.findLastIndex(({ kind }) => kind === "blend");
    this.width = outputWidth(layers, inputs);
    this.#backend = backend;
    this.#blend = last < 0 ? undefined : new Blend(backend, layers[last] as BlendLayer, inputs);
    this.#stack = new LayerStack(backend, layers.slice(last + 1) as DenseLayer[]);
  }

  /** One tensor for each derivative, owned by the scope. `points` is `x` on the backend. */
  forward(x: Matrix, points: Tensor, derivatives: readonly Derivative[], scope: Scope): Tensor[] {
    const into = derivatives.map(() => scope.own(this.#backend.empty(x.rows, this.width)));
    this.#stack.forward(points, into, derivatives, this.#blend?.forward(x, withLowerOrders(derivatives), scope));
    return into;
  }

  [Symbol.dispose](): void {
    this.#blend?.[Symbol.dispose]();
    this.#stack[Symbol.dispose]();
  }
}

const value = (quantity: string) => variable(jetName(quantity, []));
const named = (quantity: string, derivatives: readonly Derivative[], tensors: readonly Tensor[]) =>
  Object.fromEntries(derivatives.map((by, i) => [jetName(quantity, by), tensors[i]]));

/** Σ w f / Σ w over the patches, each evaluated only where its weight w is not zero. */
class Blend implements Disposable {
  readonly #backend: CpuBackend;
  readonly #tree: PatchTree;
  readonly #patches: readonly { chain: Chain; ramps: Ramp[] }[];
  readonly #formulas = new Map<string, { weighted: Expr[]; weight: Expr[] }>();

  constructor(backend: CpuBackend, { patches }: BlendLayer, inputs: number) {
    this.#backend = backend;
    this.#tree = patchTree(patches);
    this.#patches = patches.map((patch) => ({
      chain: new Chain(backend, patch.layers, inputs),
      ramps: rampsOf(patch),
    }));
  }

  /** @param derivatives Must hold all their lower orders. */
  forward(x: Matrix, derivatives: readonly Derivative[], scope: Scope): Jet {
    const backend = this.#backend;
    const { width } = this.#patches[0].chain;
    // For each derivative, that of Σ w f, and in a last column that of Σ w.
    const sums = derivatives.map(() => matrix(x.rows, width + 1));
    for (const [patch, rows] of coveredRows(this.#tree, x)) {
      for (const [i, part] of this.#weigh(patch, takeRows(x, rows), derivatives).entries())
        addToRows(sums[i], rows, part);
    }
    const totals = sums.map((sum) => scope.own(backend.upload(sum)));
    const operands = {
      ...named(
        "f",
        derivatives,
        totals.map((total) => total.sliceColumns(0, width)),
      ),
      ...named(
        "w",
        derivatives,
        totals.map((total) => total.sliceColumns(width)),
      ),
    };
    const into = derivatives.map(() => scope.own(backend.empty(x.rows, width)));
    backend.map(
      operands,
      ...derivatives.map((by, i): Assignment => [into[i], chainRule(div(value("f"), value("w")), by)]),
    );
    return new Map(derivatives.map((by, i) => [keyOf(by), into[i]]));
  }

  /** For each derivative, that of [w f, w] for one patch. */
  #weigh(patch: number, x: Matrix, derivatives: readonly Derivative[]): Matrix[] {
    const backend = this.#backend;
    const { chain, ramps } = this.#patches[patch];
    using scope = new Scope();
    const points = scope.own(backend.upload(x));
    const parts = derivatives.map(() => scope.own(backend.empty(x.rows, chain.width + 1)));
    const weights = parts.map((part) => part.sliceColumns(chain.width));
    const { weight, weighted } = this.#formulasFor(ramps, derivatives);

    const rampOperands = ramps.flatMap(({ input, slope, offset }, k) => [
      [`slope${k}`, slope],
      [`offset${k}`, offset],
      [`x${input}`, points.sliceColumns(input, 1)],
    ]);
    backend.map(Object.fromEntries(rampOperands), ...weights.map((into, i): Assignment => [into, weight[i]]));
    const operands = {
      ...named("f", derivatives, chain.forward(x, points, derivatives, scope)),
      ...named("w", derivatives, weights),
    };
    backend.map(operands, ...parts.map((part, i): Assignment => [part.sliceColumns(0, chain.width), weighted[i]]));
    return parts.map((part) => backend.read(part));
  }

  /** Patches with faces in the same inputs share their formulas, and so their kernels. */
  #formulasFor(ramps: readonly Ramp[], derivatives: readonly Derivative[]) {
    const key = `${ramps.map(({ input }) => input)} ${derivatives.map(keyOf).join(" ")}`;
    let formulas = this.#formulas.get(key);
    if (!formulas) {
      const symbolic = ramps.map(({ input }, k) => ({
        input,
        slope: variable(`slope${k}`),
        offset: variable(`offset${k}`),
      }));
      const weight = rampProduct(
        symbolic,
        Array.from(this.#tree.low, (_, i) => variable(`x${i}`)),
      );
      formulas = {
        weight: derivatives.map((by) => by.reduce((lower, input) => derivative(lower, `x${input}`), weight)),
        weighted: derivatives.map((by) => chainRule(mul(value("w"), value("f")), by)),
      };
      this.#formulas.set(key, formulas);
    }
    return formulas;
  }

  [Symbol.dispose](): void {
    for (const { chain } of this.#patches) chain[Symbol.dispose]();
  }
}

function addToRows(sum: Matrix, rows: Int32Array, { cols, data }: Matrix): void {
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < cols; j++) sum.data[rows[i] * cols + j] += data[i * cols + j];
  }
}
