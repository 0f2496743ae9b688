// A jet is a quantity together with some of its derivatives in the network's inputs.
import { constant, derivative, type Expr, variable } from "@swimlab/formula";

/** The inputs to differentiate by: `[]` is the value, `[0, 0, 1]` is ∂³/∂x₀²∂x₁. */
export type Derivative = readonly number[];

/** The same for all orderings of one derivative, and empty for the value. */
export const keyOf = (by: Derivative): string => (by.length < 2 ? by.join() : by.toSorted((a, b) => a - b).join());

/** The given derivatives and all those that the chain rule needs for them, the value first. */
export function withLowerOrders(derivatives: readonly Derivative[]): Derivative[] {
  const all = new Map<string, Derivative>();
  const include = (by: Derivative) => {
    if (all.has(keyOf(by))) return;
    for (const i of by.keys()) include(by.toSpliced(i, 1));
    all.set(keyOf(by), by);
  };
  derivatives.forEach(include);
  return [...all.values()];
}

/** The name under which a formula reads a derivative of a quantity. No parsed formula can contain it. */
export const jetName = (quantity: string, by: Derivative): string => `${quantity}:${keyOf(by)}`;

/** The inverse of `jetName`. Nothing, for any other name. */
export function parseJet(name: string): { quantity: string; by: Derivative } | undefined {
  const [quantity, key] = name.split(":");
  return key === undefined ? undefined : { quantity, by: key ? key.split(",").map(Number) : [] };
}

/**
 * Differentiates a formula whose `jetName` variables depend on the inputs.
 * @param inputs The names under which it reads the inputs themselves. Other variables are constants.
 */
export function chainRule(formula: Expr, by: Derivative, inputs: readonly string[] = []): Expr {
  const along = (input: number) => (name: string) => {
    const jet = parseJet(name);
    return jet ? variable(jetName(jet.quantity, [...jet.by, input])) : constant(Number(name === inputs[input]));
  };
  return by.reduce((lower, input) => derivative(lower, along(input)), formula);
}
