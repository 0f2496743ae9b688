import { type Matrix, matrix, Scope, type Tensor, takeRows } from "@swimlab/core-tensor";
import type { CpuBackend } from "@swimlab/cpu-backends";
import { div, mul, variable } from "@swimlab/formula";
import { coveredRows, patchTree, type Ramp, rampProduct, rampsOf } from "./blend.ts";
import type { BlendLayer, Layer } from "./graph.ts";
import { type Derivative, withLowerOrders } from "./jet.ts";
import { inputJet, jetMap, jetOperands, jetVariable } from "./jet-formula.ts";
import { LayerStack } from "./layer-stack.ts";
import { outputWidth } from "./size.ts";

/** Gives one tensor for each derivative, owned by the scope. `points` is `x` on the backend. */
export type Chain = (x: Matrix, points: Tensor, derivatives: readonly Derivative[], scope: Scope) => Tensor[];

/**
 * Any list of layers on a CPU backend, in standardised units.
 * @param owner Takes the layers' tensors.
 */
export function chainOf(backend: CpuBackend, owner: Scope, layers: readonly Layer[], inputs: number): Chain {
  // A blend reads the inputs, so nothing before the last one has any effect.
  const last = layers.findLast((layer) => layer.kind === "blend");
  const after = layers.slice(last ? layers.lastIndexOf(last) : 0).filter((layer) => layer.kind !== "blend");
  const blend = last && blendOf(backend, owner, last, inputs);
  const stack = owner.own(new LayerStack(backend, after));
  const width = outputWidth(layers, inputs);
  return (x, points, derivatives, scope) => {
    const into = derivatives.map(() => scope.own(backend.empty(x.rows, width)));
    stack.forward(points, into, derivatives, blend?.(x, withLowerOrders(derivatives), scope));
    return into;
  };
}

/** Σ w f / Σ w over the patches, each evaluated only where its weight w is not zero. */
function blendOf(backend: CpuBackend, owner: Scope, layer: BlendLayer, inputs: number) {
  const tree = patchTree(layer.patches);
  const width = outputWidth([layer], inputs);
  const [f, w] = ["f", "w"].map(jetVariable);
  const [writeProduct, writeQuotient] = [mul(w, f), div(f, w)].map((formula) => jetMap(backend, formula));
  const weightOf = patchWeights(backend, inputs);
  const patches = layer.patches.map((patch) => ({
    chain: chainOf(backend, owner, patch.layers, inputs),
    writeWeight: weightOf(rampsOf(patch)),
  }));
  // A weight is kept as one more column beside the values.
  const split = (joined: readonly Tensor[]) => ({
    f: joined.map((tensor) => tensor.sliceColumns(0, width)),
    w: joined.map((tensor) => tensor.sliceColumns(width)),
  });

  /** The jet of [w f, w] for one patch. */
  function weigh({ chain, writeWeight }: (typeof patches)[0], x: Matrix, needed: readonly Derivative[]): Matrix[] {
    using scope = new Scope();
    const points = scope.own(backend.upload(x));
    const joined = needed.map(() => scope.own(backend.empty(x.rows, width + 1)));
    const { f: weighted, w } = split(joined);
    writeWeight(points, needed, w);
    writeProduct(jetOperands({ f: chain(x, points, needed, scope), w }, needed), needed, weighted);
    return joined.map((tensor) => backend.read(tensor));
  }

  return (x: Matrix, needed: readonly Derivative[], scope: Scope): Tensor[] => {
    const sums = needed.map(() => matrix(x.rows, width + 1));
    for (const [patch, rows] of coveredRows(tree, x)) {
      for (const [i, part] of weigh(patches[patch], takeRows(x, rows), needed).entries())
        addToRows(sums[i], rows, part);
    }
    const into = needed.map(() => scope.own(backend.empty(x.rows, width)));
    writeQuotient(jetOperands(split(sums.map((sum) => scope.own(backend.upload(sum)))), needed), needed, into);
    return into;
  };
}

/** Gives each patch a function that writes its weight's jet. Those with faces in the same inputs share a kernel. */
function patchWeights(backend: CpuBackend, inputs: number) {
  const columns = Array.from({ length: inputs }, (_, j) => jetVariable(`x${j}`));
  const shared = new Map<string, ReturnType<typeof jetMap>>();
  return (ramps: readonly Ramp[]) => {
    const named = ramps.map(({ input }, k) => ({
      input,
      slope: variable(`slope${k}`),
      offset: variable(`offset${k}`),
    }));
    const key = ramps.map(({ input }) => input).join();
    const write = shared.get(key) ?? jetMap(backend, rampProduct(named, columns));
    shared.set(key, write);
    const constants = Object.assign({}, ...ramps.map((r, k) => ({ [`slope${k}`]: r.slope, [`offset${k}`]: r.offset })));
    return (points: Tensor, needed: readonly Derivative[], into: readonly Tensor[]) => {
      const jets = Object.fromEntries(ramps.map(({ input }) => [`x${input}`, inputJet(points, input, needed)]));
      write(jetOperands(jets, needed, constants), needed, into);
    };
  };
}

function addToRows(sum: Matrix, rows: Int32Array, { cols, data }: Matrix): void {
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < cols; j++) sum.data[rows[i] * cols + j] += data[i * cols + j];
  }
}
