// Formulas of jets on a backend: forward-mode differentiation, done symbolically before a kernel is compiled.
import type { Assignment, Backend, Operands, Tensor } from "@swimlab/core-tensor";
import { type Expr, substitute, variable, variablesOf } from "@swimlab/formula";
import { chainRule, type Derivative, jetName, keyOf } from "./jet.ts";

/**
 * One entry for each derivative in a list from `withLowerOrders`. It is absent where that derivative is zero, and has
 * one row where it is the same at all points.
 */
export type Jet<Entry = Tensor> = readonly (Entry | undefined)[];

export type Jets = Readonly<Record<string, Jet<Tensor | number>>>;

/** How a formula reads a quantity that depends on the inputs. */
export const jetVariable = (quantity: string): Expr => variable(jetName(quantity, []));

/** The jet of one column of the inputs `x`. */
export const inputJet = (x: Tensor, input: number, needed: readonly Derivative[]): Jet<Tensor | number> =>
  needed.map((by) => (by.length === 0 ? x.sliceColumns(input, 1) : keyOf(by) === `${input}` ? 1 : undefined));

/** The constants, and each entry of the jets under the name by which a differentiated formula reads it. */
export function jetOperands(jets: Jets, needed: readonly Derivative[], constants?: Operands): Operands {
  const operands = { ...constants };
  for (const quantity in jets) {
    for (const [i, entry] of jets[quantity].entries()) {
      if (entry !== undefined) operands[jetName(quantity, needed[i])] = entry;
    }
  }
  return operands;
}

/** Gives a formula's derivatives, without the terms whose operand is absent. Each is derived once and then kept. */
export function differentiator(formula: Expr): (by: Derivative, operands: Operands) => Expr {
  const known = new Map([["", formula]]);
  return function differentiate(by, operands) {
    let result = known.get(keyOf(by));
    if (!result) {
      const full = chainRule(differentiate(by.slice(0, -1), operands), by.slice(-1));
      const absent = variablesOf(full).filter((name) => !(name in operands));
      result = substitute(full, Object.fromEntries(absent.map((name) => [name, 0])));
      known.set(keyOf(by), result);
    }
    return result;
  };
}

/** Gives a function that writes each derivative of the formula into the tensor at its position in `into`. */
export function jetMap(backend: Backend, formula: Expr) {
  const differentiate = differentiator(formula);
  return (operands: Operands, derivatives: readonly Derivative[], into: readonly Tensor[]): void =>
    backend.map(operands, ...derivatives.map((by, i): Assignment => [into[i], differentiate(by, operands)]));
}
