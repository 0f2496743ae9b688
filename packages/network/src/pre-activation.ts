// The argument z of a layer's neurons, as a formula that is fused into their activation's kernel.
import {
  type Backend,
  type Matrix,
  matrix,
  type Operands,
  product,
  range,
  type Scope,
  type Tensor,
  transpose,
} from "@swimlab/core-tensor";
import { add, type Expr, formula, mul, square, sub, variable } from "@swimlab/formula";
import type { AffineLayer, RadialLayer } from "./graph.ts";
import type { Derivative } from "./jet.ts";
import { type Jet, type Jets, jetMap, jetOperands, jetVariable } from "./jet-formula.ts";

/** A sum over this few columns is written into the formula, where a matrix product would be slower. */
export const FUSED_COLUMNS = 4;

/** One block of points on its way through the layers. */
export interface Pass {
  /** The derivatives that the jets hold. */
  readonly needed: readonly Derivative[];
  /** What the layer before put out. */
  readonly previous: Jet;
  readonly inputs: Jet;
  /** Owns what one stage computes on the way. */
  readonly scope: Scope;
}

export interface PreActivation {
  /** In the constants and the jets. */
  readonly z: Expr;
  readonly constants: Operands;
  jets(pass: Pass): Jets;
}

/** Puts a matrix on the backend for as long as the stage lives. */
type Keep = (values: Matrix) => Tensor;

export const identity: PreActivation = {
  z: jetVariable("h"),
  constants: {},
  jets: ({ previous }) => ({ h: previous }),
};

const indices = (count: number) => [...range(count)];

/** Each row as an operand: `name0`, `name1` and so on. */
export const namedRows = (name: string, tensor: Tensor): Operands =>
  Object.fromEntries(indices(tensor.rows).map((i) => [name + i, tensor.sliceRows(i, 1)]));

function namedColumns(name: string, jet: Jet, count: number): Jets {
  const columns: Record<string, Jet> = {};
  for (let j = 0; j < count; j++) columns[name + j] = jet.map((entry) => entry?.sliceColumns(j, 1));
  return columns;
}

const times = (backend: Backend, jet: Jet, weights: Tensor, scope: Scope): Jet =>
  jet.map((entry) => {
    if (!entry) return undefined;
    const out = scope.own(backend.empty(entry.rows, weights.cols));
    backend.multiply(out, entry, weights);
    return out;
  });

/** z = source · weights */
function linear(backend: Backend, source: "previous" | "inputs", weights: Tensor): PreActivation {
  if (weights.rows > FUSED_COLUMNS) {
    const jets = (pass: Pass) => ({ [source]: times(backend, pass[source], weights, pass.scope) });
    return { z: jetVariable(source), constants: {}, jets };
  }
  return {
    z: add(...indices(weights.rows).map((i) => mul(jetVariable(source + i), variable(`${source}Weight${i}`)))),
    constants: namedRows(`${source}Weight`, weights),
    jets: (pass) => namedColumns(source, pass[source], weights.rows),
  };
}

export function weightedSums(backend: Backend, keep: Keep, layer: AffineLayer): PreActivation {
  const first = linear(backend, "previous", keep(layer.weights));
  const second = layer.inputWeights && linear(backend, "inputs", keep(layer.inputWeights));
  return {
    z: add(first.z, second?.z ?? 0, variable("bias")),
    constants: { ...first.constants, ...second?.constants, bias: keep(layer.bias) },
    jets: (pass) => ({ ...first.jets(pass), ...second?.jets(pass) }),
  };
}

/**
 * A radial layer's centres c = (centre − origin) · metric, one in each column, and each ‖c‖². The origin is their mean:
 * an interpolant's huge weights amplify the rounding of a distance, which must not grow with the distance from 0.
 */
export function embeddedCentres({ centres, metric }: Pick<RadialLayer, "centres" | "metric">) {
  const { rows, cols, data } = centres;
  const origin = product(matrix(1, rows, new Float64Array(rows).fill(1 / rows)), centres);
  const centred = matrix(cols, rows);
  for (let n = 0; n < rows; n++) {
    for (let j = 0; j < cols; j++) centred.data[j * rows + n] = data[n * cols + j] - origin.data[j];
  }
  const [c, norms] = [product(transpose(metric), centred), matrix(1, rows)];
  for (let at = 0; at < c.data.length; at++) norms.data[at % rows] += c.data[at] ** 2;
  return { origin, centres: c, norms };
}

/** z = ‖y − c‖², where y = (h − origin) · metric. */
export function squaredDistances(backend: Backend, keep: Keep, layer: RadialLayer): PreActivation {
  const { cols } = layer.metric;
  const embedded = embeddedCentres(layer);
  const [origin, centres, metric] = [embedded.origin, embedded.centres, layer.metric].map(keep);
  function embed({ previous, scope }: Pass): Jet {
    const h = previous[0] as Tensor;
    const centred = scope.own(backend.empty(h.rows, cols));
    backend.map({ h, origin }, [centred, formula`h - origin`]);
    return times(backend, previous.with(0, centred), metric, scope);
  }
  if (cols <= FUSED_COLUMNS) {
    return {
      z: add(...indices(cols).map((k) => square(sub(jetVariable(`y${k}`), variable(`centre${k}`))))),
      constants: namedRows("centre", centres),
      jets: (pass) => namedColumns("y", embed(pass), cols),
    };
  }

  // ‖y‖² − 2 y · c + ‖c‖², so that a matrix product does the work.
  const writeNorm = jetMap(backend, square(jetVariable("y")));
  return {
    z: add(jetVariable("norm"), mul(-2, jetVariable("cross")), variable("centreNorm")),
    constants: { centreNorm: keep(embedded.norms) },
    jets(pass) {
      const { needed, scope } = pass;
      const y = embed(pass);
      const norm = needed.map(() => scope.own(backend.empty((y[0] as Tensor).rows, 1)));
      writeNorm(jetOperands({ y }, needed), needed, norm);
      return { norm, cross: times(backend, y, centres, scope) };
    },
  };
}
