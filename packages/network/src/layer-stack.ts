import { type Backend, Scope, type Tensor, tabulate } from "@swimlab/core-tensor";
import type { StackLayer } from "./graph.ts";
import { type Derivative, withLowerOrders } from "./jet.ts";
import type { Jet } from "./jet-formula.ts";
import { FUSED_COLUMNS } from "./pre-activation.ts";
import { widthOf } from "./size.ts";
import { fuse, type Stage, type StageLayers } from "./stage.ts";

/** The list of derivatives that asks for the values alone. */
export const VALUE: readonly Derivative[] = [[]];

/** Groups the layers into stages. No layers at all are one stage that copies. */
function stagesOf(layers: readonly StackLayer[]): StageLayers[] {
  const rest = [...layers];
  const take = <K extends StackLayer["kind"]>(kind: K) =>
    (rest[0]?.kind === kind ? rest.shift() : undefined) as Extract<StackLayer, { kind: K }> | undefined;
  const stages: StageLayers[] = [];
  do {
    const radial = take("radial");
    const [entry, activation] = radial ? [radial, radial] : [take("affine"), take("activation")];
    const [next] = rest;
    const narrow = next?.kind === "affine" && next.weights.cols <= FUSED_COLUMNS && !next.inputWeights;
    stages.push({ entry, activation, readout: narrow ? take("affine") : undefined });
  } while (rest.length > 0);
  return stages;
}

/** Layers that follow one another, held on a backend. */
export class LayerStack implements Disposable {
  readonly #backend: Backend;
  readonly #scope = new Scope();
  /** A stage without a width keeps that of what it reads. */
  readonly #stages: readonly { apply: Stage; width?: number }[];

  constructor(backend: Backend, layers: readonly StackLayer[]) {
    this.#backend = backend;
    this.#stages = stagesOf(layers).map((parts) => {
      const last = parts.readout ?? parts.entry;
      return { apply: fuse(backend, this.#scope, parts), width: last && widthOf(last) };
    });
  }

  /**
   * Writes the last layer's values, or each of their derivatives, at the points `x` into the tensors of `into`.
   * @param start What the first layer reads, if not the inputs.
   */
  forward(x: Tensor, into: readonly Tensor[], derivatives = VALUE, start?: Jet): void {
    const backend = this.#backend;
    using whole = new Scope();
    const needed = withLowerOrders(derivatives);
    const unitRow = (input: number) => whole.own(backend.upload(tabulate(1, x.cols, (_, j) => Number(j === input))));
    const inputs = needed.map((by) => (by.length === 0 ? x : by.length === 1 ? unitRow(by[0]) : undefined));

    // Only the layer in hand and the one before it are kept.
    using scope = new Scope();
    let previous = start ?? inputs;
    for (const { apply, width = (previous[0] as Tensor).cols } of this.#stages.slice(0, -1)) {
      const next = needed.map(() => backend.empty(x.rows, width));
      apply({ needed, previous, inputs, scope }, needed, next);
      scope[Symbol.dispose]();
      previous = next.map((tensor) => scope.own(tensor));
    }
    this.#stages[this.#stages.length - 1].apply({ needed, previous, inputs, scope }, derivatives, into);
  }

  [Symbol.dispose](): void {
    this.#scope[Symbol.dispose]();
  }
}
