import { type Assignment, type Backend, type Matrix, type Scope, type Tensor, transpose } from "@swimlab/core-tensor";
import { LruCache } from "@swimlab/core-tensor/regions";
import type { Expr } from "@swimlab/formula";
import { formula, mul, parseFormula, substitute, variable } from "@swimlab/formula";
import type { ActivationLayer, AffineLayer, RadialLayer } from "./graph.ts";
import type { Derivative } from "./jet.ts";
import { differentiator, inputJet, jetOperands, jetVariable } from "./jet-formula.ts";
import { identity, namedRows, type Pass, squaredDistances, weightedSums } from "./pre-activation.ts";

export interface StageLayers {
  /** What gives the neurons their z. Without it, z is what the stage before put out. */
  readonly entry?: AffineLayer | RadialLayer;
  readonly activation?: Omit<ActivationLayer, "kind">;
  /** Has at most `FUSED_COLUMNS` outputs and no input weights. */
  readonly readout?: AffineLayer;
}

/** Writes each of the derivatives into the tensor at its position in `into`. */
export type Stage = (pass: Pass, derivatives: readonly Derivative[], into: readonly Tensor[]) => void;

/** Learning a kernel builds thousands of stages from a few formulas, which are parsed once. The limit is generous. */
const formulas = new LruCache<Expr>(256);

/** An activation applied to z. Its parameters are renamed, so that none can take the name of another operand. */
const neuronFormula = (text: string, names: readonly string[], z: Expr): Expr =>
  formulas.get(JSON.stringify([text, names, z]), () => {
    const renamed = Object.fromEntries(names.map((name, i) => [name, variable(`p${i}`)]));
    return substitute(parseFormula(text, ["z", "x", ...names]), { x: jetVariable("x"), ...renamed, z });
  });

/**
 * Neurons and a narrow readout as one kernel, so that the neurons' values are never stored.
 * @param owner Takes the stage's tensors.
 */
export function fuse(backend: Backend, owner: Scope, { entry, activation, readout }: StageLayers): Stage {
  const keep = (values: Matrix) => owner.own(backend.upload(values));
  const argument = !entry
    ? identity
    : entry.kind === "affine"
      ? weightedSums(backend, keep, entry)
      : squaredDistances(backend, keep, entry);
  const { formula: text = "z", parameters = {}, input } = activation ?? {};
  const names = Object.keys(parameters);
  const neurons = neuronFormula(text, names, argument.z);
  const constants = {
    ...argument.constants,
    ...Object.fromEntries(names.map((name, i) => [`p${i}`, keep(parameters[name])])),
    ...(readout && namedRows("readout", keep(transpose(readout.weights)))),
  };
  const bias = readout && keep(readout.bias);
  const terms = bias ? Array.from({ length: bias.cols }, (_, j) => mul(neurons, variable(`readout${j}`))) : [neurons];
  const outputs = terms.map(differentiator);

  return (pass, derivatives, into) => {
    const x = input === undefined ? [] : inputJet(pass.inputs[0] as Tensor, input, pass.needed);
    const operands = jetOperands({ ...argument.jets(pass), x }, pass.needed, constants);
    const assignments = derivatives.flatMap((by, i): Assignment[] => {
      if (!bias) return [[into[i], outputs[0](by, operands)]];
      backend.map({ bias: by.length === 0 ? bias : 0 }, [into[i], formula`bias`]);
      return outputs.map((term, j) => [into[i].sliceColumns(j, 1), term(by, operands), "add"]);
    });
    backend.map(operands, ...assignments);
  };
}
