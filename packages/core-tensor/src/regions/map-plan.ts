import { type Expr, folder, variablesOf } from "@swimlab/formula";
import type { Assignment, Operands } from "../backend.ts";
import type { Shape } from "../matrix.ts";
import type { Region } from "./region.ts";
import { regionOf } from "./tensor.ts";

interface FormulaFacts {
  /** Equal for formulas that are written alike. */
  readonly id: number;
  readonly variables: readonly string[];
  readonly size: number;
}

const facts = new WeakMap<Expr, FormulaFacts>();
const ids = new Map<string, number>();

export function factsOf(formula: Expr): FormulaFacts {
  let known = facts.get(formula);
  if (!known) {
    const nodes: unknown[] = [];
    folder<number>((node, args) =>
      nodes.push(node.op === "const" ? String(node.value) : "args" in node ? [node.op, args] : node),
    )(formula);
    const text = JSON.stringify(nodes);
    if (!ids.has(text)) ids.set(text, ids.size);
    known = { id: ids.get(text) as number, variables: variablesOf(formula), size: nodes.length };
    facts.set(formula, known);
  }
  return known;
}

/** The shape to which all tensors broadcast. */
function commonShape(tensors: readonly Region[]): Shape {
  let [rows, cols] = [1, 1];
  for (const tensor of tensors) {
    if (rows === 1) rows = tensor.rows;
    if (cols === 1) cols = tensor.cols;
    if ((tensor.rows !== 1 && tensor.rows !== rows) || (tensor.cols !== 1 && tensor.cols !== cols)) {
      throw new RangeError(`${tensor.rows} × ${tensor.cols} does not broadcast to ${rows} × ${cols}`);
    }
    if (tensor.precision !== tensors[0].precision) throw new TypeError("the tensors of a map must have one precision");
  }
  return { rows, cols };
}

/** What a call of `Backend.map` reads and writes. `names` and `values` are the operands that its formulas use. */
export function planMap(operands: Operands, assignments: readonly Assignment[]) {
  const formulas = assignments.map(([, formula]) => factsOf(formula));
  const names =
    formulas.length === 1 ? formulas[0].variables : [...new Set(formulas.flatMap(({ variables }) => variables))];
  const values = names.map((name) => {
    if (!Object.hasOwn(operands, name)) throw new ReferenceError(`the formula reads "${name}", which is no operand`);
    return operands[name];
  });
  const targets = assignments.map(([into]) => into);
  // Operands that no formula reads still count: a sum of ones depends on the shape.
  const tensors = [...targets, ...Object.values(operands).filter((value) => typeof value !== "number")];
  const shape = commonShape(tensors.map(regionOf));
  return { formulas, names, values, targets, shape };
}
