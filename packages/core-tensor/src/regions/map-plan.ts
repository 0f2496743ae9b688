import { type Expr, folder, variablesOf } from "@swimlab/formula";
import type { Assignment, Operands, Tensor } from "../backend.ts";
import type { Shape } from "../matrix.ts";
import { LruCache } from "./lru-cache.ts";
import { regionOf } from "./tensor.ts";

/** Formulas whose ids are remembered: several for each kernel that a backend keeps. */
export const MAX_FORMULAS = 16_384;

interface FormulaSummary {
  /** Shared only by formulas that are written alike. One that is met again after many others gets a new id. */
  readonly id: number;
  readonly variables: readonly string[];
  /** Its operations, variables and constants. */
  readonly size: number;
}

const byTree = new WeakMap<Expr, FormulaSummary>();
const byText = new LruCache<FormulaSummary>(MAX_FORMULAS);
let nextId = 0;

export function summaryOf(formula: Expr): FormulaSummary {
  let summary = byTree.get(formula);
  if (!summary) {
    const nodes: unknown[] = [];
    const constant = (value: number) => (Object.is(value, -0) ? "-0" : String(value));
    folder<number>((node, args) =>
      nodes.push(node.op === "const" ? constant(node.value) : "args" in node ? [node.op, args] : node),
    )(formula);
    const summarise = () => ({ id: nextId++, variables: variablesOf(formula), size: nodes.length });
    summary = byText.get(JSON.stringify(nodes), summarise);
    byTree.set(formula, summary);
  }
  return summary;
}

/** The shape to which all tensors broadcast. Throws if one has been disposed of, before a map has any effect. */
function commonShape(tensors: readonly Tensor[]): Shape {
  let [rows, cols] = [1, 1];
  for (const each of tensors) {
    const tensor = regionOf(each);
    if (rows === 1) rows = tensor.rows;
    if (cols === 1) cols = tensor.cols;
    if ((tensor.rows !== 1 && tensor.rows !== rows) || (tensor.cols !== 1 && tensor.cols !== cols)) {
      throw new RangeError(`${tensor.rows} × ${tensor.cols} does not broadcast to ${rows} × ${cols}`);
    }
    if (tensor.precision !== tensors[0].precision) throw new TypeError("the tensors of a map must have one precision");
  }
  return { rows, cols };
}

export type MapPlan = ReturnType<typeof planMap>;

/** What a call of `Backend.map` reads and writes. `names` and `values` are the operands that its formulas use. */
export function planMap(operands: Operands, assignments: readonly Assignment[]) {
  const formulas = assignments.map(([, formula]) => summaryOf(formula));
  // A plain loop, since `flatMap` and a set add a tenth to a small map's time.
  const names: string[] = [];
  for (const { variables } of formulas) for (const name of variables) if (!names.includes(name)) names.push(name);
  const values = names.map((name) => {
    if (!Object.hasOwn(operands, name)) throw new ReferenceError(`the formula reads "${name}", which is no operand`);
    return operands[name];
  });
  const targets = assignments.map(([into]) => into);
  // Operands that no formula reads still count: a sum of ones depends on the shape.
  const tensors = [...targets, ...Object.values(operands).filter((value) => typeof value !== "number")];
  const shape = commonShape(tensors);
  return { formulas, names, values, targets, shape };
}
