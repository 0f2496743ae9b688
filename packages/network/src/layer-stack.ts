import { type Backend, Scope, type Tensor, tabulate } from "@swimlab/core-tensor";
import type { ActivationLayer, AffineLayer } from "./graph.ts";
import { type Derivative, keyOf, withLowerOrders } from "./jet.ts";
import { FUSED_COLUMNS, type Jet, Stage, type StageLayers } from "./stage.ts";

export type DenseLayer = AffineLayer | ActivationLayer;

const VALUE: readonly Derivative[] = [[]];

/** Groups the layers into stages. No layers at all are one stage that copies. */
function stagesOf(layers: readonly DenseLayer[]): StageLayers[] {
  const rest = [...layers];
  const take = <K extends DenseLayer["kind"]>(kind: K) =>
    (rest[0]?.kind === kind ? rest.shift() : undefined) as Extract<DenseLayer, { kind: K }> | undefined;
  const stages: StageLayers[] = [];
  do {
    const [affine, activation] = [take("affine"), take("activation")];
    const [next] = rest;
    const narrow =
      rest.length === 1 && next.kind === "affine" && next.weights.cols <= FUSED_COLUMNS && !next.inputWeights;
    stages.push({ affine, activation, readout: narrow ? take("affine") : undefined });
  } while (rest.length > 0);
  return stages;
}

/** Affine maps and activations, held on a backend. */
export class LayerStack implements Disposable {
  readonly #backend: Backend;
  readonly #stages: readonly { stage: Stage; width?: number }[];

  constructor(backend: Backend, layers: readonly DenseLayer[]) {
    this.#backend = backend;
    this.#stages = stagesOf(layers).map((parts) => ({
      stage: new Stage(backend, parts),
      width: parts.affine?.weights.cols,
    }));
  }

  /**
   * Writes the last layer's values, or each of their derivatives, at the points `x` into the tensors of `into`.
   * @param start What the first layer reads, if not the inputs.
   */
  forward(x: Tensor, into: readonly Tensor[], derivatives = VALUE, start?: Jet): void {
    const backend = this.#backend;
    using scope = new Scope();
    const needed = withLowerOrders(derivatives);
    const inputs = new Map([["", x]]);
    for (const by of needed.filter(({ length }) => length === 1)) {
      inputs.set(keyOf(by), scope.own(backend.upload(tabulate(1, x.cols, (_, j) => (j === by[0] ? 1 : 0)))));
    }

    // Only the layer in hand and the one before it are kept.
    using held = new Scope();
    let jet: Jet = start ?? inputs;
    for (const { stage, width = (jet.get("") as Tensor).cols } of this.#stages.slice(0, -1)) {
      const next = needed.map(() => backend.empty(x.rows, width));
      stage.apply(jet, inputs, needed, next);
      held[Symbol.dispose]();
      jet = new Map(needed.map((by, i) => [keyOf(by), held.own(next[i])]));
    }
    this.#stages[this.#stages.length - 1].stage.apply(jet, inputs, derivatives, into);
  }

  [Symbol.dispose](): void {
    for (const { stage } of this.#stages) stage[Symbol.dispose]();
  }
}
